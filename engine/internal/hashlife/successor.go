package hashlife

import (
	"lifeboat/engine/internal/kernel"
	"lifeboat/engine/internal/notes"
	"lifeboat/engine/internal/quad"
)

// successor returns the centre of a node, as many generations on as the step and the node's size allow. Once the step is
// broken off, what it returns means nothing.
func (s *Stepper) successor(id quad.ID, level int) quad.ID {
	for len(s.batches) <= level+1-kernel.Level {
		s.batches = append(s.batches, new(batch))
	}
	s.store.Attach(s.notes)
	q := &s.batchAt(level + 1).parts
	q.Count, q.Squares[0] = 1, s.store.Node(id).Halves
	s.resolve(q, level)
	return q.Results[0]
}

func (s *Stepper) batchAt(level int) *batch { return s.batches[level-kernel.Level] }

// powerAt says that squares of a level go 2^power generations in the step under way.
func (s *Stepper) powerAt(level int) uint8 { return uint8(min(level-s.lag, s.power)) }

// resolve fills in the successor of each of a query's squares, unless the step is broken off.
func (s *Stepper) resolve(q *notes.Query, level int) {
	b, power := s.batchAt(level), s.powerAt(level)
	for missing := s.notes.Recall(q, power); len(missing) > 0; {
		if s.untilPoll < 0 && s.mustBreakOff() {
			return
		}
		covered := b.gather(q, missing)
		if level == kernel.Level {
			s.evolve(b.squares[:b.count], 1<<power, b.parts.Results[:])
		} else if s.combine(b, level); s.brokenOff {
			return
		}
		b.answer(s.notes, power, q, missing[:covered])
		missing, s.untilPoll = missing[covered:], s.untilPoll-b.count
	}
}

// combine builds each successor in a batch from those of nine overlapping squares of half the side, and then of the
// four that their results make up.
func (s *Stepper) combine(b *batch, level int) {
	stamp := s.stamps + uint32(s.powerAt(level-1))
	b.askAboutParts(s.store, stamp)
	if s.resolve(&b.parts, level-1); s.brokenOff {
		return
	}
	b.takeCorners(s.store, stamp)
	b.askAboutResults()
	if level-s.lag > s.power { // the step is already over
		s.takeCentres(&b.parts, level-1)
	} else if s.resolve(&b.parts, level-1); s.brokenOff {
		return
	}
	b.join(s.store)
}

// evolve writes the centre of each square of four leaves to results, up to eight generations on.
func (s *Stepper) evolve(squares []quad.Halves, generations int, results []quad.ID) {
	centres := s.centres[:len(squares)]
	for i, square := range squares {
		if s.bytes != nil {
			s.bytes.evolve(square.Quarters(), generations, &centres[i])
			continue
		}
		s.bitmap.Read(s.store, square.Quarters())
		s.kernel.Evolve(&s.bitmap, generations)
		s.bitmap.CutCentre(&centres[i])
	}
	s.store.InternAll(centres, results)
}

// takeCentres makes the centre of each of a query's squares its result, with no time passing.
func (s *Stepper) takeCentres(q *notes.Query, level int) {
	squares := q.Squares[:q.Count]
	if level == kernel.Level {
		s.evolve(squares, 0, q.Results[:])
		return
	}
	for i := range squares {
		squares[i] = s.store.MiddleOf(squares[i].Quarters())
	}
	s.store.JoinAll(squares, q.Results[:])
}
