package directory

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// The twin is a sorted list of the hashes at which pages start.
func TestEachSplitHalvesOnePageAndLeavesTheRest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	d := New[int]()
	pages := map[uint64]*int{0: d.Page(0)}
	for range 200 {
		starts := append(slices.Sorted(maps.Keys(pages)), 1<<HashBits)
		hash := uint64(min(random.Uint32(), random.Uint32())) // uneven, so that depths differ
		after, _ := slices.BinarySearch(starts, hash+1)
		middle := d.Split(hash)
		if want := (starts[after-1] + starts[after]) / 2; middle != want {
			t.Fatalf("the page of %#x split at %#x, want %#x", hash, middle, want)
		}
		if slices.Contains(slices.Collect(maps.Values(pages)), d.Page(middle)) || d.Usage(middle) == d.Usage(middle-1) {
			t.Fatalf("the page from %#x is not new", middle)
		}
		pages[middle], starts = d.Page(middle), slices.Insert(starts, after, middle)
		for i, first := range starts[:len(pages)] {
			if last := starts[i+1] - 1; d.Page(first) != pages[first] || d.Page(last) != pages[first] || d.Usage(first) != d.Usage(last) {
				t.Fatalf("after a split at %#x, the hashes from %#x to %#x have lost their page", middle, first, last)
			}
		}
	}
}
