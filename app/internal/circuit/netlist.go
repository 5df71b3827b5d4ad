package circuit

import "slices"

// Signal is a wire of a Netlist, or its inverse.
type Signal struct {
	wire     int
	inverted bool
	through  *setting // the switch that it must pass to reach a gate, or nil
}

// Not returns the inverse of s, which costs nothing.
func (s Signal) Not() Signal {
	s.inverted = !s.inverted
	return s
}

// setting is a switch as it starts.
type setting struct {
	name string
	on   bool
}

type stepKind int

const (
	inputStep stepKind = iota
	gateStep
	loopStep
	lampStep
	outletStep
)

// A step is one thing to lay out. The wire that it makes, if any, has the step's number.
type step struct {
	kind   stepKind
	name   string   // of a lamp, or the label of a gate
	inputs []Signal // of a gate, a lamp or an outlet
	toggle *setting // the switch on the stream of an input or a gate, or nil

	closes *Loop // the loop that a gate leads into, in place of a row of its own
	delay  int64
}

// Netlist is a circuit's logic, in the order in which it is laid out. The zero Netlist is empty.
type Netlist struct {
	steps []step
	open  []*Loop // innermost last
}

func (n *Netlist) add(s step) Signal {
	n.steps = append(n.steps, s)
	return Signal{wire: len(n.steps) - 1}
}

// Switch returns a signal that the user sets.
func (n *Netlist) Switch(name string, on bool) Signal {
	return n.add(step{kind: inputStep, toggle: &setting{name, on}})
}

// And returns a gate that is true when all its inputs are.
func (n *Netlist) And(inputs ...Signal) Signal { return n.gate(step{inputs: inputs}) }

// gate adds a gate. A row has one tap in a bay, so a wire that comes twice goes through a gate of its own first.
func (n *Netlist) gate(s step) Signal {
	s.kind, s.inputs = gateStep, slices.Clone(s.inputs)
	for i, input := range s.inputs {
		if slices.ContainsFunc(s.inputs[:i], func(earlier Signal) bool { return earlier.wire == input.wire }) {
			s.inputs[i] = n.And(input)
		}
	}
	return n.add(s)
}

// AndSwitch is And with a switch as one more input. That sits on the gate's own stream, and saves a source.
func (n *Netlist) AndSwitch(name string, on bool, inputs ...Signal) Signal {
	return n.gate(step{inputs: inputs, toggle: &setting{name, on}})
}

// Upright returns s as a wire that has gliders when s is true, which takes a gate if s is inverted.
func (n *Netlist) Upright(s Signal) Signal {
	if s.inverted {
		return n.And(s)
	}
	return s
}

// Veto returns an input for one gate, which is false when s is true and a switch of its own is on.
func (n *Netlist) Veto(s Signal, name string, on bool) Signal {
	s = n.Upright(s).Not()
	s.through = &setting{name, on}
	return s
}

// Label names the gate that makes a signal, on the board.
func (n *Netlist) Label(s Signal, text string) Signal {
	n.steps[s.wire].name = text
	return s
}

// Lamp shows a signal.
func (n *Netlist) Lamp(name string, s Signal) {
	n.add(step{kind: lampStep, name: name, inputs: []Signal{n.Upright(s)}})
}

// Outlet leaves a signal's stream open, for parts that are added to the Layout. Nothing may use the signal afterwards.
func (n *Netlist) Outlet(s Signal) { n.add(step{kind: outletStep, inputs: []Signal{n.Upright(s)}}) }

// Loop is a signal that can be used before the gate that makes it. It is false until that gate's first glider is round.
type Loop struct{ Signal }

// Open starts a loop.
func (n *Netlist) Open() *Loop {
	loop := &Loop{n.add(step{kind: loopStep})}
	n.open = append(n.open, loop)
	return loop
}

// Close ends the loop that was opened last, with a gate as And makes.
func (n *Netlist) Close(inputs ...Signal) { n.CloseAfter(0, inputs...) }

// CloseAfter is Close for a loop that must delay its signal by at least so many generations. If the loop is an input
// of its own gate, and the delay is a multiple of kit.Period and long enough, a round takes just that long.
func (n *Netlist) CloseAfter(delay int64, inputs ...Signal) {
	last := len(n.open) - 1
	n.gate(step{inputs: inputs, closes: n.open[last], delay: delay})
	n.open = n.open[:last]
}
