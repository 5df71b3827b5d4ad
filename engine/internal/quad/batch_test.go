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
