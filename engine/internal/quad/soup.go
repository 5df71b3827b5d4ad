package quad

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"lifeboat/engine/geom"
)

// Soup returns a pattern in which each cell of area is alive with the given chance.
func Soup(area geom.Rect, density float64, seed uint64) Pattern {
	s := NewStore()
	random := rand.NewPCG(seed, 0)
	chance := uint32(math.Round(min(max(density, 0), 1) * certain))
	var fill func(at Square) ID
	fill = func(at Square) ID {
		if area.Intersect(at.Rect()).Empty() {
			return Empty
		}
		if at.Level == LeafLevel {
			var l Leaf
			for i := range l {
				l[i] = randomBits(random, chance)
			}
			return s.Intern(&l)
		}
		var ids [4]ID
		for i := range ids {
			ids[i] = fill(at.quarter(i))
		}
		return s.Join(quartersOf(ids))
	}
	level := levelToHold(area, minRootLevel)
	return s.Pattern(Planes{fill(rootSquare(level))}, level).Crop(area)
}

const (
	chanceBits = 12
	certain    = 1 << chanceBits
)

// randomBits returns a word whose bits are each set with a chance out of certain. Going up the chance's binary digits,
// OR with a fair word turns a chance c into (1+c)/2, and AND turns it into c/2.
func randomBits(random *rand.PCG, chance uint32) (word uint64) {
	if chance == certain {
		return ^uint64(0)
	}
	for digit := bits.TrailingZeros32(chance); digit < chanceBits; digit++ {
		if chance>>digit&1 != 0 {
			word |= random.Uint64()
		} else {
			word &= random.Uint64()
		}
	}
	return word
}
