package quad

import "lifeboat/engine/internal/limit"

// Lower returns the cells of roots above leaf level, moved one row down. It is Translate(0, 1) for trees that come
// from files: quicker, since a square depends only on the one above it, and safe, since a small tree can unfold into a
// huge one: every few milliseconds it tells check how much memory it holds, and gives up on an error.
func (s *Store) Lower(roots Planes, level int, check func(bytes int64) error) (Pattern, error) {
	l := lowering{store: s, check: check, done: map[uint64]ID{}}
	if level < MaxLevel {
		roots, level = roots.each(s.Pad), level+1
	} else if roots.each(func(root ID) ID { return l.lower(root, Empty, level) }) != (Planes{}) {
		return Pattern{}, limit.ErrRange
	}
	roots = roots.each(func(root ID) ID { return l.lower(Empty, root, level) })
	if l.err != nil {
		return Pattern{}, l.err
	}
	return s.Pattern(roots, level), nil
}

type lowering struct {
	store *Store
	check func(bytes int64) error
	done  map[uint64]ID // by the pair of IDs
	calls int
	err   error
}

func (l *lowering) stopped() bool {
	const bytesPerPair, callsPerCheck = 24, 1 << 13
	if l.calls++; l.calls%callsPerCheck == 0 && l.err == nil {
		l.err = l.check(l.store.Bytes() + int64(len(l.done))*bytesPerPair)
	}
	return l.err != nil
}

// lower returns the square made of the last row of above and all but the last row of id.
func (l *lowering) lower(above, id ID, level int) ID {
	s := l.store
	switch {
	case above|id == Empty || l.stopped():
		return Empty
	case level == LeafLevel:
		var lowered Leaf
		lowered.AddRow(0, s.Leaf(above).Row(LeafSide-1))
		for y, cells := 1, s.Leaf(id); y < LeafSide; y++ {
			lowered.AddRow(y, cells.Row(y-1))
		}
		return s.Intern(&lowered)
	}
	return remember(l.done, uint64(above)<<32|uint64(id), level, func() ID {
		a, q := s.Node(above).Quarters(), s.Node(id).Quarters()
		return s.Join(Quarters{
			l.lower(a.SW, q.NW, level-1), l.lower(a.SE, q.NE, level-1),
			l.lower(q.NW, q.SW, level-1), l.lower(q.NE, q.SE, level-1),
		})
	})
}
