package puzzle

import (
	"slices"
	"strings"

	"lifeboat/engine/geom"
)

// puzzle is one thing to win.
type puzzle struct {
	id                string // names it in storage, whatever its title and number become
	title, task, hint string
	window            geom.Rect // the square that a run is seen through
	place             geom.Rect // where the player's pieces may lie
	drawing           string    // the fixed cells of a cell puzzle: rows of its place, where o is alive
	scenery           []piece
	lamp              *geom.Point
	kit               []*kind // put down in this order
	goal              goal
	pace              int    // generations a second, at first
	solution          []Spot // one of them, for the last hint
}

// tapped reports whether the player taps single cells, and has no pieces to drag.
func (p *puzzle) tapped() bool { return p.kit[0] == cell }

// fixed returns the cells that the player cannot change.
func (p *puzzle) fixed() cells {
	all := bodies(p.scenery)
	for y, row := range strings.Fields(p.drawing) {
		for x, c := range row {
			if c == 'o' {
				all[geom.Point{X: int64(x), Y: int64(y)}] = 1
			}
		}
	}
	return all
}

func (p *puzzle) pieces(spots []Spot) []piece {
	pieces := make([]piece, len(spots))
	for i, s := range spots {
		pieces[i] = piece{p.kit[i], s}
	}
	return pieces
}

// allows reports whether an arrangement keeps to the kit and to the place.
func (p *puzzle) allows(spots []Spot) bool {
	return len(spots) <= len(p.kit) && !slices.ContainsFunc(p.pieces(spots), func(q piece) bool {
		return q.Orientation >= geom.Orientations || !p.place.Contains(q.at()) || !p.place.Covers(bounds(q.body()))
	})
}

// limit lists the kit.
func (p *puzzle) limit() string {
	if first, last := p.kit[0], p.kit[len(p.kit)-1]; first != last {
		return counted(1, first.name) + ", " + counted(len(p.kit)-1, last.name)
	}
	return counted(len(p.kit), p.kit[0].name)
}
