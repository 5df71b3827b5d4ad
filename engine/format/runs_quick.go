package format

import "lifeboat/engine/internal/quad"

// quickTable says what each byte does, as masks, so that the inner loop has one branch. Branches are dear in
// WebAssembly, and those that a soup's cells would decide cannot be predicted.
type quickTable [256]struct {
	digit uint64 // all ones for a digit
	alive uint64 // all ones for a live cell
	value uint64 // a digit's value
	other uint64 // quad.WordCells for a byte that is left to readByte
}

func newQuickTable(dead, alive string) *quickTable {
	var table quickTable
	for c := range table {
		table[c].other = quad.WordCells
	}
	for _, c := range dead + alive + digits {
		table[c].other = 0
	}
	for _, c := range alive {
		table[c].alive = ^uint64(0)
	}
	for value, c := range digits {
		table[c].digit, table[c].value = ^uint64(0), uint64(value)
	}
	return &table
}

// readQuickly reads short runs of dead and live cells from text[at:], as far as they stay within one word of the row.
// It returns where it stopped. It does nothing that readByte would not.
func (r *runs) readQuickly(text []byte, at int) (int, error) {
	if r.prefix != 0 || r.count >= quad.WordCells || r.x > longestRun-quad.WordCells {
		return at, nil
	}
	x := r.corner.X + r.x
	from := x & (quad.WordCells - 1)
	n, word, to, count := r.quick.gather(text[at:], uint64(from), uint64(r.count))
	r.x, r.count = r.x+int64(to)-from, int64(count)
	return at + n, r.canvas.addWord(x-from, r.corner.Y+r.y, word)
}

// gather sets a bit of word for each live cell, from the given bit on.
func (t *quickTable) gather(text []byte, bit, count uint64) (n int, word, nextBit, nextCount uint64) {
	for ; n < len(text); n++ {
		does := &t[text[n]]
		length := (count + (count-1)>>63) &^ does.digit // a count of 0 is 1
		end, grown := bit+length, (count*10+does.value)&does.digit
		if end|grown|does.other >= quad.WordCells {
			break
		}
		word |= (1<<(end&63) - 1<<(bit&63)) & does.alive
		bit, count = end, grown
	}
	return n, word, bit, count
}
