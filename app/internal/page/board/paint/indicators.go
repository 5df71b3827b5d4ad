package paint

import (
	"image"
	"math"
	"slices"

	"lifeboat/app/internal/page/board/camera"
	"lifeboat/engine/geom"
)

// Sizes in CSS pixels.
const (
	indicatorSide, crowdedSide = 16, 5 // the least, and the least among close neighbours
	seeThroughSide             = 20    // from here up, the cells under an indicator can be made out
	captionRoom                = 18    // that each of many indicators needs before their names show
)

// manyIndicators is more than can be named on a screen at once.
const manyIndicators = 24

const switchColour, darkLampColour, lightLampColour Colour = 0x3b82f6, 0xfacc15, 0xd97706

// Indicator is a switch or a lamp of a circuit.
type Indicator struct {
	Name     string
	Area     geom.Rect
	Lamp, On bool
}

// indicatorLayer is the indicators, and how far each is from its nearest neighbour, in cells.
type indicatorLayer struct {
	all  []Indicator
	room []int64
}

// SetIndicators changes the switches and lamps. It keeps the list.
func (s *Scene) SetIndicators(all []Indicator) {
	l := &s.indicators
	if !slices.EqualFunc(all, l.all, func(a, b Indicator) bool { return a.Area == b.Area && a.Name == b.Name }) {
		l.room, s.labels.camera = make([]int64, len(all)), camera.Camera{}
		for i, one := range all {
			l.room[i] = geom.Limit
			for j, other := range all {
				if dx, dy := one.Area.Left-other.Area.Left, one.Area.Top-other.Area.Top; i != j {
					l.room[i] = min(l.room[i], max(dx, -dx, dy, -dy))
				}
			}
		}
	}
	l.all = all
}

// boxes returns where the indicators are painted: on their cells, and never too small to see.
func (l *indicatorLayer) boxes(c *camera.Camera) []image.Rectangle {
	boxes, layout := make([]image.Rectangle, len(l.all)), c.Layout()
	for i, one := range l.all {
		least := min(max(float64(l.room[i])*c.CellSize()-1, crowdedSide), indicatorSide) * c.Screen().Ratio
		box := layout.Box(one.Area)
		boxes[i] = box.Inset(-max(int(math.Round((least-float64(box.Dx()))/2)), 0))
	}
	return boxes
}

// namedBy returns the index of the indicator that a label names, or -1.
func (l *indicatorLayer) namedBy(label Label) int {
	const near = 12 // cells
	return slices.IndexFunc(l.all, func(one Indicator) bool { return one.Name == label.Text && one.Area.Grow(near).Contains(label.At) })
}

// crowded reports whether an indicator's name would only add to a thicket of them.
func (l *indicatorLayer) crowded(index int, c *camera.Camera) bool {
	return len(l.all) > manyIndicators && float64(l.room[index])*c.CellSize() < captionRoom
}

func (s *Scene) paintIndicators(to Surface, c *camera.Camera, screen image.Rectangle, hairline int) {
	lampColour := lightLampColour
	if s.palette.Dead.dark() {
		lampColour = darkLampColour
	}
	for i, box := range s.indicators.boxes(c) {
		one, colour, rim := s.indicators.all[i], switchColour, 2*hairline
		if !box.Overlaps(screen) {
			continue
		}
		if one.Lamp {
			colour = lampColour
		}
		if box.Dx() < indicatorSide*hairline*2/3 {
			rim = hairline
		}
		closeUp := float64(one.Area.Width)*c.CellSize() >= seeThroughSide
		switch {
		case closeUp && one.On: // the light goes round the cells, and not over them
			to.Ink(colour, 0.45)
			fillBetween(to, box.Inset(-4*rim).Intersect(screen), box)
		case closeUp:
		case one.On:
			to.Ink(colour, 1)
			to.Fill(box)
		default:
			to.Ink(s.palette.Dead, 0.7)
			to.Fill(box)
		}
		to.Ink(colour, 1)
		if closeUp {
			box = box.Inset(-rim)
		}
		fillBetween(to, box.Intersect(screen), box.Inset(rim))
	}
}

// placeClearOf is place, but goes beside any indicators that are in the way.
func (l *labelLayer) placeClearOf(indicators []image.Rectangle, id int64, t *typeset, centre image.Point) {
	var covered image.Rectangle
	for _, box := range indicators {
		if box.Overlaps(t.around(centre)) {
			covered = covered.Union(box)
		}
	}
	if covered.Empty() {
		l.place(id, t, centre)
	} else {
		l.placeCaption(id, t, centre, covered, indicators)
	}
}

// placeCaption puts an indicator's name on its own point or else beside the indicator, wherever it covers nothing.
func (l *labelLayer) placeCaption(id int64, t *typeset, centre image.Point, own image.Rectangle, indicators []image.Rectangle) {
	const gap = 9 // clear of the glow
	middle, reach := own.Min.Add(own.Max).Div(2), own.Size().Add(t.size).Div(2).Add(image.Pt(l.pixels(gap), l.pixels(gap)))
	for _, at := range []image.Point{
		centre, {middle.X, middle.Y - reach.Y}, {middle.X + reach.X, middle.Y}, {middle.X - reach.X, middle.Y}, {middle.X, middle.Y + reach.Y},
	} {
		box := t.around(at)
		if l.obstacle(box).Empty() && !slices.ContainsFunc(indicators, box.Overlaps) {
			l.plates = append(l.plates, plate{id, box, t.lines})
			return
		}
	}
}
