package format

// lineNumber names a square by the line that holds it. The empty square is 0.
type lineNumber uint32

// lineContent is what a line holds: its four quarters, or else an 8x8 bitmap. That of the empty square is zero.
type lineContent struct{ first, second uint64 }

// linesRemembered, for each level, bounds the writer's memory. A square that has been forgotten is written again.
const linesRemembered = 1 << 16

// lineTable finds the lines of one level by their content. With a map in its place, a soup takes twice as long to write.
// The zero lineTable is empty.
type lineTable struct {
	slots []lineSlot // a power of two of them, at most half in use
	used  int
}

type lineSlot struct {
	content lineContent
	number  lineNumber // 0 in a free slot
}

// remember returns the number noted for a content or, if there is none, notes and returns next.
func (t *lineTable) remember(content lineContent, next lineNumber) lineNumber {
	if len(t.slots) == 0 {
		t.slots = make([]lineSlot, 32)
	}
	slot := t.slotFor(content)
	if slot.number != 0 {
		return slot.number
	}
	if 2*t.used == len(t.slots) {
		t.makeRoom()
		slot = t.slotFor(content)
	}
	*slot = lineSlot{content, next}
	t.used++
	return next
}

// slotFor returns the slot that holds a content, or else the free one where it belongs.
func (t *lineTable) slotFor(content lineContent) *lineSlot {
	const spread = 0x9e3779b97f4a7c15 // 2^64 over the golden ratio
	hash := content.first * spread
	hash = (hash ^ hash>>32 ^ content.second) * spread
	hash = (hash ^ hash>>32) * spread
	for i := int(hash >> 40); ; i++ {
		slot := &t.slots[i&(len(t.slots)-1)]
		if slot.number == 0 || slot.content.first == content.first && slot.content.second == content.second {
			return slot
		}
	}
}

// makeRoom grows the table or, once it holds linesRemembered, forgets them all.
func (t *lineTable) makeRoom() {
	if t.used == linesRemembered {
		clear(t.slots)
		t.used = 0
		return
	}
	old := t.slots
	t.slots = make([]lineSlot, 4*len(old))
	for i := range old {
		if old[i].number != 0 {
			*t.slotFor(old[i].content) = old[i]
		}
	}
}
