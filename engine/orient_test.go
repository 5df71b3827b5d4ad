package engine

import (
	"math/rand/v2"
	"testing"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/naive"
)

func TestOrientMatchesAMap(t *testing.T) {
	moves := [geom.Orientations]func(x, y int64) (int64, int64){
		0:                                    func(x, y int64) (int64, int64) { return x, y },
		geom.Transpose:                       func(x, y int64) (int64, int64) { return y, x },
		geom.FlipLeftRight:                   func(x, y int64) (int64, int64) { return -1 - x, y },
		geom.FlipUpDown:                      func(x, y int64) (int64, int64) { return x, -1 - y },
		geom.Clockwise:                       func(x, y int64) (int64, int64) { return -1 - y, x },
		geom.Anticlockwise:                   func(x, y int64) (int64, int64) { return y, -1 - x },
		geom.FlipLeftRight | geom.FlipUpDown: func(x, y int64) (int64, int64) { return -1 - x, -1 - y },
		geom.Clockwise | geom.FlipUpDown:     func(x, y int64) (int64, int64) { return -1 - y, -1 - x },
	}
	random := rand.New(rand.NewPCG(5, 0))
	for round := range 30 {
		cells := randomCells(random, randomRect(random, 1<<(2*round), 50), 1+round%2*254)
		p := patternOf(cells)
		for o := range geom.Orientations {
			want := naive.Cells{}
			for at, state := range cells {
				x, y := moves[o](at.X, at.Y)
				want[geom.Point{X: x, Y: y}] = state
			}
			got := p.Orient(o)
			if !got.Equal(patternOf(want)) || got.Bounds() != o.Rect(p.Bounds()) {
				t.Fatalf("round %d: orientation %d differs from the map's", round, o)
			}
			if next := geom.Orientation(random.IntN(8)); !got.Orient(next).Equal(p.Orient(o.Then(next))) {
				t.Fatalf("round %d: %d then %d is not %d", round, o, next, o.Then(next))
			}
		}
	}
}

func TestOrientDoesNotExpandAHugePattern(t *testing.T) {
	p := NewPattern(geom.Point{}, geom.Point{X: 1})
	for level := 4; level < 60; level++ {
		p = p.With(p.Translate(1<<level, 0))
	}
	turned := p.Orient(geom.Clockwise)
	if turned.Bounds() != geom.Clockwise.Rect(p.Bounds()) || !turned.Orient(geom.Anticlockwise).Equal(p) {
		t.Errorf("a row of 2^57 cells turned to %v and did not turn back", turned.Bounds())
	}
}
