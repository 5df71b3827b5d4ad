package quad

import (
	"slices"

	"lifeboat/engine/internal/directory"
)

const (
	pageSize = 1 << 12
	fullPage = pageSize * 2 / 3
	hashBits = directory.HashBits
)

// index finds a node by its content. The high bits of a hash choose a page, and the low bits a place in it.
type index struct {
	directory.Directory[page]

	starts  []uint64 // the first hash of each page
	scratch []entry
}

// page is an open-addressed hash table.
type page [pageSize]entry

// entry holds a node's hash in its high 32 bits and its ID in the low 32. A free entry is 0. With the hash at hand,
// probing and splitting read no nodes.
type entry uint64

func (e entry) hash() uint64 { return uint64(e >> hashBits) }
func (e entry) id() ID       { return ID(e) }

// idIf returns e's ID if it has the given hash, and otherwise Empty, without a branch.
func (e entry) idIf(hash uint64) ID { return ID(e & entry(int64((e.hash()^hash)-1)>>63)) }

// mix hashes two words into a whole one. Odd multipliers carry every bit upwards, and the fold brings the high bits down.
func mix(a, b uint64) uint64 {
	h := a*0x9e3779b97f4a7c15 + b
	return (h ^ h>>32) * 0xd6e8feb86659fd93
}

func hashOf(a, b uint64) uint64 { return mix(a, b) >> (64 - hashBits) }

// Hash returns a hash of directory.HashBits bits.
func (h Halves) Hash() uint64 { return hashOf(h.North, h.South) }

func (x *index) init() { x.Directory, x.starts = directory.New[page](), []uint64{0} }

// fill writes a new entry to the free slot at which a search of p ended.
func (x *index) fill(p *page, slot, hash uint64, id ID) {
	p[slot%pageSize] = entry(hash<<hashBits) | entry(id)
	usage := x.Usage(hash)
	if usage.Count++; usage.Count > fullPage {
		middle := x.Split(hash)
		x.starts = append(x.starts, middle)
		x.refile(middle-1, nil)
	}
}

// refile empties the page for a hash and puts its entries back where they now belong, less any that a collection has
// not marked.
func (x *index) refile(hash uint64, c *collection) {
	x.scratch = slices.Grow(x.scratch[:0], pageSize)[:pageSize]
	p, n := x.Page(hash), 0
	for _, e := range p {
		x.scratch[n] = e
		n += int((e | -e) >> 63) // unless e is 0
	}
	clear(p[:])
	x.Usage(hash).Count = 0
	for _, e := range x.scratch[:n] {
		if c != nil && !c.marked(e.id()) {
			continue
		}
		to, slot := x.Page(e.hash()), e.hash()
		for to[slot%pageSize] != 0 {
			slot++
		}
		to[slot%pageSize] = e
		x.Usage(e.hash()).Count++
	}
}
