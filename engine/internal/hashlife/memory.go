package hashlife

import "lifeboat/engine/internal/limit"

// relief is how far the stepper has got in making room.
type relief struct {
	collecting  bool
	keptResults bool // in the collection under way
	fruitless   bool // no step has finished since the last collection
}

// makeRoom collects if the store is over its budget, and reports whether stepping can go on.
//
// It first spares the notes that the pattern's own nodes lead to. If that frees too little, it drops them all.
// Then it shortens the step: by half or, if the last collection led to no finished step either, to its square root.
// It gives up when even one generation does not fit, or the pattern alone nearly fills the budget.
func (s *Stepper) makeRoom(memory int64, stop func() bool) (ready bool, err error) {
	r := &s.relief
	if !r.collecting {
		if s.store.Bytes() <= memory {
			return true, nil
		}
		s.startCollection(!r.fruitless)
	}
	for s.store.Collect(stop) {
		r.collecting = false
		if r.keptResults && s.store.Bytes() > memory/2 {
			s.startCollection(false)
			continue
		}
		stuck := r.fruitless && s.power == 0
		if r.fruitless {
			s.stride = s.power / 2
		} else {
			s.stride = max(s.power-1, 0)
		}
		if r.fruitless = !stuck; stuck || s.store.Bytes() > memory/8*7 {
			return false, limit.ErrMemory
		}
		return true, nil
	}
	return false, nil
}

func (s *Stepper) startCollection(keepResults bool) {
	s.store.StartCollection(keepResults)
	s.relief.collecting, s.relief.keptResults = true, keepResults
}
