package circuit

import (
	"slices"

	"lifeboat/app/internal/circuit/kit"
	"lifeboat/engine/geom"
)

// wayBack returns the reflectors that lead a column left and up, onto the lane at x or the one beside it.
func wayBack(column kit.Stream, x int64) kit.Sheet {
	back := kit.Turn(kit.Buckaroo, column, left)
	return kit.Sheet{back, kit.TurnAt(kit.Buckaroo, back.Out(), up, geom.Point{X: x})}
}

// drawLoopStart draws the reflector that takes a loop's stream from below. It is timed as a way back from some column
// would be, so that the real one can be made to fit.
func drawLoopStart(own *row) {
	rising := wayBack(columnAt(geom.Point{}), 0)[1].Out()
	turn := bendWhen(crossesAfterTaps, rising, geom.Rect{}, reflectors[0])
	const roomForWayBack = 16
	own.edge += roomForWayBack
	turn = own.append(turn)[0]
	own.follow(turn)
	own.marks = append(own.marks, mark{kind: loopStep, at: turn.In()})
}

// closeLoop returns the way back from gate i, which passes below floor.
func (d *draft) closeLoop(i int, floor int64) kit.Sheet {
	s := d.steps[i]
	entry := d.rows[s.closes.wire].marks[0].at
	var ownDelay int64
	if input := slices.IndexFunc(s.inputs, func(in Signal) bool { return in.wire == s.closes.wire }); input >= 0 {
		ownDelay = d.delays[i][input]
	}
	way := wayBack(d.columns[i], entry.Plan().X)
	depth := (floor + clearance - way.Box().Top + 1) >> 1
	late := func() int64 { return way[1].Slid(down, depth).Out().Towards(entry.Plan()).Time - entry.Time }
	depth += max(s.delay-ownDelay-late()+7, 0) / 8 // a cell deeper is eight generations longer
	for range kit.Period / 4 {
		if late()%kit.Period == 0 {
			return way.Slid(down, depth)
		}
		depth++
	}
	panic("the loop cannot be timed")
}
