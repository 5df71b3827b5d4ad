package circuit

import (
	"slices"

	"lifeboat/app/internal/circuit/kit"
	"lifeboat/engine/geom"
)

// draft is a layout under way. It goes from left to right, a bay at a time: a bay is the strip of the plan for one
// gate, or for several switches or lamps.
type draft struct {
	steps   []step
	lastUse []int  // by wire: the last step that needs it, or the wire's own
	rows    []*row // by wire
	live    []int  // the wires that run on into the next bay, from the top
	bays    []int  // by step
	edge    int64  // the right edge of the bays so far

	delays  [][]int64    // by gate and input: how much later a column's glider is than that of the input's own column
	columns []kit.Stream // by gate: its column
}

func newDraft(steps []step) *draft {
	n := len(steps)
	d := &draft{
		steps: steps, lastUse: make([]int, n), rows: make([]*row, n), bays: make([]int, n),
		delays: make([][]int64, n), columns: make([]kit.Stream, n),
	}
	for i, s := range steps {
		d.lastUse[i] = i
		for _, input := range s.inputs {
			d.lastUse[input.wire] = i
		}
	}
	return d
}

func (d *draft) draw() {
	bay, start := 0, d.edge
	for i, s := range d.steps {
		if shared := i > 0 && s.kind == d.steps[i-1].kind && s.kind != gateStep && s.kind != loopStep; !shared {
			bay, start = bay+1, d.edge
		}
		d.bays[i], d.rows[i] = bay, newRow()
		rows := append(slices.Clone(d.live), i)
		for _, wire := range rows {
			d.rows[wire].enter(bay, start)
		}
		d.drawStep(i, d.rows[i])
		d.live = d.live[:0]
		for _, wire := range rows {
			if d.edge = max(d.edge, d.rows[wire].edge); d.lastUse[wire] > i {
				d.live = append(d.live, wire)
			}
		}
	}
}

func (d *draft) drawStep(i int, own *row) {
	switch s := d.steps[i]; s.kind {
	case inputStep:
		own.follow(own.append(kit.Source(d.firstTiming(i), true))[0])
		own.appendMark(mark{kind: inputStep, setting: *s.toggle}, own.head, switchReach)
		d.endIfDone(i, i)
	case loopStep:
		drawLoopStart(own)
		d.endIfDone(i, i)
	case gateStep:
		d.drawGate(i, own)
	case lampStep, outletStep:
		wire := s.inputs[0].wire
		if d.lampOnColumn(wire) {
			return
		}
		r := d.rows[wire]
		r.appendMark(mark{kind: s.kind, setting: setting{name: s.name}, wire: wire}, r.head, lampReach)
		if s.kind == lampStep {
			d.endIfDone(wire, i)
		}
	}
}

// endIfDone ends a wire's row if nothing needs it after step i.
func (d *draft) endIfDone(wire, i int) {
	if r := d.rows[wire]; d.lastUse[wire] == i {
		r.append(kit.End(r.head))
	}
}

// spentOn reports whether a wire's row can itself cancel the column of step i, since that is its last use.
func (d *draft) spentOn(wire, i int) bool {
	return d.steps[i].kind == gateStep && d.lastUse[wire] == i &&
		slices.ContainsFunc(d.steps[i].inputs, func(s Signal) bool { return s.wire == wire && s.inverted })
}

// firstTiming returns a stream for an input's row that needs no jog to start with.
func (d *draft) firstTiming(wire int) kit.Stream {
	wanted := crossesAfterTaps
	if next := slices.IndexFunc(d.steps[wire:], func(s step) bool { return s.kind == gateStep }); next > 0 && d.spentOn(wire, wire+next) {
		wanted = cancelsColumns
	}
	s := kit.Stream{Heading: right}
	for !wanted(s) {
		s.Time++
	}
	return s
}

// lampOnColumn reports whether a gate feeds nothing but the lamp that comes next, and so needs no row.
func (d *draft) lampOnColumn(wire int) bool {
	return d.steps[wire].kind == gateStep && d.lastUse[wire] == wire+1 && d.steps[wire+1].kind == lampStep
}

