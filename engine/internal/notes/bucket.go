package notes

import "lifeboat/engine/internal/quad"

const (
	ways        = 3
	pageBuckets = 1 << 10
	fullPage    = pageBuckets * ways * 2 / 3

	// overflowed is the count of a full bucket that has passed a note on to the next.
	overflowed = ways + 1
)

// page is an open-addressed hash table. It is never full, so every search ends.
type page [pageBuckets]bucket

// bucket takes 64 bytes, which is one line of the processor's cache.
type bucket struct {
	squares [ways]quad.Halves
	results [ways]quad.ID
	powers  [ways]uint8
	count   uint8
}

// place is where a square is filed: a hash for the directory, and the first bucket to try in that page.
type place struct{ hash, bucket uint64 }

// placeOf spreads squares unevenly, up to twice as densely over some hashes as over others. Pages then split one after
// another rather than all at once, and the table grows in proportion to its notes.
func placeOf(square *quad.Halves) place {
	even := square.Hash() | 1<<31
	return place{even * even >> 32, even}
}

// differences is 0 only if a way holds the note for the given square and power.
func (b *bucket) differences(way int, square quad.Halves, power uint8) uint64 {
	return (b.squares[way].North ^ square.North) | (b.squares[way].South ^ square.South) | uint64(b.powers[way]^power)
}

func (p *page) at(bucket uint64) *bucket { return &p[bucket%pageBuckets] }

// file puts a note in the first bucket with room, from the given one on.
func (p *page) file(from uint64, square *quad.Halves, power uint8, result quad.ID) {
	for ; p.at(from).count >= ways; from++ {
		p.at(from).count = overflowed
	}
	b := p.at(from)
	b.squares[b.count], b.powers[b.count], b.results[b.count] = *square, power, result
	b.count++
}

// findBeyond looks for a note among those that a bucket has passed on.
func (p *page) findBeyond(from uint64, square *quad.Halves, power uint8) (result quad.ID, found bool) {
	for ; p.at(from).count == overflowed; from++ {
		b := p.at(from + 1)
		for way := range ways {
			if b.differences(way, *square, power) == 0 {
				return b.results[way], true
			}
		}
	}
	return quad.Empty, false
}
