package tile

import "lifeboat/engine/internal/kernel"

// stepCarefully steps tiles that reach outside the grid or may hold dying cells, and returns the tiles that this wakes.
// Each is stepped into a spare block, of which only what is inside the grid is kept.
func (s *Stepper) stepCarefully(r *region, tiles tileSet) (woken tileSet) {
	next := s.now ^ 1
	for slot := range slotsIn(tiles) {
		s.aside[slot] = &s.stepped
		s.kernels[s.now].Step(&s.aside, &r.tables[s.now], 1<<slot)
		if s.agePlanes > 0 && kernel.Age(&s.stepped, s.cellsOf(r, slot), r.agesOf(next, slot), r.agesOf(s.now, slot), s.states) {
			woken |= 1 << slot // ages are no concern of the neighbours
		}
		woken |= r.tables[next][slot].Replace(&s.stepped, s.maskOf(r, slot)).At(slot)
	}
	return woken
}

// agesOf returns the planes of a tile's dying cells: none under a two-state rule.
func (r *region) agesOf(parity, slot int) []kernel.Block {
	planes := len(r.ages) / (2 * tilesAcross * tilesAcross)
	tile := (parity*tilesAcross+slot/kernel.Stride-1)*tilesAcross + slot%kernel.Stride - 1
	return r.ages[tile*planes:][:planes]
}
