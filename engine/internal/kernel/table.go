package kernel

import (
	"math/bits"
	"slices"

	"lifeboat/engine/rule"
)

// table runs any rule at all, in plain 64-bit words, two rows to a word. For each neighbour count that matters it takes
// the cells that have that count, and then adds or removes the arrangements that are exceptions. Given the count, an
// arrangement is known by its live cells or by its dead ones, whichever are fewer: at most four.
type table struct {
	cases                    []countCase
	corners, slantingCorners uint64 // all ones if the north-west and south-east, or the other two, are neighbours

	// The block's rows as each cell sees them, with the rows above and below at either end.
	west, self, east          [words + 2*wordsPerRow]uint64
	ones, twos, fours, eights plane
	exceptions, next          plane
}

const (
	words       = Side / 2
	wordsPerRow = 2 // from a row to the next, since rows are interleaved
)

type plane = [words]uint64

// countCase is the part of a rule for one count and one state, or both.
type countCase struct {
	digits      [4]uint64 // all ones for each binary digit of the count that is 0
	alive, dead uint64    // all ones if it applies to that state
	usually     uint64    // all ones if a cell lives unless it is an exception
	byDeadCells bool
	exceptions  [][4]*plane
}

func allOnesIf(condition bool) uint64 {
	if condition {
		return ^uint64(0)
	}
	return 0
}

func newTable(r rule.Rule) *table {
	n := r.Neighbourhood()
	t := &table{corners: allOnesIf(n != rule.VonNeumann), slantingCorners: allOnesIf(n == rule.Moore)}
	for count := range n.Size() + 1 {
		born, unborn := arrangements(r, count, 0)
		surviving, dying := arrangements(r, count, rule.Centre)
		if slices.Equal(born, surviving) {
			t.addCase(n, count, born, unborn, true, true)
		} else {
			t.addCase(n, count, born, unborn, false, true)
			t.addCase(n, count, surviving, dying, true, false)
		}
	}
	return t
}

// arrangements sorts the ways to have count neighbours by their outcome.
func arrangements(r rule.Rule, count int, centre rule.Block) (living, others []rule.Block) {
	for b := range rule.Block(1 << 9) {
		switch {
		case b&^r.Neighbourhood().Cells() != 0 || r.Neighbourhood().Count(b) != count:
		case r.Lives(b | centre):
			living = append(living, b)
		default:
			others = append(others, b)
		}
	}
	return living, others
}

func (t *table) addCase(n rule.Neighbourhood, count int, living, others []rule.Block, alive, dead bool) {
	if len(living) == 0 {
		return
	}
	c := countCase{alive: allOnesIf(alive), dead: allOnesIf(dead), byDeadCells: 2*count > n.Size()}
	for digit := range c.digits {
		c.digits[digit] = allOnesIf(count>>digit&1 == 0)
	}
	exceptions := living
	if len(others) < len(living) {
		exceptions, c.usually = others, allOnesIf(true)
	}
	for _, b := range exceptions {
		if c.byDeadCells {
			b ^= n.Cells()
		}
		var cells [4]*plane
		for i := range cells {
			cells[i] = t.neighbour(8 - bits.TrailingZeros16(uint16(b)))
			if rest := b & (b - 1); rest != 0 { // with fewer than four, the last is repeated
				b = rest
			}
		}
		c.exceptions = append(c.exceptions, cells)
	}
	t.cases = append(t.cases, c)
}

// neighbour returns the i-th cell, in reading order, of each cell's 3x3 square.
func (t *table) neighbour(i int) *plane {
	column := [...]*[len(t.self)]uint64{&t.west, &t.self, &t.east}[i%3]
	return (*plane)(column[i/3*wordsPerRow:])
}

func (t *table) step(dst *Block, w *window) Changes {
	t.gather(w)
	t.count()
	t.next = plane{}
	for i := range t.cases {
		t.apply(&t.cases[i])
	}
	var all uint64
	top, bottom := dst[0]^uint32(t.next[0]), dst[Side-1]^uint32(t.next[words-1]>>Side)
	swap := func(i int) {
		all |= dst.word(2*i) ^ t.next[i]
		dst[2*i], dst[2*i+1] = uint32(t.next[i]), uint32(t.next[i]>>Side)
	}
	for i := 0; i < words; i += 4 {
		swap(i)
		swap(i + 1)
		swap(i + 2)
		swap(i + 3)
	}
	return changesIn(uint64(top), uint64(uint32(all|all>>Side)), uint64(bottom))
}

