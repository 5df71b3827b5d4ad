// Package machines is the switches and lamps of a circuit on the board, and the commands of Learn's Machines chapter.
// The worker reads them from the cells for every status. Nothing here works out what a circuit should do.
package machines

import (
	"slices"
	"strings"

	"lifeboat/app/internal/circuit/exhibit"
	"lifeboat/app/internal/circuit/kit"
	"lifeboat/app/internal/circuit/machine"
	"lifeboat/app/internal/page/board"
	"lifeboat/app/internal/page/board/paint"
	"lifeboat/app/internal/page/messages"
	"lifeboat/app/internal/page/settings"
	"lifeboat/app/internal/page/task"
	"lifeboat/app/internal/page/world"
	"lifeboat/app/internal/wire/protocol"
)

// MaxTableInputs is the most switches for which a truth table is kept.
const MaxTableInputs = 4

// State is what the controls show of the circuit on the board.
type State struct {
	Panel           *kit.Panel // nil if there is none; never changed
	Formula         string     // that it was built from, if any
	Switches, Lamps protocol.Reading
	Settled         bool // the last edit has had time to reach every lamp
	// Table holds the lamps as they were seen to settle, by the switches read as a binary number. A row not tried is empty.
	Table     [1 << MaxTableInputs]protocol.Reading
	Building  bool
	WarmingUp bool // the computer has yet to finish an instruction
}

// Shows reports whether the exhibit with a key is on the board.
func (s State) Shows(key string) bool { return s.Panel != nil && exhibit.Of(*s.Panel).Key == key }

// On reports whether the switch with a name is on.
func (s State) On(name string) bool {
	return s.Switches.On(slices.IndexFunc(s.Panel.Switches, func(one kit.Switch) bool { return one.Name == name }))
}

// Lit reports whether the lamp with a name is lit.
func (s State) Lit(name string) bool {
	return s.Lamps.On(slices.IndexFunc(s.Panel.Lamps, func(one kit.Lamp) bool { return one.Name == name }))
}

// HasTable reports whether a truth table is kept.
func (s State) HasTable() bool {
	return s.Panel != nil && exhibit.Of(*s.Panel).Table && len(s.Panel.Switches) <= MaxTableInputs
}

// Row returns the row of the Table that the switches choose.
func (s State) Row() (row int) {
	for i := range len(s.Switches) {
		if row <<= 1; s.Switches.On(i) {
			row++
		}
	}
	return row
}

// Needs is what Machines depends on.
type Needs struct {
	World    *world.World
	Messages *messages.Messages
	Board    *board.Board
	// BorrowSpeed runs this world at a speed that is not stored. UsualSpeed ends that.
	BorrowSpeed func(*task.Task, settings.Speed) error
	UsualSpeed  func(*task.Task) error
}

// Machines is the page's view of the circuit on the board.
type Machines struct {
	needs    Needs
	state    State
	status   protocol.Status // as last reviewed
	building *world.Request
	slowed   bool // to show a collision
}

// New returns the view of a world with no circuit.
func New(needs Needs) *Machines { return &Machines{needs: needs} }

// State returns what the controls show.
func (m *Machines) State() State {
	s := m.state
	s.Building = m.building.Pending()
	return s
}

// Review keeps the readings, the table and the board true to the world.
func (m *Machines) Review() {
	last, now, s := m.status, m.needs.World.Status(), &m.state
	m.status = now
	newWorld := now.Version.World != last.Version.World
	if newWorld {
		m.takeUpPanel()
	}
	if newWorld || now.Switches != last.Switches || now.Lamps != last.Lamps {
		m.paint()
	}
	if s.Panel == nil {
		return
	}
	// While the computer runs, its numbers skip the moments at which a word is half written.
	if !s.Shows(exhibit.Computer) || !now.Playing || now.Version != last.Version || exhibit.Steady(now.Generation) {
		s.Lamps = now.Lamps
	}
	s.Switches, s.Settled = now.Switches, s.Panel.ReadyAt > 0 && now.Generation-now.EditedAt >= s.Panel.ReadyAt
	s.WarmingUp = s.Shows(exhibit.Computer) && now.Generation < machine.InstructionTime
	if s.Settled && s.HasTable() {
		s.Table[s.Row()] = s.Lamps
	}
}

// takeUpPanel starts afresh with a new world. Undo and Redo between two machines bring each into view.
func (m *Machines) takeUpPanel() {
	about, old := m.needs.World.About, m.state.Panel
	m.state, m.slowed = State{}, false
	if old != nil && exhibit.Of(*old).Grows {
		m.needs.Board.Following = false
	}
	if about.Panel == "" {
		return
	}
	panel, _ := kit.ReadPanel(strings.Split(about.Panel, "\n"))
	m.state.Panel = &panel
	if m.state.Shows(exhibit.Formula) {
		m.state.Formula, _, _ = strings.Cut(about.Comments, "\n")
	}
	if old != nil && old.Machine != panel.Machine {
		m.showHome()
	}
}

func (m *Machines) paint() {
	var all []paint.Indicator
	if p := m.state.Panel; p != nil {
		for i, s := range p.Switches {
			all = append(all, paint.Indicator{Name: s.Name, Area: s.Area(), On: m.status.Switches.On(i)})
		}
		for i, l := range p.Lamps {
			all = append(all, paint.Indicator{Name: l.Name, Area: l.Area, Lamp: true, On: m.status.Lamps.On(i)})
		}
	}
	m.needs.Board.Scene.SetIndicators(all)
	m.needs.Board.Repaint()
}
