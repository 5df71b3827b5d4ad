package quad

import "weak"

// ID names a node within its Store.
type ID uint32

const (
	// Empty is the empty square of any level.
	Empty ID = 0

	leafTag ID = 1 << 31
)

func (id ID) isLeaf() bool { return id&leafTag != 0 }
func (id ID) slot() uint32 { return uint32(id &^ leafTag) }

// Quarters are the four children of a node.
type Quarters struct{ NW, NE, SW, SE ID }

// List returns the quarters in reading order: quarter i lies i&1 halves across and i>>1 halves down.
func (q Quarters) List() [4]ID { return [4]ID{q.NW, q.NE, q.SW, q.SE} }

func quartersOf(ids [4]ID) Quarters { return Quarters{ids[0], ids[1], ids[2], ids[3]} }

// Halves are Quarters packed two to a word, with the western one in the low bits. In that form they are quickest to
// hash and compare.
type Halves struct{ North, South uint64 }

// Pair returns two quarters side by side.
func Pair(west, east ID) uint64 { return uint64(west) | uint64(east)<<32 }

// Between takes two pairs that lie side by side, and returns the pair in their middle: the eastern quarter of west and
// the western quarter of east.
func Between(west, east uint64) uint64 { return west>>32 | east<<32 }

// Quarters unpacks h.
func (h Halves) Quarters() Quarters {
	return Quarters{ID(h.North), ID(h.North >> 32), ID(h.South), ID(h.South >> 32)}
}

// Is reports whether h equals other. It takes one branch where == takes two.
func (h Halves) Is(other Halves) bool { return (h.North^other.North)|(h.South^other.South) == 0 }

// List returns the quarters in reading order.
func (h Halves) List() [4]ID { return h.Quarters().List() }

// Node is a square above leaf level.
type Node struct {
	Halves

	// Result is HashLife's note of the node's future, and Stamp says which rule and step it is for.
	// A collection that frees the result sets both to 0.
	Result ID
	Stamp  uint32

	population uint64 // 0 until counted
}

// Store holds one copy of each distinct node.
type Store struct {
	nodes  arena[Node]
	leaves arena[Leaf]
	index  index
	cache  Cache // or nil

	lastStamps uint32
	pins       []weak.Pointer[roots]
	collection *collection // under way, or nil
}

// NewStore returns an empty store.
func NewStore() *Store {
	s := new(Store)
	s.nodes.init()
	s.leaves.init()
	s.index.init()
	return s
}

// bytesPerNode is a node's 32 bytes and its share of an index that is, at worst, a third full.
const bytesPerNode = 56

// Bytes returns about how much memory the nodes take, garbage and any Cache included.
func (s *Store) Bytes() int64 {
	bytes := int64(s.nodes.count+s.leaves.count) * bytesPerNode
	if s.cache != nil {
		bytes += s.cache.Bytes()
	}
	return bytes
}

// Leaves returns how many leaves there are, garbage included.
func (s *Store) Leaves() int64 { return int64(s.leaves.count) }

// Node returns the node above leaf level with the given ID.
func (s *Store) Node(id ID) *Node { return s.nodes.at(uint32(id)) }

// Leaf returns the leaf with the given ID. The caller must not change it.
func (s *Store) Leaf(id ID) *Leaf { return s.leaves.at(id.slot()) }

// Join returns the node made of the given quarters.
func (s *Store) Join(q Quarters) ID { return s.JoinHalves(Halves{Pair(q.NW, q.NE), Pair(q.SW, q.SE)}) }

// JoinHalves is Join for quarters that are already paired.
func (s *Store) JoinHalves(h Halves) ID {
	if h.North|h.South == 0 {
		return Empty
	}
	if s.collection != nil {
		s.finishCollection()
	}
	hash := h.Hash()
	page := s.index.Page(hash)
	for slot := hash; ; slot++ {
		e := page[slot%pageSize]
		if e == 0 {
			id := ID(s.nodes.take())
			n := s.Node(id)
			n.Halves, n.Result, n.Stamp, n.population = h, Empty, 0, 0
			s.index.fill(page, slot, hash, id)
			return id
		}
		if e.hash() == hash && !e.id().isLeaf() && s.Node(e.id()).Is(h) {
			return e.id()
		}
	}
}

// Intern returns the leaf with the given cells.
func (s *Store) Intern(l *Leaf) ID {
	if l[0]|l[1]|l[2]|l[3] == 0 {
		return Empty
	}
	if s.collection != nil {
		s.finishCollection()
	}
	hash := l.hash()
	page := s.index.Page(hash)
	for slot := hash; ; slot++ {
		e := page[slot%pageSize]
		if e == 0 {
			id := ID(s.leaves.take()) | leafTag
			*s.Leaf(id) = *l
			s.index.fill(page, slot, hash, id)
			return id
		}
		if e.hash() == hash && e.id().isLeaf() && s.Leaf(e.id()).is(l) {
			return e.id()
		}
	}
}

// Pad returns the node of twice the side that has id in its centre. The node must be above leaf level.
func (s *Store) Pad(id ID) ID {
	q := s.Node(id).Quarters()
	return s.Join(Quarters{
		s.Join(Quarters{SE: q.NW}), s.Join(Quarters{SW: q.NE}),
		s.Join(Quarters{NE: q.SW}), s.Join(Quarters{NW: q.SE}),
	})
}

// Centre returns the node of half the side in the middle of id, which must be at least two levels above a leaf.
func (s *Store) Centre(id ID) ID { return s.JoinHalves(s.MiddleOf(s.Node(id).Quarters())) }

// MiddleOf returns the square in the middle of four nodes that are above leaf level.
func (s *Store) MiddleOf(q Quarters) Halves {
	return Halves{Between(s.Node(q.NW).South, s.Node(q.NE).South), Between(s.Node(q.SW).North, s.Node(q.SE).North)}
}

// Padded reports whether every cell of id lies in its Centre.
func (s *Store) Padded(id ID) bool {
	q := s.Node(id).Quarters()
	nw, ne, sw, se := s.Node(q.NW).Quarters(), s.Node(q.NE).Quarters(), s.Node(q.SW).Quarters(), s.Node(q.SE).Quarters()
	return nw.NW|nw.NE|nw.SW|ne.NW|ne.NE|ne.SE|sw.NW|sw.SW|sw.SE|se.NE|se.SW|se.SE == Empty
}

// NewStamps returns the first of 256 values for Node.Stamp that the store has not handed out before.
func (s *Store) NewStamps() uint32 {
	s.lastStamps += 256
	return s.lastStamps
}
