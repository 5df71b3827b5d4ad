package puzzle

import (
	"fmt"
	"math"
	"strings"

	"lifeboat/engine/geom"
)

// unit is the side of a cell in a Picture, whose origin is the middle of the cell (0, 0).
const unit = 20

// laneLength, in half cells, takes a lane from the tail of a stream to beyond any window.
const laneLength = 600

// Picture is the board as SVG. It always has the same layers, in the order of painting.
type Picture struct {
	ViewBox string
	Layers  []Layer
}

// Layer is a path, and the name that it is styled by.
type Layer struct{ Name, Path string }

// CellAt returns the cell at a point of a Picture.
func CellAt(x, y float64) geom.Point {
	return geom.Point{X: int64(math.Round(x / unit)), Y: int64(math.Round(y / unit))}
}

// view returns the cells on show. Those on its rim are cut in half.
func (g *Game) view() geom.Rect {
	if g.tapped() && g.run == nil {
		return g.place.Grow(1)
	}
	return g.window
}

func (g *Game) picture() Picture {
	view, placed := g.view(), g.pieces(g.spots)
	var fixed, own, shown cells
	var lanes, heads, arrows, joined, held, lamp, light string
	if g.lamp != nil {
		lamp = disc(*g.lamp, lampRadius*unit) + disc(*g.lamp, lampRadius*unit/2)
	}
	if r := g.run; r != nil {
		if fixed = r.now; r.lit {
			light = disc(*g.lamp, lampRadius*unit)
		}
	} else {
		fixed, own = g.fixed(), bodies(placed)
		lanes, heads, arrows, joined = g.guides()
		if g.help == spotHint {
			shown = bodies(g.pieces(g.solution))
		}
		if len(placed) > 0 && !g.tapped() {
			held = outline(bounds(placed[g.held].body()).Grow(1))
		}
	}
	return Picture{
		fmt.Sprint(view.Left*unit, view.Top*unit, (view.Width-1)*unit, (view.Height-1)*unit),
		[]Layer{
			{"grid", grid(view)}, {"place", outline(g.place)}, {"light", light}, {"lamp", lamp}, {"lanes", lanes}, {"heads", heads}, {"held", held},
			{"fixed", squares(fixed, view)}, {"own", squares(own, view)}, {"shown", squares(shown, view)}, {"arrows", arrows}, {"joined", joined},
		},
	}
}

// guides draws each lane as far as the piece that it feeds, and an arrow into each piece that takes gliders in.
func (g *Game) guides() (lanes, heads, arrows, joined string) {
	placed, size := g.pieces(g.spots), g.window.Width/12+1
	for _, l := range g.lanesBesides(-1) {
		end := plus(l.at, times(l.heading, laneLength))
		for _, p := range placed {
			if entry := p.entry(); l.feeds(entry) && distance(l.at, entry.at) < distance(l.at, end) {
				end = entry.at
			}
		}
		for tip := plus(l.at, times(l.heading, 4*size)); distance(l.at, tip) < distance(l.at, end); tip = plus(tip, times(l.heading, 6*size)) {
			if g.window.Grow(2).Contains(geom.Point{X: tip.X / 2, Y: tip.Y / 2}) {
				heads += arrowhead(lane{tip, l.heading}, size-1)
			}
		}
		lanes += line(l.at, end)
	}
	for i, p := range placed {
		if entry := p.entry(); entry.exists() {
			arrow := line(plus(entry.at, times(entry.heading, -3*size)), entry.at) + arrowhead(entry, size)
			if g.linedUp(i) {
				joined += arrow
			} else {
				arrows += arrow
			}
		}
	}
	return lanes, heads, arrows, joined
}

// line joins two points that are in half cells.
func line(from, to geom.Point) string {
	return fmt.Sprintf("M%d %dL%d %d", from.X*unit/2, from.Y*unit/2, to.X*unit/2, to.Y*unit/2)
}

func arrowhead(l lane, size int64) string {
	return line(l.at, minus(l.at, geom.Point{X: l.heading.X * size})) + line(l.at, minus(l.at, geom.Point{Y: l.heading.Y * size}))
}

func outline(r geom.Rect) string {
	return fmt.Sprintf("M%d %dh%dv%dh%dz", r.Left*unit-unit/2, r.Top*unit-unit/2, r.Width*unit, r.Height*unit, -r.Width*unit)
}

func disc(at geom.Point, radius int64) string {
	return fmt.Sprintf("M%d %da%[3]d %[3]d 0 1 0 0 %[4]da%[3]d %[3]d 0 1 0 0 -%[4]dz", at.X*unit, at.Y*unit-radius, radius, 2*radius)
}

func squares(c cells, view geom.Rect) string {
	var path strings.Builder
	for p := range c {
		if view.Contains(p) {
			fmt.Fprintf(&path, "M%d %dh18v18h-18z", p.X*unit-9, p.Y*unit-9)
		}
	}
	return path.String()
}

// grid rules a view whose cells are large enough to count.
func grid(view geom.Rect) string {
	var path strings.Builder
	for i := int64(1); i < view.Width && view.Width <= 34; i++ {
		fmt.Fprintf(&path, "M%d %dv%d", (view.Left+i)*unit-unit/2, view.Top*unit, view.Height*unit)
		fmt.Fprintf(&path, "M%d %dh%d", view.Left*unit, (view.Top+i)*unit-unit/2, view.Width*unit)
	}
	return path.String()
}
