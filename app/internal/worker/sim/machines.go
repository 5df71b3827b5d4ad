package sim

import (
	"errors"
	"fmt"
	"slices"

	"lifeboat/app/internal/circuit/exhibit"
	"lifeboat/app/internal/circuit/kit"
	"lifeboat/app/internal/circuit/machine"
	"lifeboat/app/internal/circuit/program"
	"lifeboat/app/internal/wire/protocol"
	"lifeboat/app/internal/worker/jobs"
	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/geom"
)

// machineSource is the origin's source for a world that Learn has opened.
const machineSource = "Learn’s machines"

// machines opens Learn's machines, and works the switches of any circuit.
type machines struct {
	world   *world
	changes *changes
	run     *run

	// The computer at generation 0 and its first switch, kept once built, since every new program starts from it.
	computer    engine.Pattern
	firstSwitch geom.Point
}

func (m *machines) open(r *request, c protocol.OpenMachine) {
	r.startBlocking(task{rank: rankLoad, run: func(job *jobs.Coroutine) (protocol.Result, error) {
		d, err := exhibit.Build(c.Key, c.Formula)
		if err == nil {
			err = job.GiveWay()
		}
		if err == nil {
			err = m.show(d)
		}
		return nil, err
	}})
}

func (m *machines) show(d format.Document) error {
	if err := m.changes.open(machineSource, d); err != nil {
		return err
	}
	if m.world.origin.panel.Machine == exhibit.Computer {
		m.keepComputer(d)
	}
	// The page would ask for this speed too, but by then the last world's could have run a long way.
	script := m.world.origin.script
	if err := m.run.setSpeed(protocol.SetSpeed{PerSecond: script.GPS, Stride: script.Step}); err != nil {
		return err
	}
	m.run.play(protocol.Play{Playing: true})
	m.world.history.RunOn()
	return nil
}

func (m *machines) leave() error {
	history := m.world.history
	if !history.UndoReaches(func(n note) bool { return n.origin.source != machineSource }) {
		return errors.New("the world before the machines can no longer be undone to. Look for it under Your worlds")
	}
	return m.changes.recall(func() (selection protocol.Selection, err error) {
		for err == nil && m.world.origin.source == machineSource && history.CanUndo() {
			selection, err = history.Undo()
		}
		return selection, err
	})
}

func (m *machines) setSwitches(c protocol.SetSwitches) error {
	panel, next := m.world.origin.panel, m.world.Snapshot()
	for _, name := range slices.Concat(c.On, c.Off, c.Flip) {
		if !slices.ContainsFunc(panel.Switches, func(s kit.Switch) bool { return s.Name == name }) {
			return fmt.Errorf("this world has no switch %q", name)
		}
	}
	before, restarts := next.Pattern, panel.Machine == exhibit.Computer && len(panel.Switches) > 0
	if restarts { // a flip while a word is being written would leave its loop part full
		next.Pattern, next.Generation = m.newComputer(panel.Switches[0].At), 0
	}
	for _, s := range panel.Switches {
		on := s.On(before.State) != slices.Contains(c.Flip, s.Name)
		next.Pattern = s.Set(next.Pattern, (on || slices.Contains(c.On, s.Name)) && !slices.Contains(c.Off, s.Name))
	}
	err := m.changes.edit(next)
	if restarts {
		m.run.worldReplaced()
	}
	return err
}

func (m *machines) keepComputer(d format.Document) {
	panel, _ := kit.ReadPanel(d.Comments)
	m.computer, m.firstSwitch = d.Pattern, panel.Switches[0].At
}

// newComputer returns the computer at generation 0, with its first switch at a cell.
func (m *machines) newComputer(at geom.Point) engine.Pattern {
	if m.computer.Empty() {
		m.keepComputer(machine.Computer(program.Program{}).Document(""))
	}
	return m.computer.Translate(at.X-m.firstSwitch.X, at.Y-m.firstSwitch.Y)
}

func (m *machines) findCollision() (protocol.Result, error) {
	const upstream = 14 // cells, which puts a lamp clear of the collision
	for _, at := range m.world.origin.panel.Collisions {
		arriving := func(h kit.Heading) bool {
			return m.world.lit(kit.LampAt("", kit.Stream{Heading: h, At: at}.Ahead(-upstream)))
		}
		if arriving(kit.SouthEast) && arriving(kit.SouthWest) {
			return protocol.Collision{At: at}, nil
		}
	}
	return nil, errors.New("no streams are colliding just now. Flip a switch, or let it run a little")
}

// readPanel returns how the switches and lamps stand. It renders their few cells, since a snapshot can be dear.
func (w *world) readPanel() (switches, lamps protocol.Reading) {
	for _, s := range w.origin.panel.Switches {
		area := s.Area()
		states := w.statesIn(area)
		switches = switches.With(s.On(func(cell geom.Point) uint8 { return states[(cell.Y-area.Top)*area.Width+cell.X-area.Left] }))
	}
	for _, l := range w.origin.panel.Lamps {
		lamps = lamps.With(w.lit(l))
	}
	return switches, lamps
}

func (w *world) lit(l kit.Lamp) bool { return slices.Max(w.statesIn(l.Area)) != 0 }

func (w *world) statesIn(area geom.Rect) []byte {
	v := geom.Viewport{Column: area.Left, Row: area.Top, Columns: int(area.Width), Rows: int(area.Height)}
	states := make([]byte, v.Len())
	w.Render(v, states)
	return states
}
