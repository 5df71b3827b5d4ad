package protocol

import "lifeboat/engine/geom"

// OpenMachine replaces the world with one of package exhibit's, and plays. Later commands wait for it.
type OpenMachine struct{ Key, Formula string }

// LeaveMachines undoes all that has happened since OpenMachine took the user's own world away.
type LeaveMachines struct{}

// SetSwitches changes the switches with these names, as one edit. The computer then starts again from generation 0.
type SetSwitches struct{ On, Off, Flip []string }

// FindCollision gives Collision.
type FindCollision struct{}

// Collision is a cell at which two streams are destroying each other.
type Collision struct{ At geom.Point }

// Reading is how switches or lamps stand, with '1' or '0' for each in the order of the panel.
type Reading string

// On reports whether the one at an index is on.
func (r Reading) On(index int) bool { return index >= 0 && index < len(r) && r[index] == '1' }

// With returns a Reading of one more.
func (r Reading) With(on bool) Reading {
	if on {
		return r + "1"
	}
	return r + "0"
}

func (OpenMachine) command()   {}
func (LeaveMachines) command() {}
func (SetSwitches) command()   {}
func (FindCollision) command() {}

func (Collision) result() {}

var machinesCommands = []layout{
	row(func(c *coder, m *OpenMachine) { c.string(&m.Key, &m.Formula) }),
	row(func(*coder, *LeaveMachines) {}),
	row(func(c *coder, m *SetSwitches) {
		for _, names := range []*[]string{&m.On, &m.Off, &m.Flip} {
			list(c, names, func(name *string) { c.string(name) })
		}
	}),
	row(func(*coder, *FindCollision) {}),
}

var machinesResults = []layout{row(func(c *coder, m *Collision) { c.point(&m.At) })}
