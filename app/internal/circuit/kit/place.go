package kit

import "lifeboat/engine/geom"

// Placed is a part in its place: mirrored or not, then turned, moved and delayed.
type Placed struct {
	part     *Part
	mirrored bool
	turns    Heading
	moved    Stream // At and Time are added to the part's own
}

// place puts a part so that one of its streams becomes the given one.
func place(part *Part, mirrored bool, own, wanted Stream) Placed {
	p := Placed{part: part, mirrored: mirrored}
	p.turns = wanted.Heading - p.stream(own).Heading
	got := p.stream(own)
	p.moved = Stream{At: minus(wanted.At, got.At), Time: wanted.Time - got.Time}
	return p
}

func (p Placed) stream(own Stream) Stream {
	if p.mirrored {
		own = own.mirrored()
	}
	return Stream{own.Heading.Turned(p.turns), plus(p.turns.turn(own.At), p.moved.At), own.Time + p.moved.Time}
}

func (p Placed) cell(own geom.Point) geom.Point {
	if p.mirrored {
		own = geom.Point{X: own.Y, Y: own.X}
	}
	return plus(p.turns.turn(own), p.moved.At)
}

// cells appends the part's cells at generation 0.
func (p Placed) cells(to []geom.Point) []geom.Point {
	phases := p.part.body().phases
	period := int64(len(phases))
	for _, cell := range phases[(-p.moved.Time%period+period)%period] {
		to = append(to, p.cell(cell))
	}
	return to
}

// In returns the stream that enters the part.
func (p Placed) In() Stream { return p.stream(p.part.in) }

// Out returns the stream that leaves the part.
func (p Placed) Out() Stream { return p.stream(p.part.out) }

// Box returns the rectangle of the plan that holds the part.
func (p Placed) Box() geom.Rect {
	own := p.part.body().box
	corner := func(at geom.Point) geom.Rect {
		if p.mirrored {
			at.Y = -at.Y
		}
		return spot(plus(p.turns.turn(at), OnPlan(p.moved.At)))
	}
	return corner(geom.Point{X: own.Left, Y: own.Top}).Union(corner(geom.Point{X: own.Right() - 1, Y: own.Bottom() - 1}))
}

// Slid moves the part as Stream.Slid moves its streams.
func (p Placed) Slid(h Heading, cells int64) Placed {
	p.moved = p.moved.Slid(h, cells)
	return p
}

// Source returns the gun that makes a stream. Most of it lies clockwise from the stream's heading, or else anticlockwise.
func Source(s Stream, clockwise bool) Placed { return place(source, !clockwise, source.out, s) }

// End returns the eater that ends a stream.
func End(s Stream) Placed { return place(eater, false, eater.in, s) }

// Turn returns the reflector that turns a stream to a heading at right angles to its own.
func Turn(reflector *Part, s Stream, to Heading) Placed {
	if p := place(reflector, false, reflector.in, s); p.Out().Heading == to {
		return p
	}
	return place(reflector, true, reflector.in, s)
}

// TurnAt is Turn, further along the stream: where the turned one passes a place on the plan, or as near as it can.
func TurnAt(reflector *Part, s Stream, to Heading, place geom.Point) Placed {
	overshoot := minus(Turn(reflector, s, to).Out().Plan(), s.Plan())
	return Turn(reflector, s.Towards(minus(place, overshoot)), to)
}

// Split returns the part that copies a stream, which goes on as its Out. The copy heads anticlockwise from it and is
// inverted. It has a further glider half-way between any two, whatever the signal.
func Split(s Stream) (p Placed, inverted Stream) {
	p = place(splitter, false, splitter.in, s)
	return p, p.stream(splitterGap)
}

// Restore returns a gun that turns the inverted copy from Split into a true one, which heads clockwise from it.
func Restore(inverted Stream) Placed { return restore(inverted, meeting{false, 2}) }

// RestoreOdd is Restore onto the lanes that lie between Restore's.
func RestoreOdd(inverted Stream) Placed { return restore(inverted, meeting{true, 3}) }

func restore(inverted Stream, m meeting) Placed {
	const runUp = 6 // cells from the gun to the meeting
	copied := Stream{inverted.Heading.Turned(1), inverted.At, inverted.Time + m.lag}
	if m.odd {
		copied.At = plus(copied.At, inverted.Heading.turn(geom.Point{X: 1}))
	}
	return place(gosperGun, true, gosperGun.out, copied.Ahead(-runUp))
}
