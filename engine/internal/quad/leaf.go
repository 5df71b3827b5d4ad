package quad

import "math/bits"

// The size of a leaf.
const (
	LeafLevel = 4
	LeafSide  = 1 << LeafLevel
)

// Leaf is a 16x16 bitmap. Word i holds rows 4i to 4i+3, the first lowest; a row's lowest bit is its leftmost cell.
type Leaf [4]uint64

func rowPlace(y int) (word, shift int) { return y >> 2 & 3, y & 3 * LeafSide }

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
