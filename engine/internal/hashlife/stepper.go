package hashlife

import (
	"math/big"
	"math/bits"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/kernel"
	"lifeboat/engine/internal/limit"
	"lifeboat/engine/internal/notes"
	"lifeboat/engine/internal/quad"
	"lifeboat/engine/internal/raster"
	"lifeboat/engine/rule"
)

const (
	// firstStride is the smallest step that uses the kernel's eight generations and both halves above them.
	firstStride       = 4
	notesBetweenPolls = 512
	bitsLag           = 2
)

// Stepper advances a pattern on the infinite plane.
type Stepper struct {
	store   *quad.Store
	notes   *notes.Table
	kernel  *kernel.Kernel // for two states under a Plain rule
	bytes   *byteTree      // for any other rule
	lag     int            // a node of level n decides 2^(n-lag) generations
	stamps  uint32         // the first of the values of Node.Stamp that belong to this stepper
	pattern quad.Pattern   // a tree of bytes, if there is a byteTree

	stride     int   // the next step is at most 2^stride generations
	stepBytes  int64 // the memory that attempts at the next step have taken
	holdStride bool
	room       roomMaking

	// The rest describes the step under way.
	power     int // the step is 2^power generations
	brokenOff bool
	untilPoll int // the notes to make before stop is asked again, so that every attempt makes some
	stop      func() bool
	batches   []*batch // one for each level, from the kernel's up
	bitmap    kernel.Bitmap
	centres   [quarters * batchSize]quad.Leaf
}

// New returns a stepper with no cells, which works in store. R reaches one cell, has no B0 and passes its Check.
func New(store *quad.Store, r rule.Rule) *Stepper {
	s := &Stepper{store: store, notes: notes.New(), lag: bitsLag, stamps: store.NewStamps(), stride: firstStride}
	if onBits(r) {
		s.kernel = kernel.Compile(r)
	} else {
		k, _ := r.Family().NewKernel() // Check has made one already
		s.bytes, s.lag = newByteTree(store, k), bitsLag+magnification
	}
	return s
}

func onBits(r rule.Rule) bool { return r.Plain() && r.States() == 2 }

// Scale returns how many times larger a pattern is in the tree under r. A step costs as much as one that many times as
// long would in two states.
func Scale(r rule.Rule) int64 {
	if onBits(r) {
		return 1
	}
	return 1 << magnification
}

// Load makes p, which is in the stepper's store, the current generation. It goes back to short steps, since long ones
// that suited the last pattern may never finish for this one.
func (s *Stepper) Load(p quad.Pattern, _, _ int64) error {
	if s.bytes != nil {
		p = s.bytes.encode(p)
	}
	s.pattern, s.stride, s.stepBytes = p, firstStride, 0
	return nil
}

// HoldStride keeps the steps from growing longer, or lets them grow again.
func (s *Stepper) HoldStride(hold bool) { s.holdStride = hold }

// Underway returns the generations in the step that was broken off, or 0 if the last one finished.
func (s *Stepper) Underway() int64 {
	if !s.brokenOff {
		return 0
	}
	return 1 << s.power
}

// Learnt returns how many squares have been met since the last collection, and how many of those are leaves.
func (s *Stepper) Learnt() (squares, leaves int64) {
	leaves = s.store.Leaves()
	return s.notes.Count() + leaves, leaves
}

// Snapshot returns the current generation.
func (s *Stepper) Snapshot() quad.Pattern {
	if s.bytes != nil {
		return s.bytes.decode(s.pattern)
	}
	return s.pattern
}

// Population returns the number of cells that are not dead.
func (s *Stepper) Population() *big.Int { return s.Snapshot().Population() }

// Bounds returns the smallest rectangle that holds every cell.
func (s *Stepper) Bounds() geom.Rect { return s.Snapshot().Bounds() }

// Draw adds the current generation to a canvas.
func (s *Stepper) Draw(c *raster.Canvas) { s.Snapshot().Draw(c) }

// Advance takes one step of up to the given number of generations, and returns how many it ran. That is none if stop
// returns true first. The whole store is kept within the given memory.
func (s *Stepper) Advance(generations, memory int64, stop func() bool) (int64, error) {
	for !s.pattern.Empty() {
		if ready, err := s.makeRoom(memory, stop); !ready {
			return 0, err
		}
		// Small steps go first, so that every step ends a multiple of its length from the target. Squares then recur in
		// the same phases from one step to the next.
		s.power = min(s.stride, bits.TrailingZeros64(uint64(generations)))
		// A step that takes over half the budget would likely lose its own notes to a collection.
		before := s.store.Bytes()
		ceiling := min(memory, before+memory/2-s.stepBytes)
		next, onPlane := s.step(func() bool { return s.store.Bytes() > ceiling || stop() })
		s.stepBytes += s.store.Bytes() - before
		switch {
		case s.brokenOff && s.stepBytes > memory/2 && s.power > 0:
			s.stride, s.stepBytes = s.power/2, 0
		case s.brokenOff && s.store.Bytes() > ceiling:
			s.stepBytes = 0
		case s.brokenOff:
			return 0, nil
		case !onPlane && s.power == 0:
			return 0, limit.ErrRange
		case !onPlane:
			s.stride = s.power - 1
		default:
			if s.power == s.stride && s.stepBytes < memory/8 && !s.holdStride {
				s.stride++
			}
			s.pattern, s.stepBytes, s.room.noStepSince = next, 0, false
			return 1 << s.power, nil
		}
	}
	return generations, nil
}

// step returns the pattern 2^s.power generations on, unless it is broken off or that leaves the plane.
func (s *Stepper) step(stop func() bool) (next quad.Pattern, onPlane bool) {
	// The cells fill at most the middle quarter of the root's width, so they cannot outgrow its centre.
	level := max(s.pattern.Level()+2, s.power+s.lag+1)
	s.stop, s.brokenOff, s.untilPoll = stop, false, notesBetweenPolls
	root := s.successor(s.pattern.Roots(level)[0], level)
	if s.brokenOff {
		return quad.Pattern{}, false
	}
	next = s.store.Pattern(quad.Planes{root}, level-1)
	return next, next.Level() <= quad.MaxLevel+s.lag-bitsLag
}

func (s *Stepper) mustBreakOff() bool {
	s.brokenOff, s.untilPoll = s.stop(), notesBetweenPolls
	return s.brokenOff
}
