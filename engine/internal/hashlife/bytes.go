package hashlife

import (
	"encoding/binary"

	"lifeboat/engine/internal/family"
	"lifeboat/engine/internal/quad"
)

// A tree of bytes is how a pattern of many states is held: one tree, not one for each plane, whose leaves hold 4x4
// states, a row in each word. To the store that is a two-state pattern, magnified four times.
const (
	magnification = 2 // in levels
	byteLeafSide  = quad.LeafSide >> magnification
)

// byteTree steps the smallest squares of a tree of bytes, and translates it to and from a pattern's planes.
type byteTree struct {
	store  *quad.Store
	kernel family.Kernel
	stages [3]family.Cells // a square of four leaves, and what is known of it one and two generations on

	tree, pattern quad.Pattern // the last translation
}

func newByteTree(store *quad.Store, kernel family.Kernel) *byteTree {
	b := &byteTree{store: store, kernel: kernel}
	for i := range b.stages {
		b.stages[i] = family.NewCells(2*(byteLeafSide-i), 2*(byteLeafSide-i))
	}
	return b
}

// evolve writes the centre of four leaves, up to two generations on.
func (b *byteTree) evolve(leaves quad.Quarters, generations int, centre *quad.Leaf) {
	b.readLeaves(leaves, 1, b.stages[0].States, b.stages[0].Width)
	for i := range generations {
		b.kernel.Step(b.stages[i+1], b.stages[i])
	}
	last := b.stages[generations]
	cutLeaf(last.States[(2-generations)*(last.Width+1):], last.Width, centre)
}

func cutLeaf(states []uint8, stride int, leaf *quad.Leaf) {
	for y := range leaf {
		leaf[y] = uint64(binary.LittleEndian.Uint32(states[y*stride:]))
	}
}

// readLeaves writes out the states under four quarters that are the given number of levels above the leaves' own.
func (b *byteTree) readLeaves(q quad.Quarters, height int, states []uint8, stride int) {
	for i, id := range q.List() {
		quarter := states[(i&1+i>>1*stride)*byteLeafSide<<(height-1):]
		if height > 1 {
			b.readLeaves(b.store.Node(id).Quarters(), height-1, quarter, stride)
			continue
		}
		for y, row := range b.store.Leaf(id) {
			binary.LittleEndian.PutUint32(quarter[y*stride:], uint32(row))
		}
	}
}

// intern returns the node, the given number of levels above a leaf, that has the given states.
func (b *byteTree) intern(height int, states []uint8, stride int) quad.ID {
	if height == 0 {
		var leaf quad.Leaf
		cutLeaf(states, stride, &leaf)
		return b.store.Intern(&leaf)
	}
	return b.join(func(i int) quad.ID {
		return b.intern(height-1, states[(i&1+i>>1*stride)*byteLeafSide<<(height-1):], stride)
	})
}

func (b *byteTree) join(quarter func(i int) quad.ID) quad.ID {
	return b.store.Join(quad.Quarters{NW: quarter(0), NE: quarter(1), SW: quarter(2), SE: quarter(3)})
}

// encode returns the tree of bytes for p.
func (b *byteTree) encode(p quad.Pattern) quad.Pattern {
	level := max(p.Level(), b.pattern.Level())
	done := map[quad.Planes]quad.ID{{}: quad.Empty}
	var walk func(planes, before quad.Planes, treeBefore quad.ID, level int) quad.ID
	walk = func(planes, before quad.Planes, treeBefore quad.ID, level int) quad.ID {
		if planes == before {
			return treeBefore
		}
		id, known := done[planes]
		switch {
		case known:
			return id
		case level == quad.LeafLevel:
			var states [quad.LeafSide * quad.LeafSide]uint8
			b.store.ReadStates(planes, level, states[:], quad.LeafSide)
			id = b.intern(magnification, states[:], quad.LeafSide)
		default:
			id = b.join(func(i int) quad.ID {
				return walk(b.store.QuarterPlanes(planes, i), b.store.QuarterPlanes(before, i), b.store.Node(treeBefore).List()[i], level-1)
			})
		}
		done[planes] = id
		return id
	}
	root := walk(p.Roots(level), b.pattern.Roots(level), b.tree.Roots(level + magnification)[0], level)
	b.tree, b.pattern = b.store.Pattern(quad.Planes{root}, level+magnification), p
	return b.tree
}

// decode is the inverse of encode. Both cost only what differs from the last translation.
func (b *byteTree) decode(tree quad.Pattern) quad.Pattern {
	level := max(tree.Level()-magnification, b.pattern.Level())
	done := map[quad.ID]quad.Planes{quad.Empty: {}}
	var walk func(id, before quad.ID, planesBefore quad.Planes, level int) quad.Planes
	walk = func(id, before quad.ID, planesBefore quad.Planes, level int) quad.Planes {
		if id == before {
			return planesBefore
		}
		planes, known := done[id]
		switch {
		case known:
			return planes
		case level == quad.LeafLevel:
			var states [quad.LeafSide * quad.LeafSide]uint8
			b.readLeaves(b.store.Node(id).Quarters(), magnification, states[:], quad.LeafSide)
			planes = b.store.InternStates(level, states[:], quad.LeafSide)
		default:
			var quarters [4]quad.Planes
			for i, quarter := range b.store.Node(id).List() {
				quarters[i] = walk(quarter, b.store.Node(before).List()[i], b.store.QuarterPlanes(planesBefore, i), level-1)
			}
			planes = b.store.JoinPlanes(quarters)
		}
		done[id] = planes
		return planes
	}
	roots := walk(tree.Roots(level + magnification)[0], b.tree.Roots(level + magnification)[0], b.pattern.Roots(level), level)
	b.tree, b.pattern = tree, b.store.Pattern(roots, level)
	return b.pattern
}
