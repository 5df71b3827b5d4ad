package kernel

import "lifeboat/engine/internal/quad"

// Read overwrites b with a node of the same size.
func (b *Block) Read(store *quad.Store, id quad.ID) {
	q := store.Node(id).Quarters
	nw, ne, sw, se := store.Leaf(q.NW), store.Leaf(q.NE), store.Leaf(q.SW), store.Leaf(q.SE)
	for y := range quad.LeafSide {
		*b.Row(y) = uint32(nw.Row(y)) | uint32(ne.Row(y))<<quad.LeafSide
		*b.Row(y + quad.LeafSide) = uint32(sw.Row(y)) | uint32(se.Row(y))<<quad.LeafSide
	}
}

// Intern returns the node with b's cells.
func (b *Block) Intern(store *quad.Store) quad.ID {
	if *b == (Block{}) {
		return quad.Empty
	}
	var nw, ne, sw, se quad.Leaf
	for y := range quad.LeafSide {
		upper, lower := *b.Row(y), *b.Row(y + quad.LeafSide)
		nw.AddRow(y, uint16(upper))
		ne.AddRow(y, uint16(upper>>quad.LeafSide))
		sw.AddRow(y, uint16(lower))
		se.AddRow(y, uint16(lower>>quad.LeafSide))
	}
	return store.Join(quad.Quarters{NW: store.Intern(&nw), NE: store.Intern(&ne), SW: store.Intern(&sw), SE: store.Intern(&se)})
}
