package hashlife

import (
	"lifeboat/engine/internal/notes"
	"lifeboat/engine/internal/quad"
)

// A square is covered by nine parts of half its side. Four are its quarters, and the other five lie between those.
const (
	between  = 5
	quarters = 4
)

// batchSize leaves room in a query for all nine parts of every square.
const batchSize = notes.MaxSquares / (between + quarters)

// batch is a few squares of one level, whose successors are computed side by side so that their lookups wait for memory
// together. Its methods are the stages of that, in order.
type batch struct {
	count   int
	squares [batchSize]quad.Halves
	places  [notes.MaxSquares + 1]uint8 // among those, of each square of the query that they were gathered from

	likelyPlaces [1 << 8]uint8 // of the last square with each low byte of hash, which finds nearly all that repeat

	// parts asks about the level below. In the end its first results are the successors of the squares.
	parts notes.Query

	// The quarters are nodes, and most have their successors in them. The others are asked about, after all the parts
	// between, and until then their own IDs stand in corners.
	corners [batchSize][quarters]quad.ID
	asked   [batchSize * quarters]uint8 // indices into all the corners
}

// gather takes in as many of a query's missing squares as fit, less repeats, and returns how many of the list that covers.
func (b *batch) gather(q *notes.Query, missing []uint8) (covered int) {
	count := 0
	for ; covered < len(missing) && count < batchSize; covered++ {
		square := q.Squares[missing[covered]]
		place := &b.likelyPlaces[uint8(square.Hash())]
		if int(*place) >= count || !b.squares[*place].Is(square) {
			b.squares[count], *place = square, uint8(count)
			count++
		}
		b.places[missing[covered]] = *place
	}
	b.count = count
	return covered
}

// askAboutParts lists the parts of each square, less the quarters whose results have the given stamp.
func (b *batch) askAboutParts(store *quad.Store, stamp uint32) {
	store.Node(quad.Empty).Stamp = stamp // it is a node of every level
	first, asked := between*b.count, 0
	for i := range b.squares[:b.count] {
		q, parts, corners := b.squares[i].Quarters(), (*[between]quad.Halves)(b.parts.Squares[between*i:]), &b.corners[i]
		nw, ne, sw, se := store.Node(q.NW), store.Node(q.NE), store.Node(q.SW), store.Node(q.SE)
		upper, lower := quad.Between(nw.South, ne.South), quad.Between(sw.North, se.North)
		parts[north] = halves(quad.Between(nw.North, ne.North), upper)
		parts[west] = halves(nw.South, sw.North)
		parts[middle] = halves(upper, lower)
		parts[east] = halves(ne.South, se.North)
		parts[south] = halves(lower, quad.Between(sw.South, se.South))
		corners[0], corners[1], corners[2], corners[3] = nw.Result, ne.Result, sw.Result, se.Result
		if (nw.Stamp^stamp)|(ne.Stamp^stamp)|(sw.Stamp^stamp)|(se.Stamp^stamp) == 0 {
			continue
		}
		for corner, id := range q.List() {
			if n := store.Node(id); n.Stamp != stamp {
				b.parts.Squares[first+asked], b.asked[asked], corners[corner] = n.Halves, uint8(quarters*i+corner), id
				asked++
			}
		}
	}
	b.parts.Count = uint8(first + asked)
}

// The parts between the quarters.
const (
	north = iota
	west
	middle
	east
	south
)

// takeCorners writes the results of the quarters that were asked about into their nodes, and into corners.
func (b *batch) takeCorners(store *quad.Store, stamp uint32) {
	for i, result := range b.parts.Results[between*b.count : b.parts.Count] {
		corner := &b.corners[b.asked[i]/quarters][b.asked[i]%quarters]
		n := store.Node(*corner)
		n.Result, n.Stamp, *corner = result, stamp, result
	}
}

// askAboutResults lists, for each square, the four overlapping squares that the results of its nine parts make up.
func (b *batch) askAboutResults() {
	for i := range b.corners[:b.count] {
		results, corners := (*[between]quad.ID)(b.parts.Results[between*i:]), &b.corners[i]
		left, right := quad.Pair(results[west], results[middle]), quad.Pair(results[middle], results[east])
		parts := (*[quarters]quad.Halves)(b.parts.Squares[quarters*i:])
		parts[0] = halves(quad.Pair(corners[0], results[north]), left)
		parts[1] = halves(quad.Pair(results[north], corners[1]), right)
		parts[2] = halves(left, quad.Pair(corners[2], results[south]))
		parts[3] = halves(right, quad.Pair(results[south], corners[3]))
	}
	b.parts.Count = uint8(quarters * b.count)
}

// join makes each square's successor out of the results of those four.
func (b *batch) join(store *quad.Store) {
	successors := b.parts.Squares[:b.count]
	for i := range successors {
		results := (*[quarters]quad.ID)(b.parts.Results[quarters*i:])
		successors[i] = halves(quad.Pair(results[0], results[1]), quad.Pair(results[2], results[3]))
	}
	store.JoinAll(successors, b.parts.Results[:])
}

// answer notes the successors, and writes them into the query that the squares were gathered from.
func (b *batch) answer(table *notes.Table, power uint8, q *notes.Query, covered []uint8) {
	for i := range b.squares[:b.count] {
		table.Add(&b.squares[i], power, b.parts.Results[i])
	}
	for _, i := range covered {
		q.Results[i] = b.parts.Results[b.places[i]]
	}
}

func halves(north, south uint64) quad.Halves { return quad.Halves{North: north, South: south} }
