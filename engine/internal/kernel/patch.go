package kernel

import "math/bits"

// Stride is the distance between rows of slots.
const Stride = 8

// Patch is four by four blocks and the ring of blocks around them, in six rows of Stride slots.
type Patch [6 * Stride]*Block

// Slots is a set of a Patch's slots, a bit each.
type Slots uint64

// First returns the lowest slot in the set.
func (s Slots) First() int { return bits.TrailingZeros64(uint64(s)) }

// Corner is the slot of a Patch's top-left block, inside the ring.
const Corner = Stride + 1

// window is a block and its eight neighbours: three rows of three slots, cut from a Patch.
type window [southEast + 1]*Block

const (
	northWest, north, northEast = 0, 1, 2
	west, centre, east          = Stride, Stride + 1, Stride + 2
	southWest, south, southEast = 2 * Stride, 2*Stride + 1, 2*Stride + 2
)

func (p *Patch) around(slot int) *window { return (*window)(p[slot-centre:]) }

// Changes tells which of the nine blocks in and around a block can see a change in it. It is 0 if nothing changed.
type Changes uint64

// Everything is the Changes of a block that may have changed anywhere.
const Everything Changes = 7 | 7<<Stride | 7<<(2*Stride)

// At returns the slots that can see the changes of the block in the given slot.
func (c Changes) At(slot int) Slots { return Slots(c) << (uint(slot-centre) & 63) }

// changesIn takes the changed cells of the top row, of all rows together, and of the bottom row. To save time, a
// corner counts as changed when both of its sides have.
func changesIn(top, all, bottom uint64) Changes {
	const anyCell = 1<<Side - 1 // added to a row, it carries unless the row is empty
	columns := all&1 | (all+anyCell)>>Side<<1 | all>>(Side-1)<<2
	return Changes(columns * ((top+anyCell)>>Side | 1<<Stride | (bottom+anyCell)>>Side<<(2*Stride)))
}
