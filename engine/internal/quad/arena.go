package quad

import "math/bits"

const (
	chunkBits     = 11
	chunkSize     = 1 << chunkBits
	wordsPerChunk = chunkSize / 64
)

// arena hands out numbered slots that never move. Slot 0 is never handed out.
type arena[T any] struct {
	chunks []*[chunkSize]T // nil where a collection left nothing, so that Go can use the memory for something else
	kept   bitset          // the slots that survived the last collection
	count  int             // slots in use

	// Slots are handed out in rising order, 64 at a time, which keeps nodes made together close together.
	nextWord int    // the next group of 64 slots to look in
	free     uint64 // a bit for each slot not yet handed out, among the 64 of word nextWord-1
}

func (a *arena[T]) init() {
	a.chunks = append(a.chunks, new([chunkSize]T))
	a.keepOnly(a.newMarks())
}

func (a *arena[T]) at(i uint32) *T { return &a.chunks[i>>chunkBits][i%chunkSize] }

func (a *arena[T]) take() uint32 {
	if a.free == 0 {
		a.findFree()
	}
	slot := (a.nextWord-1)*64 + bits.TrailingZeros64(a.free)
	a.free &= a.free - 1
	a.count++
	return uint32(slot)
}

func (a *arena[T]) findFree() {
	for ; a.free == 0; a.nextWord++ {
		chunk := a.nextWord / wordsPerChunk
		if chunk == len(a.chunks) {
			a.chunks = append(a.chunks, nil)
		}
		if a.chunks[chunk] == nil {
			a.chunks[chunk] = new([chunkSize]T)
		}
		if a.free = ^uint64(0); a.nextWord < len(a.kept) {
			a.free = ^a.kept[a.nextWord]
		}
	}
}

func (a *arena[T]) capacity() int { return len(a.chunks) * chunkSize }

// newMarks returns a set with room for every slot, in which only slot 0 is marked.
func (a *arena[T]) newMarks() bitset {
	marks := make(bitset, a.capacity()/64)
	marks.add(0)
	return marks
}

// keepOnly frees every slot that is not marked.
func (a *arena[T]) keepOnly(marks bitset) {
	a.kept, a.nextWord, a.free, a.count = marks, 0, 0, -1
	for chunk := range a.chunks {
		used := marks[chunk*wordsPerChunk:][:wordsPerChunk].count()
		if a.count += used; used == 0 {
			a.chunks[chunk] = nil
		}
	}
}

type bitset []uint64

func (b bitset) has(i uint32) bool { return b[i/64]>>(i%64)&1 != 0 }
func (b bitset) add(i uint32)      { b[i/64] |= 1 << (i % 64) }

func (b bitset) count() (n int) {
	for _, word := range b {
		n += bits.OnesCount64(word)
	}
	return n
}
