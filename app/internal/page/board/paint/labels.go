package paint

import (
	"image"
	"math"
	"slices"
	"sort"
	"strings"

	"lifeboat/app/internal/page/board/camera"
	"lifeboat/engine/geom"
)

// A label keeps its size at every zoom. These are in CSS pixels.
const (
	labelType, labelLine = 13, 17
	labelPadX, labelPadY = 5, 2
	labelWidth           = 260 // longer lines are broken
	pinRadius            = 2

	// maxLabelLines keeps a long text from a file from covering the board.
	maxLabelLines = 16
)

// Label is text that is centred on a cell.
type Label struct {
	ID   int64
	At   geom.Point
	Text string
}

func (l Label) cell() geom.Rect { return geom.Rect{Left: l.At.X, Top: l.At.Y, Width: 1, Height: 1} }

// labelLayer is the labels, and where they were last painted.
type labelLayer struct {
	all      []Label
	chosen   int64
	unframed bool // the chosen one looks like the rest

	ratio    float64             // that typesets are for
	typesets map[string]*typeset // by text
	camera   camera.Camera       // that plates and pins are for; zero if they are out of date
	plates   []plate             // none overlaps another
	pins     []plate             // on the cells of labels that had to move aside, or found no room
}

// typeset is a text broken into lines, with the size of its plate in device pixels.
type typeset struct {
	lines []string
	size  image.Point
}

func (t *typeset) around(centre image.Point) image.Rectangle {
	return image.Rectangle{Max: t.size}.Add(centre.Sub(t.size.Div(2)))
}

type plate struct {
	id    int64
	box   image.Rectangle
	lines []string
}

// SetLabels changes the labels, and which of them is chosen. It keeps the list.
func (s *Scene) SetLabels(all []Label, chosen int64) {
	l := &s.labels
	l.all, l.chosen, l.camera = all, chosen, camera.Camera{}
	if len(l.typesets) > 2*len(all) {
		l.typesets = nil
	}
}

// FrameChosenLabel says whether the chosen label stands out, as it does at first.
func (s *Scene) FrameChosenLabel(framed bool) { s.labels.unframed = !framed }

// WithLabelsNear returns area, grown to take in the labels that lie near it, or all of them if it is empty.
func (s *Scene) WithLabelsNear(area geom.Rect) geom.Rect {
	const least = 16 // cells
	near := geom.Everywhere()
	if !area.Empty() {
		near = area.Grow(max(area.Width, area.Height)/4 + least)
	}
	for _, label := range s.labels.all {
		if near.Contains(label.At) {
			area = area.Union(label.cell())
		}
	}
	return area
}

// LabelAt returns the ID of the label painted at p or, failing that, within reach CSS pixels of it. It is 0 for none.
func (s *Scene) LabelAt(p camera.Point, reach float64) int64 {
	l := &s.labels
	pixel := image.Pt(int(p.X*l.ratio), int(p.Y*l.ratio))
	for _, margin := range []int{0, l.pixels(reach)} {
		for _, shown := range slices.Concat(l.plates, l.pins) {
			if pixel.In(shown.box.Inset(-margin)) {
				return shown.id
			}
		}
	}
	return 0
}

func (l *labelLayer) pixels(css float64) int { return int(math.Round(css * l.ratio)) }

func (s *Scene) paintLabels(to Surface, c *camera.Camera, screen image.Rectangle, hairline int) {
	l := &s.labels
	if l.camera != *c {
		l.arrange(to, c, screen, &s.indicators)
	}
	if len(l.plates) == 0 && len(l.pins) == 0 {
		return
	}
	to.Ink(ghostColour, 1)
	for _, p := range l.pins {
		to.Fill(p.box)
	}
	paper, ink := s.palette.Dead.mix(slate, 0.2), Colour(0)
	if paper.dark() {
		ink = white
	}
	to.Ink(paper, 0.88)
	for _, p := range l.plates {
		to.Fill(p.box)
	}
	to.Ink(ink, 1)
	to.Font(l.pixels(labelType))
	for _, p := range l.plates {
		for i, line := range p.lines {
			to.Write(line, image.Pt((p.box.Min.X+p.box.Max.X)/2, p.box.Min.Y+l.pixels(labelPadY+(float64(i)+0.5)*labelLine)))
		}
	}
	if len(l.plates) > 0 && l.plates[0].id == l.chosen && !l.unframed {
		to.Ink(ghostColour, 1)
		fillBetween(to, l.plates[0].box.Inset(-2*hairline), l.plates[0].box)
	}
}

