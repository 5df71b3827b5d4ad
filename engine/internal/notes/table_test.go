package notes

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"lifeboat/engine/internal/quad"
)

type key struct {
	square quad.Halves
	power  uint8
}

// randomSquare draws from few quarters, so that squares recur, differ in one quarter only, and are sometimes empty.
func randomSquare(random *rand.Rand) quad.Halves {
	quarters := 1 + random.Uint32N(16)
	pair := func() uint64 { return quad.Pair(quad.ID(random.Uint32N(quarters)), quad.ID(random.Uint32N(quarters))) }
	return quad.Halves{North: pair(), South: pair()}
}

func TestRecallAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	table, twin, q := New(), map[key]quad.ID{}, new(Query)
	for round := range 2000 {
		power := uint8(random.UintN(3))
		q.Count = uint8(round) // every size, from none to MaxSquares
		twin[key{power: power}] = quad.Empty
		var wantMissing []uint8
		for i := range q.Count {
			q.Squares[i], q.Results[i] = randomSquare(random), 1
			if _, known := twin[key{q.Squares[i], power}]; !known {
				wantMissing = append(wantMissing, i)
			}
		}
		if missing := table.Recall(q, power); !slices.Equal(missing, wantMissing) {
			t.Fatalf("round %d: %v are missing, want %v", round, missing, wantMissing)
		}
		for i, square := range q.Squares[:q.Count] {
			if want, known := twin[key{square, power}]; known && q.Results[i] != want {
				t.Fatalf("round %d: %v gives %d, want %d", round, square, q.Results[i], want)
			}
		}
		for _, i := range wantMissing { // a square that is there twice is noted twice
			k := key{q.Squares[i], power}
			if _, known := twin[k]; !known {
				twin[k] = quad.ID(random.Uint32N(1000))
			}
			table.Add(&k.square, power, twin[k])
		}
	}
	if table.Count() < 16*fullPage {
		t.Errorf("%d notes are too few to have split many pages", table.Count())
	}
}

func TestClearForgetsEverything(t *testing.T) {
	table, q := New(), &Query{Count: 1}
	q.Squares[0].North = 1
	table.Add(&q.Squares[0], 0, 7)
	table.Clear()
	if missing := table.Recall(q, 0); len(missing) != 1 || table.Count() != 0 || table.Bytes() != 0 {
		t.Errorf("%d missing, with %d notes in %d bytes", len(missing), table.Count(), table.Bytes())
	}
}

func TestBytesIsCloseToTheMemoryHeldAtEverySize(t *testing.T) {
	if size := unsafe.Sizeof(bucket{}); size != 64 {
		t.Errorf("a bucket takes %d bytes, and no longer fills one cache line", size)
	}
	table, pages := New(), map[*page]bool{}
	for i := range quad.ID(1 << 19) {
		square := quad.Halves{North: quad.Pair(i, i+1), South: quad.Pair(i/2, quad.Empty)}
		table.Add(&square, 0, i)
		pages[table.pages.Page(placeOf(&square).hash)] = true
		held := float64(len(pages)) * float64(unsafe.Sizeof(page{}))
		if share := held / float64(table.Bytes()); i > 1<<17 && (share < 0.7 || share > 0.95) {
			t.Fatalf("%d notes hold %.2f times the memory that they count", i, share)
		}
	}
}
