package tile

import (
	"math/bits"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/kernel"
	"lifeboat/engine/internal/limit"
	"lifeboat/engine/internal/quad"
	"lifeboat/engine/rule"
)

// Stepper holds a working copy of a pattern as tiles.
type Stepper struct {
	store             *quad.Store
	kernels           [2]*kernel.Kernel // for each parity, which differ under B0
	states, agePlanes int
	bounds            geom.Rect
	seams             []seam
	bounded           bool

	regions  []*region
	byCorner map[geom.Point]*region
	dozing   []*region
	spare    []*region

	now   int             // the parity of the current generation's buffers
	awake [2][]*region    // the regions with tiles to step from each parity
	saved [2]quad.Pattern // each parity as last loaded or interned

	cycle      cycle
	steps      int64      // taken so far
	changedRim []tileSpot // in the step under way
	nearLimit  bool       // a region has touched the end of the plane

	// Room to work in.
	aside                  kernel.Patch
	stepped, scratch, mask kernel.Block
	masked                 geom.Rect // the cells of mask
}

type tileSpot struct {
	region *region
	slot   int
}

// New returns a stepper with no cells, which keeps its snapshots in store.
func New(store *quad.Store, r rule.Rule, g rule.Grid) *Stepper {
	return &Stepper{
		store: store, kernels: [2]*kernel.Kernel{kernel.Compile(r.At(0)), kernel.Compile(r.At(1))},
		states: r.States(), agePlanes: kernel.AgePlanes(r.States()),
		bounds: g.Bounds(), seams: seamsOf(g), bounded: !g.Infinite(), byCorner: map[geom.Point]*region{},
	}
}

const (
	tilesBetweenPolls = 8192
	stepsBetweenFrees = 128
)

// Advance runs up to the given number of generations and returns how many it ran. After the first, it ends early once
// stop returns true.
func (s *Stepper) Advance(generations, memory int64, stop func() bool) (int64, error) {
	work := 0
	for done := int64(0); done < generations; done++ {
		if period := s.cycle.period; period > 0 {
			if done += (generations - done) / period * period; done == generations {
				break
			}
		}
		if len(s.awake[0])+len(s.awake[1]) == 0 {
			s.now ^= int((generations - done) & 1)
			s.freeBlankRegions()
			break
		}
		if s.Bytes() > memory {
			if s.freeBlankRegions(); s.Bytes() > memory {
				return done, limit.ErrMemory
			}
		}
		if s.nearLimit && !limit.HasRoom(s.Bounds()) {
			return done, limit.ErrRange
		}
		if work += 1 + s.step(); work >= tilesBetweenPolls {
			if work = 0; stop() {
				return done + 1, nil
			}
		}
	}
	return generations, nil
}

// step runs one generation and returns the number of tiles it stepped.
func (s *Stepper) step() (work int) {
	now, next := s.now&1, s.now&1^1
	for _, r := range s.awake[now] {
		tiles := r.awake[now]
		r.awake[now] = 0
		work += bits.OnesCount64(uint64(tiles))
		woken := s.kernels[now].Step(&r.tables[next], &r.tables[now], tiles&^r.careful)
		if tiles&r.careful != 0 {
			woken |= s.stepCarefully(r, tiles&r.careful)
		}
		if woken == 0 {
			s.doze(r)
			continue
		}
		r.written(next)
		s.wake(r, woken, next)
	}
	s.awake[now] = s.awake[now][:0]
	s.now = next
	s.mirrorChangedRim()
	if s.bounded {
		s.watchForCycle()
	}
	if s.steps++; s.steps%stepsBetweenFrees == 0 {
		s.freeBlankRegions()
	}
	return work
}

// wake schedules tiles of r and of its ring to be stepped from the given parity.
func (s *Stepper) wake(r *region, tiles tileSet, parity int) {
	s.schedule(r, tiles, parity)
	for ring := tiles &^ ownTiles; ring != 0; {
		i := directionOf[ring.First()]
		d := &directions[i]
		neighbour := r.neighbours[i]
		if neighbour == nil {
			neighbour = s.regionInGrid(d.from(r.corner))
		}
		if neighbour != nil {
			s.schedule(neighbour, tileSet(bits.RotateLeft64(uint64(ring&d.ring), d.shift)), parity)
		}
		ring &^= d.ring
	}
}

func (s *Stepper) schedule(r *region, tiles tileSet, parity int) {
	tiles &= r.inside
	if r.awake[parity] == 0 && tiles != 0 {
		s.awake[parity] = append(s.awake[parity], r)
	}
	r.awake[parity] |= tiles
}
