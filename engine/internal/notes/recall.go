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
	listed := 0
	for i := range int(q.Count) {
		q.Results[i], q.missing[listed] = quad.Empty, uint8(i)
		listed += nonZero(q.Squares[i].North | q.Squares[i].South)
	}
	unmatched := 0
	for from := 0; from < listed; from += groupSize {
		unmatched = t.matchGroup(q, q.missing[from:min(from+groupSize, listed)], power, unmatched)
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

// matchGroup looks for a group of squares in their first buckets, and lists those that are not there after the missing
// so far. It returns how many that makes.
func (t *Table) matchGroup(q *Query, group []uint8, power uint8, missing int) int {
	var buckets [groupSize]*bucket // on the stack, where a pointer needs no write barrier
	for member, i := range group {
		place := placeOf(&q.Squares[i])
		buckets[member] = t.pages.Page(place.hash).at(place.bucket)
	}
	// This loop takes the waits for memory. The less else it does, the more of them the processor has in view at once.
	for member, i := range group {
		q.counts[i] = buckets[member].count
	}
	// Which way matches cannot be foreseen, so this one is written to compile without branches.
	for member, i := range group {
		b, square, way := buckets[member], q.Squares[i], 0
		if b.differences(1, square, power) == 0 {
			way = 1
		}
		if b.differences(2, square, power) == 0 {
			way = 2
		}
		q.Results[i], q.missing[missing] = b.results[way], i
		missing += nonZero(b.differences(way, square, power))
	}
	return missing
}

// nonZero returns 1 or 0, without a branch.
func nonZero(word uint64) int { return int((word | -word) >> 63) }