func (b *Block) word(i int) uint64 { return uint64(b[i]) | uint64(b[i+1])<<Side }

func (t *table) gather(around *window) {
	const firstCells, lastCells = 1<<Side | 1, 1<<63 | 1<<(Side-1)
	put := func(i int, west, self, east uint64) {
		t.west[i] = self<<1&^firstCells | west>>(Side-1)&firstCells
		t.self[i] = self
		t.east[i] = self>>1&^lastCells | east<<(Side-1)&lastCells
	}
	w, c, e := around[west], around[centre], around[east]
	for i := 0; i < Side; i += 4 {
		put(wordsPerRow+i/2, w.word(i), c.word(i), e.word(i))
		put(wordsPerRow+i/2+1, w.word(i+2), c.word(i+2), e.word(i+2))
	}
	// Rows -1, 7, 15 and 23, and then rows 8, 16, 24 and 32.
	above := func(at int) uint64 { return uint64(around[at-Stride][Side-1]) | uint64(around[at][Side-4])<<Side }
	below := func(at int) uint64 { return uint64(around[at][3]) | uint64(around[at+Stride][0])<<Side }
	put(0, above(west), above(centre), above(east))
	put(1, w.word(Side-3), c.word(Side-3), e.word(Side-3))
	put(wordsPerRow+words, w.word(1), c.word(1), e.word(1))
	put(wordsPerRow+words+1, below(west), below(centre), below(east))
}

func addWords(a, b, c uint64) (ones, twos uint64) { return a ^ b ^ c, a&b | (a^b)&c }

func (t *table) count() {
	const here, below = wordsPerRow, 2 * wordsPerRow
	for i := range words {
		aboveOnes, aboveTwos := addWords(t.west[i]&t.corners, t.self[i], t.east[i]&t.slantingCorners)
		belowOnes, belowTwos := addWords(t.west[i+below]&t.slantingCorners, t.self[i+below], t.east[i+below]&t.corners)
		ones, carry := addWords(aboveOnes, belowOnes, t.west[i+here]^t.east[i+here])
		twos, fours := addWords(aboveTwos, belowTwos, t.west[i+here]&t.east[i+here])
		t.ones[i], t.twos[i], t.fours[i], t.eights[i] = ones, twos^carry, fours^twos&carry, fours&twos&carry
	}
}

func (t *table) apply(c *countCase) {
	t.exceptions = plane{}
	for _, cells := range c.exceptions {
		t.addException(cells[0], cells[1], cells[2], cells[3], allOnesIf(c.byDeadCells))
	}
	d0, d1, d2, d3 := c.digits[0], c.digits[1], c.digits[2], c.digits[3]
	dead, either, usually := c.dead, c.dead^c.alive, c.usually
	word := func(i int) {
		applies := (t.ones[i] ^ d0) & (t.twos[i] ^ d1) & (t.fours[i] ^ d2) & (t.eights[i] ^ d3) & (dead ^ t.self[i+wordsPerRow]&either)
		t.next[i] |= applies & (t.exceptions[i] ^ usually)
	}
	for i := 0; i < words; i += 4 {
		word(i)
		word(i + 1)
		word(i + 2)
		word(i + 3)
	}
}

// addException adds the cells whose four given neighbours are all alive or, with inverse all ones, all dead.
func (t *table) addException(a, b, c, d *plane, inverse uint64) {
	match := func(i int) uint64 { return (a[i] ^ inverse) & (b[i] ^ inverse) & (c[i] ^ inverse) & (d[i] ^ inverse) }
	x := &t.exceptions
	for i := 0; i < words; i += 8 {
		x[i], x[i+1], x[i+2], x[i+3] = x[i]|match(i), x[i+1]|match(i+1), x[i+2]|match(i+2), x[i+3]|match(i+3)
		x[i+4], x[i+5], x[i+6], x[i+7] = x[i+4]|match(i+4), x[i+5]|match(i+5), x[i+6]|match(i+6), x[i+7]|match(i+7)
	}
}
