package formula

import (
	"fmt"
	"slices"
	"strings"

	"lifeboat/app/internal/circuit"
	"lifeboat/engine/format"
)

// Formula is a parsed formula.
type Formula struct {
	Inputs  []string // in the order in which they first appear
	Outputs []string

	text     string  // on one line
	meanings []*term // of the outputs
	uses     map[string]int
}

// A term is a name, or an operator with its operands. An And of none is true.
type term struct {
	operator rune // 0 for a name
	name     string
	operands []*term
}

// Check returns an error unless every name in set is an input.
func (f *Formula) Check(set map[string]bool) error {
	var unknown []string
	for name := range set {
		if !slices.Contains(f.Inputs, name) {
			unknown = append(unknown, name)
		}
	}
	switch slices.Sort(unknown); {
	case len(unknown) == 0:
		return nil
	case len(f.Inputs) == 0:
		return fmt.Errorf("%s cannot be set: the formula has no inputs", unknown[0])
	}
	return fmt.Errorf("%s cannot be set: the inputs are %s", unknown[0], strings.Join(f.Inputs, ", "))
}

// netlist returns the formula's logic, with a switch for each input and a lamp for each output. The switches start as in set.
func (f *Formula) netlist(set map[string]bool) *circuit.Netlist {
	b := builder{Formula: f, set: set, signals: map[string]circuit.Signal{}}
	for _, name := range f.Inputs {
		if f.uses[name] > 1 {
			b.signals[name] = b.Switch(name, set[name])
		}
	}
	for i, name := range f.Outputs {
		b.signals[name] = b.Upright(b.signal(f.meanings[i]))
	}
	for _, name := range f.Outputs {
		b.Lamp(name, b.signals[name])
	}
	return &b.Netlist
}

// builder makes an input that is used once just where it is needed, which saves taps and keeps small formulas small.
type builder struct {
	*Formula
	circuit.Netlist
	set     map[string]bool
	signals map[string]circuit.Signal
}

func (b *builder) signal(t *term) circuit.Signal {
	switch t.operator {
	case '!':
		return b.signal(t.operands[0]).Not()
	case '&':
		return b.all(t.operands, false)
	case '|':
		return b.all(t.operands, true).Not()
	case '^':
		result := b.signal(t.operands[0])
		for _, operand := range t.operands[1:] {
			result, _ = b.Xor(result, b.signal(operand))
		}
		return result
	}
	if s, made := b.signals[t.name]; made {
		return s
	}
	return b.Switch(t.name, b.set[t.name])
}

// all returns a gate that is true when all the operands are true, or else when all are false.
func (b *builder) all(operands []*term, inverted bool) circuit.Signal {
	var inputs []circuit.Signal
	var mustBeOn, mustBeOff []string // the inputs that nothing else uses
	for _, t := range operands {
		not := inverted
		for ; t.operator == '!'; t = t.operands[0] {
			not = !not
		}
		_, made := b.signals[t.name]
		switch private := t.operator == 0 && !made; {
		case private && not:
			mustBeOff = append(mustBeOff, t.name)
		case private:
			mustBeOn = append(mustBeOn, t.name)
		case not:
			inputs = append(inputs, b.signal(t).Not())
		default:
			inputs = append(inputs, b.signal(t))
		}
	}
	for _, name := range mustBeOn[min(len(mustBeOn), 1):] {
		inputs = append(inputs, b.And(b.Switch(name, b.set[name]).Not()).Not())
	}
	for _, name := range mustBeOff {
		inputs = append(inputs, b.Switch(name, b.set[name]).Not())
	}
	if len(mustBeOn) > 0 {
		return b.AndSwitch(mustBeOn[0], b.set[mustBeOn[0]], inputs...)
	}
	return b.And(inputs...)
}

// Build lays the formula out, and returns that with its file.
func (f *Formula) Build(set map[string]bool) (*circuit.Layout, format.Document) {
	l := f.netlist(set).Lay()
	return l, l.Document("Circuit", f.text)
}
