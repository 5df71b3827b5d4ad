package notes

import "lifeboat/engine/internal/quad"

// MaxSquares is the most that a Query can ask about.
const MaxSquares = 1<<8 - 1

// groupSize is how many buckets are fetched at once. Most queries have fewer squares.
const groupSize = 64

// Query is a list of squares and their results.
type Query struct {
	Count   uint8
	Squares [MaxSquares + 1]quad.Halves
	Results [MaxSquares + 1]quad.ID

	missing [MaxSquares + 1]uint8
	counts  [MaxSquares + 1]uint8 // of each square's first bucket
}

// Recall fills in the results that have been noted, and returns the indices of the others in rising order. That list is
// good until q is used again. The empty square needs no note: its result is empty.
func (t *Table) Recall(q *Query, power uint8) (missing []uint8) {
	unmatched := 0
	for from := 0; from < int(q.Count); from += groupSize {
		unmatched = t.matchGroup(q, from, power, unmatched)
	}
	kept := 0
	for _, i := range q.missing[:unmatched] {
		found := false
		if q.counts[i] == overflowed {
			place := placeOf(&q.Squares[i])
			q.Results[i], found = t.pages.Page(place.hash).findBeyond(place.bucket, &q.Squares[i], power)
		}
		if !found {
			q.missing[kept] = i
			kept++
		}
	}
	return q.missing[:kept]
}

// matchGroup looks for a group of squares in their first buckets, and adds those that are not there to the missing.
// It returns how many are missing so far.
func (t *Table) matchGroup(q *Query, from int, power uint8, missing int) int {
	var buckets [groupSize]*bucket // on the stack, where a pointer needs no write barrier
	count := min(groupSize, int(q.Count)-from)
	for i := range count {
		place := placeOf(&q.Squares[from+i])
		buckets[i] = t.pages.Page(place.hash).at(place.bucket)
	}
	// This loop takes the waits for memory. The less else it does, the more of them the processor has in view at once.
	counts := q.counts[from:]
	for i := range count {
		counts[i] = buckets[i].count
	}
	// Which way matches cannot be foreseen, so this one is written to compile without branches.
	for i := range count {
		b, square, way := buckets[i], q.Squares[from+i], 0
		if b.differences(1, square, power) == 0 {
			way = 1
		}
		if b.differences(2, square, power) == 0 {
			way = 2
		}
		result, differences := b.results[way], b.differences(way, square, power)
		if square.North|square.South == 0 {
			result, differences = quad.Empty, 0
		}
		q.Results[from+i], q.missing[missing] = result, uint8(from+i)
		missing += int((differences | -differences) >> 63)
	}
	return missing
}
