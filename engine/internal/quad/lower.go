package quad

import "lifeboat/engine/internal/limit"

// Lower returns the live cells of a root above leaf level, moved one row down. It is Translate(0, 1) for trees that
// come from files: quicker, since a square depends only on the one above it, and safe, since it gives up when a small
// tree would unfold past the given memory.
func (s *Store) Lower(root ID, level int, memory int64) (Pattern, error) {
	l := lowering{store: s, memory: memory, done: map[uint64]ID{}}
	if level < MaxLevel {
		root, level = s.Pad(root), level+1
	} else if l.lower(root, Empty, level) != Empty {
		return Pattern{}, limit.ErrRange
	}
	root = l.lower(Empty, root, level)
	if l.overflowed() {
		return Pattern{}, limit.ErrMemory
	}
	return s.Pattern(Planes{root}, level), nil
}

type lowering struct {
	store  *Store
	memory int64
	done   map[uint64]ID // by the pair of IDs
}

func (l *lowering) overflowed() bool {
	const bytesPerPair = 24
	return l.store.Bytes()+int64(len(l.done))*bytesPerPair > l.memory
}

// lower returns the square made of the last row of above and all but the last row of id.
func (l *lowering) lower(above, id ID, level int) ID {
	s := l.store
	switch {
	case above|id == Empty || l.overflowed():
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
