package quad

import (
	"math/bits"
	"slices"

	"lifeboat/engine/geom"
)

// Orient returns p turned or mirrored about the origin, which is the centre of every root.
func (p Pattern) Orient(o geom.Orientation) Pattern {
	if p.Empty() || o == 0 {
		return p
	}
	s := p.r.store
	var places [4]int64 // where each quarter goes
	for i := range places {
		to := o.Point(geom.Point{X: int64(i&1) - 1, Y: int64(i>>1) - 1})
		places[i] = to.X + 1 + 2*(to.Y+1)
	}
	arrange := func(q Quarters) Quarters {
		var ids [4]ID
		for i, id := range q.List() {
			ids[places[i]] = id
		}
		return quartersOf(ids)
	}
	return s.Pattern(s.rebuild(p, func(id ID) ID { return s.Intern(s.Leaf(id).oriented(o)) }, arrange), p.r.level)
}

func (l *Leaf) oriented(o geom.Orientation) *Leaf {
	var rows [LeafSide]uint16
	for y := range rows {
		rows[y] = l.Row(y)
	}
	if o&geom.Transpose != 0 {
		transpose(&rows)
	}
	if o&geom.FlipUpDown != 0 {
		slices.Reverse(rows[:])
	}
	var turned Leaf
	for y, row := range rows {
		if o&geom.FlipLeftRight != 0 {
			row = bits.Reverse16(row)
		}
		turned.AddRow(y, row)
	}
	return &turned
}

// transpose swaps the north-east and south-west quarters of the bitmap, then those of each quarter, and so on.
func transpose(rows *[LeafSide]uint16) {
	for half, west := LeafSide/2, uint16(0x00ff); half > 0; half, west = half/2, west^west<<(half/2) {
		for y := range rows {
			if y&half == 0 {
				differing := (rows[y]>>half ^ rows[y+half]) & west
				rows[y] ^= differing << half
				rows[y+half] ^= differing
			}
		}
	}
}
