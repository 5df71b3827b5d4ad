package tile

import "lifeboat/engine/internal/kernel"

// stepCarefully steps tiles that need more than the kernel: they reach outside the grid, have ghosts to keep up, or
// may hold dying cells. It returns the tiles that this wakes.
func (s *Stepper) stepCarefully(r *region, tiles tileSet) (woken tileSet) {
	for slot := range slotsIn(tiles) {
		var seeing tileSet
		if r.partial>>slot&1 != 0 || s.agePlanes > 0 {
			seeing = s.stepAside(r, slot)
		} else {
			seeing = s.kernels[s.now].Step(&r.tables[s.now^1], &r.tables[s.now], 1<<slot)
		}
		woken |= seeing
		// A whole tile has its rim cells on its border, where its neighbours would see them change.
		if r.rim>>slot&1 != 0 && seeing&(r.beyond|r.partial&(1<<slot)) != 0 {
			s.changedRim = append(s.changedRim, tileSpot{r, slot})
		}
	}
	return woken
}

// stepAside steps a tile into a spare block, and keeps only what is inside the grid.
func (s *Stepper) stepAside(r *region, slot int) (seeing tileSet) {
	next := s.now ^ 1
	s.aside[slot] = &s.stepped
	s.kernels[s.now].Step(&s.aside, &r.tables[s.now], 1<<slot)
	if s.agePlanes > 0 && kernel.Age(&s.stepped, s.cellsOf(r, slot), r.agesOf(next, slot), r.agesOf(s.now, slot), s.states) {
		seeing = 1 << slot // ages are no concern of the neighbours
	}
	return seeing | r.tables[next][slot].Replace(&s.stepped, s.maskOf(r, slot)).At(slot)
}

// agesOf returns the planes of a tile's dying cells: none under a two-state rule.
func (r *region) agesOf(parity, slot int) []kernel.Block {
	planes := len(r.ages) / (2 * tilesAcross * tilesAcross)
	tile := (parity*tilesAcross+slot/kernel.Stride-1)*tilesAcross + slot%kernel.Stride - 1
	return r.ages[tile*planes:][:planes]
}
