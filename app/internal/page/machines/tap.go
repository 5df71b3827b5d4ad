package machines

import (
	"math"

	"lifeboat/app/internal/page/board/camera"
	"lifeboat/app/internal/page/board/gesture"
	"lifeboat/app/internal/page/task"
	"lifeboat/app/internal/wire/protocol"
)

// reach is how far from the middle of a switch a press still finds it, in CSS pixels.
const reach = 22

// ToolFor returns the tool that a press works with. On a switch that is Why, whatever is in hand, since with Why a
// press that goes nowhere is a tap and a drag pans.
func (m *Machines) ToolFor(press gesture.Press, chosen gesture.Tool) gesture.Tool {
	if press.Button == gesture.Primary && m.switchAt(press.At) != "" {
		return gesture.Why
	}
	return chosen
}

// Over returns a target that takes the taps on switches, and passes all else to the one below.
func (m *Machines) Over(below gesture.Target) gesture.Target { return target{below, m} }

type target struct {
	gesture.Target
	machines *Machines
}

func (t target) Tap(at camera.Point) {
	m := t.machines
	if m.needs.Board.Tool == gesture.Why {
		t.Target.Tap(at)
	} else if name := m.switchAt(at); name != "" {
		m.needs.Messages.Attempt(func(t *task.Task) error { return m.set(t, name, protocol.SetSwitches{Flip: []string{name}}) })
	}
}

// switchAt returns the name of the nearest switch within reach, or "".
func (m *Machines) switchAt(at camera.Point) (name string) {
	if m.state.Panel == nil {
		return ""
	}
	nearest := math.Inf(1)
	for _, s := range m.state.Panel.Switches {
		box := m.needs.Board.Camera.BoxOf(s.Area())
		dx, dy := math.Abs(at.X-(box.Left+box.Right)/2), math.Abs(at.Y-(box.Top+box.Bottom)/2)
		if max(dx, dy) <= max(reach, (box.Right-box.Left)/2) && math.Hypot(dx, dy) < nearest {
			name, nearest = s.Name, math.Hypot(dx, dy)
		}
	}
	return name
}
