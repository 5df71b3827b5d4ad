package machine

import (
	"slices"

	"lifeboat/app/internal/circuit/kit"
	"lifeboat/engine/geom"
)

// A bar is one of the seven of a digit. It is a single stream, folded into slanting strokes that lie side by side.
type bar struct {
	digits string     // those that it is lit in
	start  geom.Point // the north-west end of the first stroke
	along  geom.Point // from each stroke to the next
	// lane is x-y along the stream that leads to the bar. Where another bar is in the way, that is not the first stroke's
	// own, and the stream comes round to the stroke's other end.
	lane int64
}

// Sizes in cells.
const (
	strokePitch  = 44
	strokeLength = 280
)

var eastwards, southwards = geom.Point{X: strokePitch}, geom.Point{Y: strokePitch}

// bars are in the order of their streams, from the north-east.
var bars = []bar{
	{"013456789", geom.Point{X: 1220, Y: 1100}, southwards, 1300},
	{"01234789", geom.Point{X: 1220, Y: 60}, southwards, 1160},
	{"02356789", geom.Point{X: 370, Y: 20}, eastwards, 350},
	{"045689", geom.Point{Y: 60}, southwards, -60},
	{"2345689", geom.Point{X: 370, Y: 1020}, eastwards, -1020},
	{"0268", geom.Point{Y: 1100}, southwards, -1100},
	{"0235689", geom.Point{X: 370, Y: 2020}, eastwards, -2060},
}

func plus(p, q geom.Point, times int64) geom.Point {
	return geom.Point{X: p.X + times*q.X, Y: p.Y + times*q.Y}
}

// A route lays reflectors along a stream.
type route struct {
	parts kit.Sheet
	head  kit.Stream
}

// turn heads the stream another way, on the lane that passes a cell.
func (r *route) turn(to kit.Heading, through geom.Point) {
	p := kit.TurnAt(kit.Buckaroo, r.head, to, kit.OnPlan(through))
	r.parts, r.head = append(r.parts, p), p.Out()
}

// display draws a digit from seven streams, and returns its parts and its face.
func display(outlets []kit.Stream) (parts kit.Sheet, face geom.Rect) {
	southEast, southWest := geom.Point{X: 1, Y: 1}, geom.Point{X: -1, Y: 1}
	// The streams step down to their own lanes in turn, the lowest first, so that none crosses another.
	const stagger, runUp, drop = 40, 700, 700
	corner := plus(plus(outlets[len(outlets)-1].At, southEast, runUp), southWest, drop)
	for i, b := range slices.Backward(bars) {
		r, start := route{head: outlets[i]}, plus(corner, b.start, 1)
		r.turn(kit.SouthWest, r.head.Ahead(stagger*int64(len(bars)-i)).At)
		ends, heading := [2]geom.Point{plus(start, southEast, strokeLength), start}, kit.SouthEast
		sideways, strokes := kit.SouthWest, int64(21)
		if b.along == eastwards {
			sideways, strokes = kit.NorthEast, 12
		}
		if b.lane != b.start.X-b.start.Y {
			r.turn(kit.SouthEast, plus(corner, geom.Point{X: b.lane}, 1))
			r.turn(sideways, ends[0])
			heading, ends[0], ends[1] = kit.NorthWest, ends[1], ends[0]
		}
		for stroke := range strokes {
			end := plus(ends[stroke%2], b.along, stroke)
			r.turn(heading, end)
			if heading = heading.Turned(2); stroke < strokes-1 {
				r.turn(sideways, end)
			} else {
				r.parts = append(r.parts, kit.End(r.head.Towards(kit.OnPlan(end))))
			}
			for _, cell := range ends {
				cell = plus(cell, b.along, stroke)
				face = face.Union(geom.Rect{Left: cell.X, Top: cell.Y, Width: 1, Height: 1})
			}
		}
		parts = append(parts, r.parts...)
	}
	return parts, face.Grow(strokePitch)
}
