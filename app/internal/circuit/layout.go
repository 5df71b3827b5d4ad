package circuit

import (
	"math"
	"slices"
	"strings"

	"lifeboat/app/internal/circuit/kit"
	"lifeboat/app/internal/shared/viewerscript"
	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/geom"
)

// Layout is a circuit in its place.
type Layout struct {
	Parts    kit.Sheet
	Switches []kit.Switch
	Lamps    []kit.Lamp
	Labels   []viewerscript.Label // of the gates
	Outlets  []kit.Stream         // from the top
	// ReadyAt is a multiple of kit.Period. So long after generation 0, or after a switch is flipped, every lamp is right.
	// It takes no account of loops.
	ReadyAt int64

	off []kit.Switch
}

// Lay lays out a netlist, whose loops must all be closed.
func (n *Netlist) Lay() *Layout {
	d := newDraft(n.steps)
	d.draw()
	l := &Layout{Parts: d.stack()}
	for _, r := range d.rows {
		l.Parts = append(l.Parts, r.parts...)
		for _, m := range r.marks {
			l.addMark(m)
		}
	}
	l.ReadyAt = d.readyAt()
	return l
}

// stack lowers each row until it is under those before it in all its bays, and returns the ways back of the loops.
func (d *draft) stack() (ways kit.Sheet) {
	floors := map[int]int64{}
	for i, r := range d.rows {
		var depth int64 = math.MinInt64
		for bay, span := range r.spans {
			if floor, taken := floors[bay]; taken {
				depth = max(depth, floor+clearance-span.Top)
			}
		}
		if depth > math.MinInt64 {
			r.lower((depth + 1) >> 1)
		}
		for bay, span := range r.spans {
			floors[bay] = span.Bottom()
		}
		if loop := d.steps[i].closes; loop != nil {
			var floor int64 = math.MinInt64
			for bay := d.bays[loop.wire]; bay <= d.bays[i]; bay++ {
				floor = max(floor, floors[bay])
			}
			way := d.closeLoop(i, floor)
			for bay := d.bays[loop.wire]; bay <= d.bays[i]; bay++ {
				floors[bay] = way.Box().Bottom()
			}
			ways = append(ways, way...)
		}
	}
	return ways
}

func (l *Layout) addMark(m mark) {
	switch m.kind {
	case inputStep:
		s := kit.Switch{Name: m.name, At: m.at.At, Heading: m.at.Heading}
		if l.Switches = append(l.Switches, s); !m.on {
			l.off = append(l.off, s)
		}
	case lampStep:
		l.Lamps = append(l.Lamps, kit.LampAt(m.name, m.at))
	case outletStep:
		l.Outlets = append(l.Outlets, m.at)
	case gateStep:
		if m.name != "" {
			l.Labels = append(l.Labels, viewerscript.Label{At: m.at.At, Text: m.name})
		}
	case loopStep:
	}
}

// readyAt follows the slowest way to each lamp. Times along a wire are counted from its stream's own glider.
func (d *draft) readyAt() (ready int64) {
	const startUp = 3 * kit.Period // for a source to fire, or a switch to take effect
	var first int64 = math.MaxInt64
	for _, r := range d.rows {
		for _, m := range r.marks {
			first = min(first, m.at.Time)
		}
	}
	settled := make([]int64, len(d.steps))
	for i, s := range d.steps {
		settled[i] = startUp - first
		for input, delay := range d.delays[i] {
			settled[i] = max(settled[i], settled[s.inputs[input].wire]+delay)
		}
	}
	for _, r := range d.rows {
		for _, m := range r.marks {
			if m.kind == lampStep {
				ready = max(ready, settled[m.wire]+m.at.Time+kit.Period)
			}
		}
	}
	return (ready + kit.Period - 1) / kit.Period * kit.Period
}

// Cells returns generation 0, with each switch as the netlist set it.
func (l *Layout) Cells() engine.Pattern {
	var eaters []geom.Point
	for _, s := range l.off {
		eaters = append(eaters, s.Eater()...)
	}
	return l.Parts.Cells().With(engine.NewPattern(eaters...))
}

// Document returns generation 0 as a file, with its panel and a label for each switch, lamp and named gate.
func (l *Layout) Document(name string, comments ...string) format.Document {
	labels := slices.Clone(l.Labels)
	// A label goes above its subject, where no lane runs.
	const gap = 8
	for _, s := range l.Switches {
		area := s.Area()
		labels = append(labels, viewerscript.Label{At: geom.Point{X: area.Left + area.Width/2, Y: area.Top - gap}, Text: s.Name})
	}
	for _, lamp := range l.Lamps {
		labels = append(labels, viewerscript.Label{At: geom.Point{X: lamp.Area.Left + lamp.Area.Width/2, Y: lamp.Area.Top - gap}, Text: lamp.Name})
	}
	byName := slices.SortedFunc(slices.Values(l.Switches), func(a, b kit.Switch) int { return strings.Compare(a.Name, b.Name) })
	panel := kit.Panel{ReadyAt: l.ReadyAt, Switches: byName, Lamps: l.Lamps, Collisions: l.Parts.Collisions()}
	comments = slices.Concat(comments, panel.Lines())
	return format.Document{Snapshot: engine.Snapshot{Pattern: l.Cells()}, Name: name, Comments: viewerscript.WithLabels(comments, labels)}
}