// arrange finds room for the labels in view, the chosen one first. So the screen bounds how much text is painted.
func (l *labelLayer) arrange(to Surface, c *camera.Camera, screen image.Rectangle, indicators *indicatorLayer) {
	if ratio := c.Screen().Ratio; ratio != l.ratio || l.typesets == nil {
		l.ratio, l.typesets = ratio, map[string]*typeset{}
	}
	l.camera, l.plates, l.pins = *c, l.plates[:0], l.pins[:0]
	layout, near, boxes := c.Layout(), screen.Inset(-l.pixels(labelWidth)), indicators.boxes(c)
	for _, chosen := range []bool{true, false} {
		for _, label := range l.all {
			if (label.ID == l.chosen) != chosen {
				continue
			}
			cell := layout.Box(label.cell())
			centre := cell.Min.Add(cell.Max).Div(2)
			if !centre.In(near) {
				continue
			}
			switch t, i := l.typeset(to, label.Text), indicators.namedBy(label); {
			case chosen:
				l.place(label.ID, t, centre)
			case i < 0:
				l.placeClearOf(boxes, label.ID, t, centre)
			case !indicators.crowded(i, c):
				l.placeCaption(label.ID, t, centre, boxes[i], boxes)
			}
		}
	}
}

// place puts a plate on a point or, if another is in the way, just below or above it.
func (l *labelLayer) place(id int64, t *typeset, centre image.Point) {
	box := t.around(centre)
	first := l.obstacle(box)
	if first.Empty() {
		l.plates = append(l.plates, plate{id, box, t.lines})
		return
	}
	l.pins = append(l.pins, plate{id: id, box: image.Rectangle{centre, centre}.Inset(-l.pixels(pinRadius))})
	for _, dy := range []int{first.Max.Y + 1 - box.Min.Y, first.Min.Y - 1 - box.Max.Y} {
		if aside := box.Add(image.Pt(0, dy)); l.obstacle(aside).Empty() {
			l.plates = append(l.plates, plate{id, aside, t.lines})
			return
		}
	}
}

// obstacle returns a plate that box overlaps, or an empty rectangle.
func (l *labelLayer) obstacle(box image.Rectangle) image.Rectangle {
	for i := range l.plates {
		// Overlaps would also check both for being empty, in the one loop that grows with the square of the labels.
		if other := &l.plates[i].box; other.Min.X < box.Max.X && box.Min.X < other.Max.X && other.Min.Y < box.Max.Y && box.Min.Y < other.Max.Y {
			return *other
		}
	}
	return image.Rectangle{}
}

func (l *labelLayer) typeset(to Surface, text string) *typeset {
	if t, known := l.typesets[text]; known {
		return t
	}
	to.Font(l.pixels(labelType))
	t := &typeset{lines: breakLines(text, func(line string) bool { return to.Measure(line) <= l.pixels(labelWidth) })}
	for _, line := range t.lines {
		t.size.X = max(t.size.X, to.Measure(line))
	}
	t.size = t.size.Add(image.Pt(l.pixels(2*labelPadX), l.pixels(2*labelPadY+float64(len(t.lines))*labelLine)))
	l.typesets[text] = t
	return t
}

// breakLines breaks text at its newlines and wherever a line would not fit: at a space if there is one.
func breakLines(text string, fits func(string) bool) (lines []string) {
	for line := range strings.SplitSeq(text, "\n") {
		for rest := []rune(line); ; {
			if len(lines) == maxLabelLines {
				lines[maxLabelLines-1] += "…"
				return lines
			}
			if len(rest) <= 1 || fits(string(rest)) {
				lines = append(lines, string(rest))
				break
			}
			end := sort.Search(len(rest)-1, func(n int) bool { return !fits(string(rest[:n+2])) }) + 1
			head := string(rest[:end])
			if space := strings.LastIndexByte(string(rest[:end+1]), ' '); space > 0 {
				head = head[:space]
			}
			lines = append(lines, head)
			rest = []rune(strings.TrimLeft(string(rest)[len(head):], " "))
		}
	}
	return lines
}
