package kernel

import "lifeboat/engine/internal/quad"

// evenRows picks rows 2i and 2i+8 from word i of a leaf.
const evenRows = 0x0000_ffff_0000_ffff

// Read overwrites b with four leaves.
func (b *Bitmap) Read(store *quad.Store, q quad.Quarters) {
	nw, ne, sw, se := store.Leaf(q.NW), store.Leaf(q.NE), store.Leaf(q.SW), store.Leaf(q.SE)
	put := func(at int, west, east uint64) {
		even, odd := west&evenRows|east&evenRows<<quad.LeafSide, west>>quad.LeafSide&evenRows|east&^evenRows
		b[at], b[at+1], b[at+4], b[at+5] = uint32(even), uint32(even>>Side), uint32(odd), uint32(odd>>Side)
	}
	put(0, nw[0], ne[0])
	put(2, sw[0], se[0])
	put(8, nw[1], ne[1])
	put(10, sw[1], se[1])
	put(16, nw[2], ne[2])
	put(18, sw[2], se[2])
	put(24, nw[3], ne[3])
	put(26, sw[3], se[3])
}

// cut writes the leaf whose corner is at column x and row y of b, where y is 0, 8 or 16.
func (b *Bitmap) cut(x, y uint, leaf *quad.Leaf) {
	x %= Side
	words := (*[Side - 2]uint32)(b[y/8%3:])
	word := func(at int) uint64 {
		even, odd := uint64(words[at])|uint64(words[at+1])<<Side, uint64(words[at+4])|uint64(words[at+5])<<Side
		return even>>x&evenRows | odd>>x&evenRows<<quad.LeafSide
	}
	leaf[0], leaf[1], leaf[2], leaf[3] = word(0), word(8), word(16), word(24)
}

// CutCentre writes the leaf in the middle of b.
func (b *Bitmap) CutCentre(leaf *quad.Leaf) { b.cut(Side/4, Side/4, leaf) }

// Intern returns the node with b's cells.
func (b *Bitmap) Intern(store *quad.Store) quad.ID {
	const half = Side / 2
	var leaf quad.Leaf
	intern := func(x, y uint) quad.ID {
		b.cut(x, y, &leaf)
		return store.Intern(&leaf)
	}
	return store.Join(quad.Quarters{NW: intern(0, 0), NE: intern(half, 0), SW: intern(0, half), SE: intern(half, half)})
}
