package tile

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/quad"
	"lifeboat/engine/internal/raster"
	"lifeboat/engine/rule"
)

func drawn(rows ...string) quad.Pattern {
	b := quad.NewBuilder()
	for y, text := range rows {
		for x, c := range text {
			if c == 'o' {
				b.AddRun(int64(x), int64(y), 1, 1)
			}
		}
	}
	return b.Pattern()
}

// traffic returns ships that converge on the origin from afar, some of them in streams, and small soups in their way.
func traffic(random *rand.Rand, ships []quad.Pattern, headings []geom.Point) (p quad.Pattern) {
	for range 30 {
		i, turn := random.IntN(len(ships)), geom.Orientation(random.IntN(8))
		distance, aside := 200+random.Int64N(300), random.Int64N(400)-200
		for range 1 + random.IntN(3) {
			p = p.With(ships[i].Translate(-distance*headings[i].X, aside-distance*headings[i].Y).Orient(turn))
			distance += 5 + random.Int64N(12)
		}
	}
	for range random.IntN(4) {
		p = p.With(quad.Soup(geom.Rect{Left: random.Int64N(1200) - 600, Top: random.Int64N(1200) - 600, Width: 8, Height: 8}, 0.5, random.Uint64()))
	}
	return p
}

func (w *trial) picture(v geom.Viewport) []byte {
	samples := make([]byte, v.Len())
	w.Draw(raster.New(v, samples))
	return samples
}

func TestCarriedShipsChangeNothing(t *testing.T) {
	glider, lightweight := drawn(".o.", "..o", "ooo"), drawn("o..o.", "....o", "o...o", ".oooo")
	ships, headings := []quad.Pattern{glider, lightweight}, []geom.Point{{X: 1, Y: 1}, {X: 1}}
	carried, landed := 0, 0
	for seed := range uint64(24) {
		random := rand.New(rand.NewPCG(seed, 3))
		r, err := rule.Parse([]string{"B3/S23", "B36/S23", "B3/S2-i34q"}[seed%3])
		if err != nil {
			t.Fatal(err)
		}
		fast, plain := newTrial(t, r, rule.Grid{}), newTrial(t, r, rule.Grid{})
		plain.air.open = false
		for round := range 25 {
			if round%12 == 0 {
				more := traffic(random, ships, headings)
				fast.load(fast.Snapshot().With(more))
				plain.load(plain.Snapshot().With(more))
			}
			before, generations := fast.air.Len(), 1+random.Int64N(300)
			fast.advance(generations)
			plain.advance(generations)
			carried, landed = carried+fast.air.Len(), landed+max(before-fast.air.Len(), 0)
			view := geom.Viewport{Column: -random.Int64N(400), Row: -random.Int64N(400), Columns: 400, Rows: 400, Shift: random.IntN(10)}
			if fast.Population().Cmp(plain.Population()) != 0 || fast.Bounds() != plain.Bounds() ||
				!bytes.Equal(fast.picture(view), plain.picture(view)) || round%4 == 0 && !fast.Snapshot().Equal(plain.Snapshot()) {
				t.Fatalf("seed %d, generation %d: %v cells in %v, want %v in %v",
					seed, fast.generation, fast.Population(), fast.Bounds(), plain.Population(), plain.Bounds())
			}
		}
	}
	if carried < 1000 || landed < 100 {
		t.Errorf("only %d ships were carried and %d landed, so little was checked", carried, landed)
	}
}

// A front that moves a cell a generation is the fastest thing that can reach a carried ship.
func TestShipsLandBeforeLightReachesThem(t *testing.T) {
	r, err := rule.Parse("B2/S")
	if err != nil {
		t.Fatal(err)
	}
	moon := drawn(".o", "o.", "o.", ".o")
	for gap := int64(660); gap < 780; gap += 13 {
		fast, plain := newTrial(t, r, rule.Grid{}), newTrial(t, r, rule.Grid{})
		plain.air.open = false
		start := moon.Translate(gap, 0).With(quad.Soup(geom.Rect{Left: -30, Width: 20, Height: 20}, 0.3, 1))
		carried := false
		for _, w := range []*trial{fast, plain} {
			w.load(start)
			w.advance(130)
			carried = carried || w.air.Len() > 0
			w.advance(330)
		}
		if !carried || !fast.Snapshot().Equal(plain.Snapshot()) {
			t.Fatalf("from %d cells away: carried %t; %v cells, want %v", gap, carried, fast.Population(), plain.Population())
		}
	}
}
