package quad

import (
	"math/big"

	"lifeboat/engine/internal/raster"
)

// Draw adds p to a canvas. It visits only the nodes that show, down to the size of a sample.
func (p Pattern) Draw(c *raster.Canvas) {
	if p.Empty() {
		return
	}
	d := drawing{p.r.store, c, map[ID]*big.Int{}}
	// The root straddles the origin, so only its quarters line up with samples.
	drawRoot := func(root ID, weight uint8) {
		for i, id := range p.r.store.Node(root).List() {
			d.draw(id, p.square().quarter(i), weight)
		}
	}
	drawRoot(p.r.occupied, 1)
	if c.ShowsStates() {
		for i, root := range p.r.planes[1:] {
			drawRoot(root, 1<<i)
		}
	}
}

type drawing struct {
	store  *Store
	canvas *raster.Canvas
	counts map[ID]*big.Int
}

func (d *drawing) draw(id ID, at Square, weight uint8) {
	s, c := d.store, d.canvas
	switch {
	case id == Empty || !c.Shows(at.X, at.Y, at.Level):
	case at.Level <= c.Shift():
		c.AddCount(at.X, at.Y, d.count(id))
	case at.Level == LeafLevel:
		var rows [LeafSide]uint32
		l := s.Leaf(id)
		for y := range rows {
			rows[y] = uint32(l.Row(y))
		}
		c.AddRows(at.X, at.Y, rows[:], weight)
	default:
		for i, quarter := range s.Node(id).List() {
			d.draw(quarter, at.quarter(i), weight)
		}
	}
}

func (d *drawing) count(id ID) float64 {
	if n := d.store.count(id); n < manyCells {
		return float64(n)
	}
	count, _ := d.store.exactCount(id, d.counts).Float64()
	return count
}
