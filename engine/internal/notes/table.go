package notes

import (
	"lifeboat/engine/internal/directory"
	"lifeboat/engine/internal/quad"
)

// bytesPerNote is a third of a bucket, in pages that are from one to two thirds full, and a fifth more. That is for the
// room that freed nodes leave in their store, which notes cannot use.
const bytesPerNote = 56

// Table holds a result for each pair of a square and a power, which says that the result is 2^power generations on.
// It is a quad.Cache. Make one with New.
type Table struct {
	pages   directory.Directory[page]
	count   int64
	scratch *page
}

// New returns an empty table.
func New() *Table { return &Table{pages: directory.New[page]()} }

// Clear forgets every note.
func (t *Table) Clear() { *t = *New() }

// Count returns how many notes there are.
func (t *Table) Count() int64 { return t.count }

// Bytes returns about how much memory they take.
func (t *Table) Bytes() int64 { return t.count * bytesPerNote }

// Add notes a square's result. To note it twice does no harm beyond the memory.
func (t *Table) Add(square *quad.Halves, power uint8, result quad.ID) {
	place := placeOf(square)
	t.pages.Page(place.hash).file(place.bucket, square, power, result)
	t.count++
	usage := t.pages.Usage(place.hash)
	if usage.Count++; usage.Count > fullPage {
		t.split(place.hash)
	}
}

func (t *Table) split(hash uint64) {
	if t.scratch == nil {
		t.scratch = new(page)
	}
	lower, usage := t.pages.Page(hash), t.pages.Usage(hash)
	middle := t.pages.Split(hash)
	*t.scratch = *lower
	halves := [2]*page{lower, t.pages.Page(middle)}
	for _, half := range halves {
		*half = page{} // the new one too, since the system maps fresh memory twice if it is read before it is written
	}
	moved := 0
	for i := range t.scratch {
		b := &t.scratch[i]
		for way := range min(b.count, ways) {
			place := placeOf(&b.squares[way])
			upper := (middle - 1 - place.hash) >> 63 // 1 from the middle on, without a branch
			halves[upper].file(place.bucket, &b.squares[way], b.powers[way], b.results[way])
			moved += int(upper)
		}
	}
	usage.Count -= moved
	t.pages.Usage(middle).Count = moved
}