// A cut is a stream on its way to cancel a column.
type cut struct {
	input  int
	stream kit.Stream
}

func (d *draft) drawGate(i int, own *row) {
	s, cuts := d.steps[i], []cut{}
	for _, wire := range d.live {
		r := d.rows[wire]
		input := slices.IndexFunc(s.inputs, func(s Signal) bool { return s.wire == wire })
		switch goesOn := d.lastUse[wire] > i; {
		case input >= 0:
			if goesOn && !crossesColumns(tapped(r.head)) {
				r.retime() // first, or the jog would rise through the tap's stream
			}
			cuts = append(cuts, cut{input, d.drawTap(s.inputs[input], i)})
		case len(cuts) > 0 && !crossesColumns(r.head):
			r.retime()
		}
	}

	// The column runs clear of every row's parts, and its source lies above the first stream that cuts it.
	overhang := -kit.Source(columnAt(geom.Point{}), true).Box().Left
	x := own.edge + clearance + overhang
	for _, wire := range d.live {
		x = max(x, d.rows[wire].edge+2*clearance)
	}
	column, top := columnAt(geom.Point{X: x}), own
	if len(cuts) > 0 {
		top = d.rows[s.inputs[cuts[0].input].wire]
	}
	d.drawFoot(i, own, column)
	drawHead(top, s, column)
	d.columns[i], d.delays[i] = column, make([]int64, len(s.inputs))
	for _, c := range cuts {
		d.delays[i][c.input] = c.stream.Victim(column).Time - column.Time
		d.rows[s.inputs[c.input].wire].put(kit.End(c.stream.Towards(geom.Point{X: column.Plan().X + 2*clearance})))
	}
}

// drawTap returns the stream by which an input cancels the column of gate i.
func (d *draft) drawTap(input Signal, i int) (cutting kit.Stream) {
	r := d.rows[input.wire]
	switch {
	case !d.spentOn(input.wire, i):
		parts := r.append(tap(r.head, input.inverted)...)
		r.follow(parts[0])
		cutting = parts[1].Out()
		d.endIfDone(input.wire, i)
	case cancelsColumns(r.head):
		cutting = r.head
	default:
		cutting = r.append(jog(r.head, cancelsColumns)...)[1].Out()
	}
	if input.through != nil {
		r.appendMark(mark{kind: inputStep, setting: *input.through}, cutting, switchReach)
	}
	r.take(laneBox(cutting))
	return cutting
}

// drawHead puts a gate's source, switch and label above all that a row has in the bay.
func drawHead(r *row, s step, column kit.Stream) {
	above := func() int64 { return r.spans[r.bay].Top - clearance }
	if s.toggle != nil {
		at := column.Towards(geom.Point{Y: above() - switchReach})
		r.marks = append(r.marks, mark{kind: inputStep, setting: *s.toggle, at: at})
		r.take(laneBox(at).Grow(switchReach / 2))
	}
	source := kit.Source(column, true)
	source = source.Slid(down, (above()-source.Box().Bottom())>>1)
	r.put(source)
	r.marks = append(r.marks, mark{kind: gateStep, setting: setting{name: s.name}, at: source.Out()})
}

func (d *draft) drawFoot(i int, own *row, column kit.Stream) {
	switch {
	case d.steps[i].closes != nil: // drawn once the rows are in place
	case d.lampOnColumn(i):
		at := column.Towards(geom.Point{Y: lampReach})
		own.marks = append(own.marks, mark{kind: lampStep, setting: setting{name: d.steps[i+1].name}, at: at, wire: i})
		own.take(laneBox(at).Grow(lampReach))
		own.put(kit.End(at.Ahead(lampReach / 2)))
	default:
		turn := kit.Turn(kit.Buckaroo, column, right)
		own.put(turn)
		own.follow(turn)
		d.endIfDone(i, i)
	}
}
