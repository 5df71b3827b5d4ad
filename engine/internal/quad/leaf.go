package quad

import "math/bits"

// The size of a leaf.
const (
	LeafLevel = 4
	LeafSide  = 1 << LeafLevel
)

// Leaf is a 16x16 bitmap. A row's lowest bit is its leftmost cell. Word i holds rows 2i, 2i+1, 2i+8 and 2i+9, from its
// low bits to its high bits. In that order, a few masks and shifts turn four leaves into a kernel.Bitmap.
type Leaf [4]uint64

func rowPlace(y int) (word, shift int) { return y >> 1 & 3, (y&1 | y>>2&2) * LeafSide }

// Row returns the cells of row y.
func (l *Leaf) Row(y int) uint16 {
	word, shift := rowPlace(y)
	return uint16(l[word] >> shift)
}

// AddRow turns on the given cells of row y.
func (l *Leaf) AddRow(y int, cells uint16) {
	word, shift := rowPlace(y)
	l[word] |= uint64(cells) << shift
}

func (l *Leaf) population() uint64 {
	return uint64(bits.OnesCount64(l[0]) + bits.OnesCount64(l[1]) + bits.OnesCount64(l[2]) + bits.OnesCount64(l[3]))
}

// is takes one branch where == would make a call.
func (l *Leaf) is(other *Leaf) bool {
	return (l[0]^other[0])|(l[1]^other[1])|(l[2]^other[2])|(l[3]^other[3]) == 0
}

func (l *Leaf) hash() uint64 {
	return hashOf(bits.RotateLeft64(mix(l[0], l[1]), 32), bits.RotateLeft64(mix(l[2], l[3]), 32))
}
