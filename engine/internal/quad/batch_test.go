package quad

import (
	"math/rand/v2"
	"testing"
)

func TestJoinAllAgreesWithJoiningOneByOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	batched, single := NewStore(), NewStore()
	for round := range 2000 {
		squares, ids := make([]Halves, round%20), make([]ID, 20)
		for i := range squares {
			quarters := 1 + random.Uint32N(16) // few, so that squares recur and are sometimes empty
			pair := func() uint64 { return Pair(ID(random.Uint32N(quarters)), ID(random.Uint32N(quarters))) }
			squares[i] = Halves{pair(), pair()}
		}
		batched.JoinAll(squares, ids)
		for i, square := range squares {
			if want := single.JoinHalves(square); ids[i] != want {
				t.Fatalf("round %d: %v is node %d, want %d", round, square, ids[i], want)
			}
		}
	}
}

func TestInternAllAgreesWithInterningOneByOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	batched, single := NewStore(), NewStore()
	for round := range 2000 {
		leaves, ids := make([]Leaf, round%20), make([]ID, 20)
		for i := range leaves {
			rows := 1 + random.Uint64N(16)
			leaves[i] = Leaf{random.Uint64N(rows), random.Uint64N(rows), random.Uint64N(rows), random.Uint64N(rows)}
		}
		batched.InternAll(leaves, ids)
		for i := range leaves {
			if want := single.Intern(&leaves[i]); ids[i] != want {
				t.Fatalf("round %d: %v is leaf %d, want %d", round, leaves[i], ids[i], want)
			}
		}
	}
}
