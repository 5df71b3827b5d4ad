// Package directory is the top of a hash table that grows by extendible hashing (Fagin, Nievergelt, Pippenger and
// Strong, 1979). The high bits of a hash choose a page. A full page splits in two, so growing never takes long and
// leaves no garbage.
package directory

// HashBits is the size of a hash.
const HashBits = 32

// Directory finds the page for a hash. What a page holds is up to the caller. Make one with New.
type Directory[Page any] struct {
	// These are alike in length, a power of two. A page of lesser depth is listed several times in a row.
	pages  []*Page
	usages []*Usage

	shift uint // from a hash to its place in the lists
}

// Usage is what is known of a page.
type Usage struct {
	Count int  // of its entries, kept by the caller
	depth uint // the number of high bits that its hashes share
}

// New returns a Directory with one empty page.
func New[Page any]() Directory[Page] {
	return Directory[Page]{[]*Page{new(Page)}, []*Usage{{}}, HashBits}
}

// Page returns the page for a hash.
func (d *Directory[Page]) Page(hash uint64) *Page { return d.pages[hash>>(d.shift&63)] }

// Usage returns the usage of the page for a hash.
func (d *Directory[Page]) Usage(hash uint64) *Usage { return d.usages[hash>>(d.shift&63)] }

// Split gives the upper half of the hashes that share a page with this one to a new page, and returns the first of
// them. The caller must then move their entries.
func (d *Directory[Page]) Split(hash uint64) (upper uint64) {
	old := d.Usage(hash)
	if old.depth == HashBits-d.shift {
		d.pages, d.usages, d.shift = doubled(d.pages), doubled(d.usages), d.shift-1
	}
	old.depth++
	half := uint64(1) << (HashBits - old.depth)
	upper = hash&^(half-1) | half
	page, usage := new(Page), &Usage{depth: old.depth}
	for i := upper >> d.shift; i < (upper+half)>>d.shift; i++ {
		d.pages[i], d.usages[i] = page, usage
	}
	return upper
}

func doubled[T any](list []*T) []*T {
	twice := make([]*T, 2*len(list))
	for i := range twice {
		twice[i] = list[i/2]
	}
	return twice
}
