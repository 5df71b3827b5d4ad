package quad

import (
	"iter"
	"math/bits"

	"lifeboat/engine/geom"
)

// Cells yields the place and state of every cell that is not dead, in reading order.
func (p Pattern) Cells() iter.Seq2[geom.Point, uint8] {
	return func(yield func(geom.Point, uint8) bool) {
		if !p.Empty() {
			root := p.square()
			p.readBand([]bandNode{{root.X, p.r.occupied}}, root.Y, root.Level, yield)
		}
	}
}

// bandNode is one of the nodes that lie side by side across the pattern.
type bandNode struct {
	x  int64
	id ID
}

func (p Pattern) readBand(band []bandNode, top int64, level int, yield func(geom.Point, uint8) bool) bool {
	if len(band) == 0 {
		return true
	}
	if level == LeafLevel {
		return p.readLeaves(band, top, yield)
	}
	half := int64(1) << (level - 1)
	var halves [2][]bandNode
	for _, n := range band {
		for i, id := range p.r.store.Node(n.id).List() {
			if id != Empty {
				halves[i>>1] = append(halves[i>>1], bandNode{n.x + int64(i&1)*half, id})
			}
		}
	}
	return p.readBand(halves[0], top, level-1, yield) && p.readBand(halves[1], top+half, level-1, yield)
}

func (p Pattern) readLeaves(band []bandNode, top int64, yield func(geom.Point, uint8) bool) bool {
	allLive := p.r.occupied == p.r.planes[0]
	for y := range LeafSide {
		for _, n := range band {
			for row := p.r.store.Leaf(n.id).Row(y); row != 0; row &= row - 1 {
				at, state := geom.Point{X: n.x + int64(bits.TrailingZeros16(row)), Y: top + int64(y)}, uint8(1)
				if !allLive {
					state = p.State(at)
				}
				if !yield(at, state) {
					return false
				}
			}
		}
	}
	return true
}
