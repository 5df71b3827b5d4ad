package quad

import (
	"math/bits"

	"lifeboat/engine/geom"
)

const (
	patchLevel = 6
	patchSide  = 1 << patchLevel

	// maxOpenPatches bounds the memory spent on cells that are not in the tree yet.
	maxOpenPatches = 1 << 14
)

// patch is one plane of a square, a word a row.
type patch [patchSide]uint64

// Builder gathers cells, in any order, into a Pattern with a Store of its own.
type Builder struct {
	store *Store
	built Pattern
	open  map[geom.Point]*[MaxPlanes]*patch

	lastCorner geom.Point
	last       *[MaxPlanes]*patch
}

// NewBuilder returns a Builder with no cells.
func NewBuilder() *Builder {
	return &Builder{store: NewStore(), open: map[geom.Point]*[MaxPlanes]*patch{}}
}

// AddRun gives a state, not 0, to length cells from (x, y) rightwards. They must lie on the plane, and no cell may be
// given two different states.
func (b *Builder) AddRun(x, y, length int64, state uint8) {
	planeBits := max(uint(state-1)<<1, 1)
	for length > 0 {
		offset := x & (patchSide - 1)
		n := min(length, patchSide-offset)
		if corner := (geom.Point{X: x - offset, Y: y &^ (patchSide - 1)}); b.last == nil || corner != b.lastCorner {
			b.moveTo(corner)
		}
		for left := planeBits; left != 0; left &= left - 1 {
			plane := bits.TrailingZeros(left)
			if b.last[plane] == nil {
				b.last[plane] = new(patch)
			}
			b.last[plane][y&(patchSide-1)] |= ^uint64(0) >> (patchSide - n) << offset
		}
		x, length = x+n, length-n
	}
}

func (b *Builder) moveTo(corner geom.Point) {
	planes := b.open[corner]
	if planes == nil {
		if len(b.open) == maxOpenPatches {
			b.Pattern()
		}
		planes = new([MaxPlanes]*patch)
		b.open[corner] = planes
	}
	b.lastCorner, b.last = corner, planes
}

// Bytes returns about how much memory the cells so far take.
func (b *Builder) Bytes() int64 { return b.store.Bytes() }

// Pattern returns the cells so far.
func (b *Builder) Pattern() Pattern {
	pieces := make([]Piece, 0, len(b.open))
	for corner, planes := range b.open {
		piece := Piece{Corner: corner}
		for i, p := range planes {
			if p != nil {
				piece.Planes[i] = b.store.internPatch(p, Square{Level: patchLevel})
			}
		}
		pieces = append(pieces, piece)
	}
	clear(b.open)
	b.last = nil
	b.built = b.built.With(b.store.Assemble(pieces, patchLevel))
	return b.built
}

func (s *Store) internPatch(p *patch, at Square) ID {
	if at.Level == LeafLevel {
		var l Leaf
		for y, row := range p[at.Y : at.Y+LeafSide] {
			l.AddRow(y, uint16(row>>uint(at.X)))
		}
		return s.Intern(&l)
	}
	var ids [4]ID
	for i := range ids {
		ids[i] = s.internPatch(p, at.quarter(i))
	}
	return s.Join(quartersOf(ids))
}
