package control

import (
	"strings"

	"lifeboat/app/internal/protocol"
	"lifeboat/engine/rule"
)

// MaxSide is the widest and tallest world that the page offers.
const MaxSide = 16384

// World is a kind of grid.
type World string

// The worlds.
const (
	Wrap     World = "wrap"
	Walls    World = "walls"
	Infinite World = "infinite"
)

// WorldOf returns the kind of g.
func WorldOf(g rule.Grid) World {
	switch {
	case g.Infinite():
		return Infinite
	case g.Topology() == rule.Torus:
		return Wrap
	}
	return Walls
}

func (p *Page) setWorld(arg string) error {
	var world World
	if err := choose(&world, arg, Wrap, Walls, Infinite); err != nil {
		return err
	}
	if world == Infinite {
		p.askForGrid(rule.Grid{})
		return nil
	}
	topology := rule.Plane
	if world == Wrap {
		topology = rule.Torus
	}
	width, height := p.state.Bounded.Size()
	return p.askForBounds(topology, width, height)
}

// setSize takes a width and a height with FieldSeparator between them.
func (p *Page) setSize(arg string) error {
	widthText, heightText, _ := strings.Cut(arg, FieldSeparator)
	width, err := wholeNumber(widthText, "the width", 1, MaxSide)
	if err != nil {
		return err
	}
	height, err := wholeNumber(heightText, "the height", 1, MaxSide)
	if err != nil {
		return err
	}
	return p.askForBounds(p.state.Bounded.Topology(), int64(width), int64(height))
}

func (p *Page) askForBounds(t rule.Topology, width, height int64) error {
	grid, err := rule.NewGrid(t, width, height)
	if err == nil {
		p.askForGrid(grid)
	}
	return err
}

// askForGrid changes the grid, unless the worker answers that cells would be lost.
func (p *Page) askForGrid(g rule.Grid) { p.host.Send(protocol.SetGrid{Grid: g.String()}) }

func (p *Page) confirmCut() {
	if cut := p.state.Cut; cut != (Cut{}) {
		p.host.Send(protocol.SetGrid{Grid: cut.Grid.String(), Confirmed: true})
	}
	p.cancelCut()
}

func (p *Page) cancelCut() { p.state.Cut = Cut{} }

// showGrid follows the worker to a grid, and brings a world of a new size into view.
func (p *Page) showGrid(g rule.Grid) {
	resized := g.Bounds() != p.state.Grid.Bounds()
	p.state.Grid = g
	if g.Infinite() {
		return
	}
	p.state.Bounded = g
	if width, height := g.Size(); resized && width > 0 && height > 0 {
		p.board.fitWorld(g.Bounds())
	}
}
