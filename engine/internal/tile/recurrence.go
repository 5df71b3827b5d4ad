package tile

import (
	"math/bits"

	"lifeboat/engine/internal/kernel"
)

const (
	probeInterval  = 8   // generations between looks, which is a whole sweep
	probePatience  = 256 // generations that a tile has to come back in
	regionsToProbe = 16  // with fewer awake, looking would cost too much beside stepping
)

// recurrence samples the awake tiles, to tell oscillators from chaos.
type recurrence struct {
	probes     [32]probe
	sinceProbe int
	picks      uint64 // scrambled to pick the next tile
}

// A probe waits for one tile to look as it did, and then moves on to another.
type probe struct {
	tileSpot
	cells          kernel.Bitmap
	waited, weight int
	last           struct{ weight, recurred int } // the outcome for the tile before; recurred is weight or 0
}

// Busy reports whether enough is awake for Recurring to be kept up to date.
func (s *Stepper) Busy() bool { return len(s.awake[s.now]) >= regionsToProbe }

// Recurring reports whether nearly all the work of late has been on tiles that soon came back to the same cells.
func (s *Stepper) Recurring() bool {
	weight, recurred := 0, 0
	for i := range s.recurrence.probes {
		last := s.recurrence.probes[i].last
		if last.weight == 0 {
			return false
		}
		weight, recurred = weight+last.weight, recurred+last.recurred
	}
	return recurred*8 >= weight*7
}

func (s *Stepper) probeTiles(generations int) {
	c, awake := &s.recurrence, s.awake[s.now]
	if c.sinceProbe += generations; c.sinceProbe < probeInterval || !s.Busy() || !s.air.open {
		return
	}
	for i := range c.probes {
		p := &c.probes[i]
		if p.waited += c.sinceProbe; p.region != nil {
			switch {
			case p.region.tables[s.now][p.slot].Equal(&p.cells):
				p.last.weight, p.last.recurred = p.weight, p.weight
			case p.waited >= probePatience:
				p.last.weight, p.last.recurred = p.weight, 0
			default:
				continue
			}
		}
		const goldenRatio = 0x9e3779b97f4a7c15
		c.picks += goldenRatio
		r := awake[c.picks>>32*uint64(len(awake))>>32]
		turn := int(c.picks >> 20 & 63)
		slot := (tileSet(bits.RotateLeft64(uint64(r.awake[s.now]), -turn)).First() + turn) & 63
		// Regions are picked alike, so a tile stands for all that are awake in its own.
		p.tileSpot, p.cells, p.waited, p.weight = tileSpot{r, slot}, *r.tables[s.now][slot], 0, bits.OnesCount64(uint64(r.awake[s.now]))
	}
	c.sinceProbe = 0
}
