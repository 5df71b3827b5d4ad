package hashlife

import (
	"lifeboat/engine/internal/kernel"
	"lifeboat/engine/internal/quad"
)

type quarters = quad.Quarters

// successor returns the centre of a node, as many generations on as the step and the node's size allow.
// Once the step is broken off, what it returns means nothing.
func (s *Stepper) successor(id quad.ID, level int) quad.ID {
	if id == quad.Empty {
		return id
	}
	n, stamp := s.store.Node(id), s.stamps+uint32(min(level-2, s.power))
	if n.Stamp == stamp {
		return n.Result
	}
	var result quad.ID
	if level == kernel.Level {
		result = s.evolve(n.Quarters, 1<<min(level-2, s.power))
	} else if result = s.combine(n.Quarters, level); s.brokenOff {
		return quad.Empty
	}
	n.Result, n.Stamp = result, stamp
	return result
}

// evolve returns the centre of four leaves, up to eight generations on.
func (s *Stepper) evolve(leaves quarters, generations int) quad.ID {
	s.block.Read(s.store, leaves)
	s.kernel.Evolve(&s.block, generations)
	return s.block.InternCentre(s.store)
}

// combine builds a successor from those of nine overlapping squares of half the side, and then of the four that their
// results make up.
func (s *Stepper) combine(q quarters, level int) quad.ID {
	if s.untilPoll--; s.untilPoll < 0 && s.mustBreakOff() {
		return quad.Empty
	}
	store, below := s.store, level-1
	nw, ne, sw, se := store.Node(q.NW), store.Node(q.NE), store.Node(q.SW), store.Node(q.SE)
	north := store.Join(quarters{NW: nw.NE, NE: ne.NW, SW: nw.SE, SE: ne.SW})
	west := store.Join(quarters{NW: nw.SW, NE: nw.SE, SW: sw.NW, SE: sw.NE})
	centre := store.Join(quarters{NW: nw.SE, NE: ne.SW, SW: sw.NE, SE: se.NW})
	east := store.Join(quarters{NW: ne.SW, NE: ne.SE, SW: se.NW, SE: se.NE})
	south := store.Join(quarters{NW: sw.NE, NE: se.NW, SW: sw.SE, SE: se.SW})

	northWest, north, northEast := s.successor(q.NW, below), s.successor(north, below), s.successor(q.NE, below)
	west, centre, east = s.successor(west, below), s.successor(centre, below), s.successor(east, below)
	southWest, south, southEast := s.successor(q.SW, below), s.successor(south, below), s.successor(q.SE, below)
	if s.brokenOff {
		return quad.Empty
	}

	return store.Join(quarters{
		NW: s.finish(quarters{NW: northWest, NE: north, SW: west, SE: centre}, below),
		NE: s.finish(quarters{NW: north, NE: northEast, SW: centre, SE: east}, below),
		SW: s.finish(quarters{NW: west, NE: centre, SW: southWest, SE: south}, below),
		SE: s.finish(quarters{NW: centre, NE: east, SW: south, SE: southEast}, below),
	})
}

// finish takes a square through the second half of its parent's time, or only to its centre if the step is over.
func (s *Stepper) finish(q quarters, level int) quad.ID {
	switch {
	case level-2 < s.power:
		return s.successor(s.store.Join(q), level)
	case level == kernel.Level:
		return s.evolve(q, 0)
	}
	return s.store.CentreOf(q)
}
