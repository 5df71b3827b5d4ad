package tile

import (
	"math/bits"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/kernel"
	"lifeboat/engine/rule"
)

// regionInGrid is regionAt, but returns nil for a region that lies wholly outside the grid.
func (s *Stepper) regionInGrid(corner geom.Point) *region {
	if s.bounds.Intersect(regionRect(corner)).Empty() {
		return nil
	}
	return s.regionAt(corner)
}

// fitToGrid works out how a new region's tiles lie in the grid.
func (s *Stepper) fitToGrid(r *region) {
	surroundings := regionRect(r.corner).Grow(1)
	if s.bounds.Covers(surroundings) {
		r.inside = ownTiles
		return
	}
	s.nearLimit = s.nearLimit || !geom.Everywhere().Covers(surroundings)
	for slot := range len(kernel.Patch{}) {
		tile := r.tileRect(slot)
		if s.bounds.Intersect(tile).Empty() {
			r.beyond |= 1 << slot
		}
		if (ownTiles&^r.beyond)>>slot&1 == 0 {
			continue
		}
		r.inside |= 1 << slot
		if !s.bounds.Covers(tile) {
			r.partial |= 1 << slot
		}
		for _, seam := range s.seams {
			if !seam.From.Intersect(tile).Empty() {
				r.rim |= 1 << slot
			}
		}
	}
}

// maskOf returns the cells of a tile that are in the grid.
func (s *Stepper) maskOf(r *region, slot int) (mask kernel.Block) {
	tile := r.tileRect(slot)
	part := s.bounds.Intersect(tile)
	for y := part.Top; y < part.Bottom(); y++ {
		*mask.Row(int(y - tile.Top)) = uint32((1<<part.Width - 1) << (part.Left - tile.Left))
	}
	return mask
}

// stepEdge steps tiles that reach outside the grid or have ghosts to keep up, and returns the tiles that this wakes.
func (s *Stepper) stepEdge(r *region, tiles tileSet) (woken tileSet) {
	for slot := range slotsIn(tiles) {
		to, from := &r.tables[s.now^1], &r.tables[s.now]
		var seeing tileSet
		if r.partial>>slot&1 != 0 {
			tile, mask := to[slot], s.maskOf(r, slot)
			to[slot] = &s.scratch
			s.kernel.Step(to, from, 1<<slot)
			to[slot] = tile
			seeing = tile.Replace(&s.scratch, &mask).At(slot)
		} else {
			seeing = s.kernel.Step(to, from, 1<<slot)
		}
		woken |= seeing
		// A whole tile has its rim cells on its border, where its neighbours would see them change.
		if r.rim>>slot&1 != 0 && seeing&(r.beyond|r.partial&(1<<slot)) != 0 {
			s.changedRim = append(s.changedRim, tileSpot{r, slot})
		}
	}
	return woken
}

// mirrorChangedRim brings the current generation's ghosts up to date.
func (s *Stepper) mirrorChangedRim() {
	for _, spot := range s.changedRim {
		tile := spot.region.tileRect(spot.slot)
		for i := range s.seams {
			if line := s.seams[i].From.Intersect(tile); !line.Empty() {
				s.mirror(&s.seams[i], line, spot.region.tables[s.now][spot.slot])
			}
		}
	}
	s.changedRim = s.changedRim[:0]
}

// mirror copies a line of a tile's cells along a seam. The ghosts may span two tiles.
func (s *Stepper) mirror(seam *rule.Seam, line geom.Rect, from *kernel.Block) {
	length := int(max(line.Width, line.Height))
	cells := readLine(from, line)
	at := seam.Image(geom.Point{X: line.Left, Y: line.Top})
	if seam.Step.X+seam.Step.Y < 0 {
		cells = bits.Reverse32(cells) >> (kernel.Side - length)
		at = seam.Image(geom.Point{X: line.Right() - 1, Y: line.Bottom() - 1})
	}
	for length > 0 {
		part := geom.Rect{Left: at.X, Top: at.Y, Width: 1, Height: 1}
		var n int
		if seam.Step.X != 0 {
			n = min(length, kernel.Side-int(at.X&(kernel.Side-1)))
			part.Width, at.X = int64(n), at.X+int64(n)
		} else {
			n = min(length, kernel.Side-int(at.Y&(kernel.Side-1)))
			part.Height, at.Y = int64(n), at.Y+int64(n)
		}
		s.setGhosts(part, cells&(1<<n-1))
		cells, length = cells>>n, length-n
	}
}

func (s *Stepper) setGhosts(line geom.Rect, cells uint32) {
	at := geom.Point{X: line.Left, Y: line.Top}
	r := s.regionAt(at)
	slot := r.slotOf(at)
	tile := r.tables[s.now][slot]
	x, y := uint(at.X)%kernel.Side, uint(at.Y)%kernel.Side
	wrong := readLine(tile, line) ^ cells
	var changes kernel.Changes
	if line.Height == 1 {
		changes = tile.FlipInRow(y, wrong<<x)
	} else {
		changes = tile.FlipInColumn(x, wrong<<y)
	}
	s.wake(r, changes.At(slot), s.now)
	s.doze(r)
}

// readLine returns the cells of a row or column within a tile, the first lowest.
func readLine(tile *kernel.Block, line geom.Rect) (cells uint32) {
	x, y := uint(line.Left)%kernel.Side, int(uint(line.Top)%kernel.Side)
	if line.Height == 1 {
		return *tile.Row(y) >> x & (1<<line.Width - 1)
	}
	return tile.Column(x) >> y & (1<<line.Height - 1)
}
