package quad

import (
	"runtime"
	"slices"
	"weak"
)

// collection is a mark and sweep that can stop and go on. Nothing is made while it runs: making a node finishes it.
type collection struct {
	nodes, leaves bitset
	keepResults   bool
	toMark        []ID
	swept         int // how many pages of the index have been swept
}

// pin makes collections keep r's nodes for as long as Go's collector keeps r.
func (s *Store) pin(r *roots) {
	s.finishCollection()
	if len(s.pins) == cap(s.pins) {
		s.pins = slices.DeleteFunc(s.pins, func(p weak.Pointer[roots]) bool { return p.Value() == nil })
		s.pins = slices.Grow(s.pins, len(s.pins))
	}
	s.pins = append(s.pins, weak.Make(r))
}

// StartCollection begins to free the nodes that no reachable Pattern needs; Collect does the work. With keepResults,
// it spares the Result of every node that stays, and that node's Result in turn. Otherwise it clears every Result.
// Either way it clears the Cache.
func (s *Store) StartCollection(keepResults bool) {
	s.finishCollection()
	s.Attach(nil)
	runtime.GC() // drops the pins of forgotten patterns
	c := &collection{nodes: s.nodes.newMarks(), leaves: s.leaves.newMarks(), keepResults: keepResults}
	for _, pin := range s.pins {
		if r := pin.Value(); r != nil {
			c.toMark = append(append(c.toMark, r.occupied), r.planes[:]...)
		}
	}
	s.collection = c
}

// Collect works on the collection under way, if any, until it is done or stop returns true. It reports whether it is done.
func (s *Store) Collect(stop func() bool) bool {
	for c := s.collection; c != nil; {
		switch {
		case len(c.toMark) > 0:
			s.markSome(c)
		case c.swept < len(s.index.starts):
			s.index.refile(s.index.starts[c.swept], c)
			c.swept++
		default:
			s.nodes.keepOnly(c.nodes)
			s.leaves.keepOnly(c.leaves)
			s.collection = nil
			return true
		}
		if stop() {
			return false
		}
	}
	return true
}

func (s *Store) finishCollection() { s.Collect(func() bool { return false }) }

func (s *Store) markSome(c *collection) {
	const batch = 1 << 14
	stack := c.toMark
	for i := 0; i < batch && len(stack) > 0; i++ {
		id := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if id.isLeaf() {
			c.leaves.add(id.slot())
		} else if !c.nodes.has(id.slot()) {
			c.nodes.add(id.slot())
			n := s.Node(id)
			if !c.keepResults {
				n.Result, n.Stamp = Empty, 0
			}
			q := n.Quarters()
			stack = append(stack, q.NW, q.NE, q.SW, q.SE, n.Result)
		}
	}
	c.toMark = stack
}

func (c *collection) marked(id ID) bool {
	if id.isLeaf() {
		return c.leaves.has(id.slot())
	}
	return c.nodes.has(id.slot())
}
