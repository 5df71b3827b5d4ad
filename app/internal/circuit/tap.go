package circuit

import (
	"lifeboat/app/internal/circuit/kit"
	"lifeboat/engine/geom"
)

// The headings of the plan.
const (
	right = kit.SouthEast
	down  = kit.SouthWest
	left  = kit.NorthWest
	up    = kit.NorthEast
)

// clearance is the room, on the plan, that is left between parts, and between a part and a lane that is not its own.
const clearance = 6

// columnAt returns a stream that is in step with every column, at or just beyond a place on the plan.
func columnAt(place geom.Point) kit.Stream {
	return kit.Stream{Heading: down}.Slid(right, (place.X+1)>>1).Towards(place)
}

func crossesColumns(row kit.Stream) bool { return kit.Cross(row, columnAt(geom.Point{})) }

func cancelsColumns(row kit.Stream) bool { return kit.Cancel(row, columnAt(geom.Point{})) }

// tapped returns a row as it would leave a tap.
func tapped(row kit.Stream) kit.Stream {
	splitter, _ := kit.Split(row)
	return splitter.Out()
}

// crossesAfterTaps reports whether a row crosses columns now, and still will after a few taps.
func crossesAfterTaps(row kit.Stream) bool {
	return crossesColumns(row) && crossesColumns(tapped(tapped(tapped(row))))
}

// A bend turns a stream that heads up to the right again.
type bend func(rising kit.Stream) kit.Placed

var reflectors = []bend{
	func(s kit.Stream) kit.Placed { return kit.Turn(kit.Buckaroo, s, right) },
	func(s kit.Stream) kit.Placed { return kit.Turn(kit.Bouncer, s, right) },
}

// bendWhen lets a stream rise until one of the bends is clear of what lies below, and leaves it with the timing wanted.
// Each cell that it rises sets it back by eight generations, so fifteen give all the timings that there are.
func bendWhen(wanted func(kit.Stream) bool, rising kit.Stream, below geom.Rect, bends ...bend) kit.Placed {
	for _, b := range bends {
		first := b(rising)
		lowest := max(first.Box().Bottom()+clearance-below.Top+1, 0) / 2
		for cells := lowest; cells < lowest+kit.Period/4; cells++ {
			if p := first.Slid(up, cells); wanted(p.Out()) {
				return p
			}
		}
	}
	panic("the kit has no bend with this timing")
}

// jog returns the parts that give a row the timing wanted.
func jog(row kit.Stream, wanted func(kit.Stream) bool) kit.Sheet {
	rise := kit.Turn(kit.Buckaroo, row, up)
	return kit.Sheet{rise, bendWhen(wanted, rise.Out(), rise.Box().Union(laneBox(row)), reflectors...)}
}

// tap returns the parts that cancel columns while a row is true, or else while it is false. The row goes on from the
// first part, and the last makes the copy.
func tap(row kit.Stream, whileTrue bool) kit.Sheet {
	splitter, inverted := kit.Split(row)
	below := splitter.Box().Union(laneBox(row))
	if whileTrue {
		return kit.Sheet{splitter, bendWhen(cancelsColumns, inverted, below, kit.Restore, kit.RestoreOdd)}
	}
	return kit.Sheet{splitter, bendWhen(cancelsColumns, inverted, below, reflectors...)}
}

// laneBox returns the part of the plan that a stream's glider takes.
func laneBox(s kit.Stream) geom.Rect {
	at := s.Plan()
	return geom.Rect{Left: at.X, Top: at.Y, Width: 1, Height: 1}.Grow(3)
}
