package quad

import (
	"math"

	"lifeboat/engine/internal/raster"
)

// Draw adds p to a canvas. It visits only the nodes that show, down to the size of a sample.
func (p Pattern) Draw(c *raster.Canvas) {
	if p.Empty() {
		return
	}
	// The root straddles the origin, so only its quarters line up with samples.
	drawRoot := func(root ID, weight uint8) {
		for i, id := range p.r.store.Node(root).List() {
			p.r.store.draw(c, id, p.square().quarter(i), weight)
		}
	}
	drawRoot(p.r.occupied, 1)
	if c.ShowsStates() {
		for i, root := range p.r.planes[1:] {
			drawRoot(root, 1<<i)
		}
	}
}

func (s *Store) draw(c *raster.Canvas, id ID, at Square, weight uint8) {
	switch {
	case id == Empty || !c.Shows(at.X, at.Y, at.Level):
	case at.Level <= c.Shift():
		c.AddCount(at.X, at.Y, s.roughCount(id))
	case at.Level == LeafLevel:
		var rows [LeafSide]uint32
		l := s.Leaf(id)
		for y := range rows {
			rows[y] = uint32(l.Row(y))
		}
		c.AddRows(at.X, at.Y, rows[:], weight)
	default:
		for i, quarter := range s.Node(id).List() {
			s.draw(c, quarter, at.quarter(i), weight)
		}
	}
}

func (s *Store) roughCount(id ID) float64 {
	if n := s.count(id); n < manyCells {
		return float64(n)
	}
	return math.Ldexp(1, 61) // a floor: squares this full span billions of cells, where any pattern is a faint haze
}
