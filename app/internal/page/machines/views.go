package machines

import (
	"errors"

	"lifeboat/app/internal/circuit/exhibit"
	"lifeboat/app/internal/page/board"
	"lifeboat/app/internal/page/task"
	"lifeboat/app/internal/page/world"
	"lifeboat/app/internal/wire/protocol"
	"lifeboat/engine/geom"
)

// View is a part of a machine to look at.
type View string

// The views.
const (
	Whole     View = "whole"
	Controls  View = "controls" // the switches and lamps
	Home      View = "home"     // as it opened
	Collision View = "collision"
)

const (
	collisionMargin = 20 // cells
	collisionSpeed  = 20 // generations a second
)

func (m *Machines) look(t *task.Task, view View) error {
	p, b := m.state.Panel, m.needs.Board
	if p == nil {
		return errors.New("there is no machine on the board")
	}
	switch view {
	case Collision:
		return m.showCollision(t)
	case Home:
		m.showHome()
	case Whole:
		b.Following = false
		b.Fit()
	case Controls:
		var area geom.Rect
		for _, s := range p.Switches {
			area = area.Union(s.Area())
		}
		for _, l := range p.Lamps {
			area = area.Union(l.Area)
		}
		m.frame(area)
	}
	if !m.slowed {
		return nil
	}
	m.slowed = false
	return m.needs.UsualSpeed(t)
}

func (m *Machines) showHome() {
	if p := m.state.Panel; p != nil {
		m.frame(p.Home)
		m.needs.Board.Following = exhibit.Of(*p).Grows
	}
}

// frame shows an area or, given none, the whole world.
func (m *Machines) frame(area geom.Rect) {
	if area.Empty() {
		m.needs.Board.Fit()
	} else {
		m.needs.Board.Frame(area)
	}
}

// showCollision goes close to two streams that are cancelling each other, slowly enough to watch.
func (m *Machines) showCollision(t *task.Task) error {
	found, err := world.Result[protocol.Collision](t, m.needs.World.Send(t, protocol.FindCollision{}))
	if err != nil {
		return err
	}
	m.frame(board.CellRect(found.At).Grow(collisionMargin))
	m.slowed = true
	return m.needs.BorrowSpeed(t, collisionSpeed)
}
