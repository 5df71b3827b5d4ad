package kit

import "lifeboat/engine/geom"

// Period is the number of generations from one glider of a stream to the next.
const Period = 60

// Heading is the way that a glider flies.
type Heading int

// The headings, clockwise.
const (
	SouthEast Heading = iota
	SouthWest
	NorthWest
	NorthEast
)

// Turned returns the heading so many right angles clockwise.
func (h Heading) Turned(turns Heading) Heading { return (h + turns) & 3 }

// turn rotates p about the origin, as far as south-east must turn to become h.
func (h Heading) turn(p geom.Point) geom.Point {
	for range h & 3 {
		p = geom.Point{X: -p.Y, Y: p.X}
	}
	return p
}

func plus(p, q geom.Point) geom.Point  { return geom.Point{X: p.X + q.X, Y: p.Y + q.Y} }
func minus(p, q geom.Point) geom.Point { return geom.Point{X: p.X - q.X, Y: p.Y - q.Y} }

// Stream is a lane and its timing, given by one glider: the one drawn .o./..o/ooo when it heads south-east, turned to
// Heading, has its middle on At at generation Time. Parts pass Time on exactly, so it also tells how long a way takes.
type Stream struct {
	Heading Heading
	At      geom.Point
	Time    int64
}

// Slid returns the stream as it would be if all that made it lay so many cells further towards h, and started as much
// later as a glider takes to fly there.
func (s Stream) Slid(h Heading, cells int64) Stream {
	return Stream{s.Heading, plus(s.At, h.turn(geom.Point{X: cells, Y: cells})), s.Time + 4*cells}
}

// Ahead returns the same stream, so many cells further on.
func (s Stream) Ahead(cells int64) Stream { return s.Slid(s.Heading, cells) }

// OnPlan returns where a cell lies on the plan, on which X runs south-east and Y south-west. A glider moves by 2 there
// while it moves by one cell.
func OnPlan(p geom.Point) geom.Point { return geom.Point{X: p.X + p.Y, Y: p.Y - p.X} }

// Plan returns where the stream's glider lies on the plan.
func (s Stream) Plan() geom.Point { return OnPlan(s.At) }

// Towards returns the same stream where it is level with a place on the plan, or up to half a cell beyond that.
func (s Stream) Towards(place geom.Point) Stream {
	way, step := minus(place, s.Plan()), OnPlan(s.Heading.turn(geom.Point{X: 1, Y: 1}))
	return s.Ahead((way.X*step.X + way.Y*step.Y + 2) >> 2)
}

// mirrored returns the stream with x and y exchanged. A glider is its own mirror image two generations on.
func (s Stream) mirrored() Stream {
	heading := -s.Heading & 3
	return Stream{heading, minus(geom.Point{X: s.At.Y, Y: s.At.X}, heading.turn(geom.Point{Y: 1})), s.Time - 2}
}
