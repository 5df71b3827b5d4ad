package quad

import (
	"cmp"

	"lifeboat/engine/geom"
)

type operation uint8

const (
	or operation = iota
	andNot
)

// With returns p with q laid on top.
func (p Pattern) With(q Pattern) Pattern {
	if p.Empty() || q.Empty() {
		return Pattern{cmp.Or(p.r, q.r)}
	}
	s := p.r.store
	q = s.Adopt(q)
	p = p.Without(q)
	level := max(p.Level(), q.Level())
	planes := p.Roots(level)
	for i, top := range q.Roots(level) {
		planes[i] = s.combine(or, planes[i], top, level)
	}
	return s.Pattern(planes, level)
}

// Without returns p with every cell dead that is not dead in q.
func (p Pattern) Without(q Pattern) Pattern {
	if p.Empty() || q.Empty() {
		return p
	}
	s := p.r.store
	q = s.Adopt(q)
	level := max(p.Level(), q.Level())
	hole := q.padTo(q.r.occupied, level)
	return s.Pattern(p.Roots(level).each(func(id ID) ID { return s.combine(andNot, id, hole, level) }), level)
}

func (s *Store) combine(op operation, a, b ID, level int) ID {
	done := map[[2]ID]ID{}
	var walk func(a, b ID, level int) ID
	walk = func(a, b ID, level int) ID {
		switch {
		case b == Empty:
			return a
		case (a == Empty || a == b) && op == or:
			return b
		case a == Empty || a == b:
			return Empty
		case level == LeafLevel:
			return s.combineLeaves(op, *s.Leaf(a), s.Leaf(b))
		}
		return remember(done, [2]ID{a, b}, level, func() ID {
			ids := s.Node(a).List()
			for i, other := range s.Node(b).List() {
				ids[i] = walk(ids[i], other, level-1)
			}
			return s.Join(quartersOf(ids))
		})
	}
	return walk(a, b, level)
}

func (s *Store) combineLeaves(op operation, a Leaf, b *Leaf) ID {
	for i, word := range b {
		if op == or {
			a[i] |= word
		} else {
			a[i] &^= word
		}
	}
	return s.Intern(&a)
}

// Crop returns the cells of p that lie in area.
func (p Pattern) Crop(area geom.Rect) Pattern {
	if area.Covers(p.Bounds()) {
		return p
	}
	s := p.r.store
	type cut struct {
		id   ID
		keep geom.Rect // relative to the node
	}
	done := map[cut]ID{}
	var walk func(id ID, at Square) ID
	walk = func(id ID, at Square) ID {
		keep := area.Intersect(at.Rect())
		if id == Empty || keep.Empty() {
			return Empty
		} else if keep == at.Rect() {
			return id
		}
		keep.Left, keep.Top = keep.Left-at.X, keep.Top-at.Y
		if at.Level == LeafLevel {
			return s.cropLeaf(s.Leaf(id), keep)
		}
		return remember(done, cut{id, keep}, at.Level, func() ID {
			ids := s.Node(id).List()
			for i := range ids {
				ids[i] = walk(ids[i], at.quarter(i))
			}
			return s.Join(quartersOf(ids))
		})
	}
	return s.Pattern(p.r.planes.each(func(id ID) ID { return walk(id, p.square()) }), p.r.level)
}

func (s *Store) cropLeaf(l *Leaf, keep geom.Rect) ID {
	var cropped Leaf
	columns := uint16((1<<keep.Width - 1) << keep.Left)
	for y := int(keep.Top); y < int(keep.Bottom()); y++ {
		cropped.AddRow(y, l.Row(y)&columns)
	}
	return s.Intern(&cropped)
}
