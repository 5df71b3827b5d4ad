package quad

import "lifeboat/engine/geom"

const (
	// MaxPlanes is the live plane and eight of age, enough for 256 states.
	MaxPlanes = 9
	// MaxLevel is the level of a root that covers the whole plane.
	MaxLevel = 62

	minRootLevel = LeafLevel + 1
)

// Planes holds the same square of each bit plane.
type Planes [MaxPlanes]ID

// Pattern is an immutable set of cells. The zero Pattern is empty.
type Pattern struct{ r *roots }

type roots struct {
	store    *Store
	level    int // the lowest that holds every cell
	planes   Planes
	occupied ID        // the union of the planes
	bounds   geom.Rect // zero until measured
}

// Pattern returns the pattern whose planes are the given nodes, centred on the origin.
func (s *Store) Pattern(planes Planes, level int) Pattern {
	occupied := Empty
	for _, plane := range planes {
		occupied = s.combine(or, occupied, plane, level)
	}
	if occupied == Empty {
		return Pattern{}
	}
	for ; level > minRootLevel && s.Padded(occupied); level-- {
		occupied = s.Centre(occupied)
		planes = planes.each(s.Centre)
	}
	r := &roots{store: s, level: level, planes: planes, occupied: occupied}
	s.pin(r)
	return Pattern{r}
}

func (p Planes) each(change func(ID) ID) Planes {
	for i, id := range p {
		if id != Empty {
			p[i] = change(id)
		}
	}
	return p
}

// Empty reports whether p has no cells.
func (p Pattern) Empty() bool { return p.r == nil }

// Level returns the level of the smallest root that holds p.
func (p Pattern) Level() int {
	if p.Empty() {
		return minRootLevel
	}
	return p.r.level
}

// Roots returns p's planes as nodes of the given level, which is at least p.Level().
func (p Pattern) Roots(level int) Planes {
	if p.Empty() {
		return Planes{}
	}
	return p.r.planes.each(func(id ID) ID { return p.padTo(id, level) })
}

func (p Pattern) padTo(id ID, level int) ID {
	for range level - p.r.level {
		id = p.r.store.Pad(id)
	}
	return id
}

// Adopt returns p with its nodes in s.
func (s *Store) Adopt(p Pattern) Pattern {
	if p.Empty() || p.r.store == s {
		return p
	}
	from := p.r.store
	copyLeaf := func(id ID) ID { return s.Intern(from.Leaf(id)) }
	return s.Pattern(s.rebuild(p, copyLeaf, func(q Quarters) Quarters { return q }), p.r.level)
}

// rebuild makes p's planes anew in s, from the bottom up, with each leaf replaced and each node's quarters arranged.
func (s *Store) rebuild(p Pattern, replace func(leaf ID) ID, arrange func(Quarters) Quarters) Planes {
	done := map[ID]ID{}
	var walk func(id ID, level int) ID
	walk = func(id ID, level int) ID {
		switch {
		case id == Empty:
			return Empty
		case level == LeafLevel:
			return replace(id)
		}
		return remember(done, id, level, func() ID {
			q := p.r.store.Node(id).Quarters()
			return s.Join(arrange(Quarters{walk(q.NW, level-1), walk(q.NE, level-1), walk(q.SW, level-1), walk(q.SE, level-1)}))
		})
	}
	return p.r.planes.each(func(id ID) ID { return walk(id, p.r.level) })
}

// remember computes each key's value once, so that a walk costs the distinct nodes and not the area.
// Small squares are quicker to do again than to look up.
func remember[K comparable, V any](done map[K]V, key K, level int, compute func() V) V {
	const smallestWorthRemembering = 6
	if level < smallestWorthRemembering {
		return compute()
	}
	value, ok := done[key]
	if !ok {
		value = compute()
		done[key] = value
	}
	return value
}

// Equal reports whether p and q have the same cells in the same places.
func (p Pattern) Equal(q Pattern) bool {
	if p.Empty() || q.Empty() {
		return p.Empty() == q.Empty()
	}
	return p.r.level == q.r.level && p.r.planes == p.r.store.Adopt(q).r.planes
}

// State returns the state of the cell at the given place.
func (p Pattern) State(at geom.Point) uint8 {
	if p.Empty() || !p.square().Rect().Contains(at) {
		return 0
	}
	corner := p.square()
	x, y := at.X-corner.X, at.Y-corner.Y
	var planeBits uint16
	for plane, id := range p.r.planes {
		for level := p.r.level - 1; level >= LeafLevel && id != Empty; level-- {
			id = p.r.store.Node(id).List()[x>>level&1|y>>level&1<<1]
		}
		planeBits |= p.r.store.Leaf(id).Row(int(y%LeafSide)) >> (x % LeafSide) & 1 << plane
	}
	return stateOf(planeBits)
}

// stateOf returns the state of a cell that has the given bit in each plane.
func stateOf(planeBits uint16) uint8 {
	if planeBits == 0 {
		return 0
	}
	return uint8(planeBits>>1) + 1
}

func (p Pattern) square() Square { return rootSquare(p.r.level) }

// Square is the place of a node: its top-left cell and its level.
type Square struct {
	X, Y  int64
	Level int
}

func rootSquare(level int) Square { return Square{-1 << (level - 1), -1 << (level - 1), level} }

// Rect returns the cells of s.
func (s Square) Rect() geom.Rect {
	return geom.Rect{Left: s.X, Top: s.Y, Width: 1 << s.Level, Height: 1 << s.Level}
}

// quarter returns the place of the i-th quarter in reading order.
func (s Square) quarter(i int) Square {
	level := s.Level - 1
	return Square{s.X + int64(i&1)<<level, s.Y + int64(i>>1)<<level, level}
}

// levelToHold returns the level of the smallest root, of at least the given level, that covers r.
func levelToHold(r geom.Rect, level int) int {
	for level < MaxLevel && !rootSquare(level).Rect().Covers(r) {
		level++
	}
	return level
}
