package engine

import (
	"errors"
	"maps"
	"math/rand/v2"
	"testing"
	"time"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/limit"
	"lifeboat/engine/internal/naive"
	"lifeboat/engine/rule"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func loaded(t testing.TB, s Snapshot) *World {
	t.Helper()
	w := NewWorld()
	must(t, w.Load(s))
	return w
}

func randomGrid(t *testing.T, random *rand.Rand) rule.Grid {
	t.Helper()
	// Sizes at and around the edges of tiles and regions, and unbounded.
	side := func() int64 {
		return []int64{0, 1, 2, 3, 31, 32, 63, 64, 65, 66, 256, 257, 1 + random.Int64N(90)}[random.IntN(13)]
	}
	if random.IntN(4) == 0 {
		return rule.Grid{}
	}
	g, err := rule.NewGrid([]rule.Topology{rule.Plane, rule.Torus, rule.Torus}[random.IntN(3)], side(), side())
	must(t, err)
	return g
}

// randomPatch returns a few cells of the grid, as often as not at an edge or a corner.
func randomPatch(random *rand.Rand, g rule.Grid) naive.Cells {
	near := g.Bounds().Intersect(geom.Rect{Left: -135, Top: -135, Width: 270, Height: 270})
	along := func(first, length int64) int64 {
		return first + []int64{0, length, random.Int64N(length)}[random.IntN(3)]
	}
	spot := geom.Rect{Left: along(near.Left, near.Width), Top: along(near.Top, near.Height), Width: 1, Height: 1}
	return randomCells(random, spot.Grow(1+random.Int64N(8)).Intersect(near), 1)
}

// model is a World beside the naive Life that it must match.
type model struct {
	world *World
	cells naive.Cells
}

func (m *model) edit(t *testing.T, patch naive.Cells, erase bool) {
	t.Helper()
	s := m.world.Snapshot()
	if erase {
		s.Pattern = s.Pattern.Without(patternOf(patch))
		maps.DeleteFunc(m.cells, func(p geom.Point, _ uint8) bool { return patch[p] != 0 })
	} else {
		s.Pattern = s.Pattern.With(patternOf(patch))
		maps.Copy(m.cells, patch)
	}
	must(t, m.world.Load(s))
}

func (m *model) advance(t *testing.T, generations int) {
	t.Helper()
	must(t, m.world.Advance(m.world.Generation()+int64(generations), time.Time{}))
	for range generations {
		m.cells = naive.Step(m.cells, m.world.Rule(), m.world.Grid())
	}
}

func TestWorldMatchesNaiveLife(t *testing.T) {
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 0))
		start := Snapshot{Rule: naive.RandomRule(random), Grid: randomGrid(t, random), Generation: random.Int64N(2)}
		t.Run(start.Rule.String()+":"+start.Grid.String(), func(t *testing.T) {
			m := model{loaded(t, start), naive.Cells{}}
			kept, keptCells := start, naive.Cells{}
			for i := 0; i < 30 && len(m.cells) < 1500; i++ {
				switch action := random.IntN(12); {
				case i < 2 || action < 3:
					m.edit(t, randomPatch(random, start.Grid), action == 0)
				case action == 3:
					kept, keptCells = m.world.Snapshot(), maps.Clone(m.cells)
					checkCells(t, kept.Pattern, keptCells)
				case action == 4:
					if random.IntN(3) == 0 {
						kept.Rule = naive.RandomRule(random)
					}
					must(t, m.world.Load(kept))
					m.cells = maps.Clone(keptCells)
				default:
					m.advance(t, 1+random.IntN(7))
				}
				checkView(t, random, m.world, m.cells)
			}
			checkCells(t, m.world.Snapshot().Pattern, m.cells)
		})
	}
}

// Long runs let tiles fall asleep and regions be freed, and then an edit or a passing glider must wake them.
func TestSleepingTilesWake(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 1))
		grid := randomGrid(t, random)
		m := model{loaded(t, Snapshot{Grid: grid}), naive.Cells{}}
		for range 6 {
			m.edit(t, randomPatch(random, grid), false)
			m.advance(t, 100+random.IntN(60))
			checkView(t, random, m.world, m.cells)
		}
		checkCells(t, m.world.Snapshot().Pattern, m.cells)
	}
}

func drawn(rows ...string) Pattern {
	var live []geom.Point
	for y, row := range rows {
		for x, c := range row {
			if c == 'o' {
				live = append(live, geom.Point{X: int64(x), Y: int64(y)})
			}
		}
	}
	return NewPattern(live...)
}

func glider() Pattern { return drawn(".o.", "..o", "ooo") } // heads south-east

func TestGliderCirclesTheLargestTorus(t *testing.T) {
	grid, err := rule.NewGrid(rule.Torus, 16384, 16384)
	must(t, err)
	w := loaded(t, Snapshot{Pattern: glider(), Grid: grid})
	must(t, w.Advance(4*16384, time.Time{}))
	if !w.Snapshot().Pattern.Equal(glider()) {
		t.Errorf("the glider is at %v", w.Bounds())
	}
	if bytes := w.tiles.Bytes(); bytes > 100_000 {
		t.Errorf("its path still takes %d bytes", bytes)
	}
}

func TestSettledWorldSkipsToTheLastGeneration(t *testing.T) {
	w := loaded(t, Snapshot{Pattern: drawn("ooo")})
	must(t, w.Advance(MaxGeneration-1, time.Time{}))
	if want := (geom.Rect{Left: 1, Top: -1, Width: 1, Height: 3}); w.Bounds() != want {
		t.Errorf("the blinker is at %v, want %v", w.Bounds(), want)
	}
	if err := w.Advance(MaxGeneration+1, time.Time{}); err == nil || w.Generation() != MaxGeneration {
		t.Errorf("past the end: generation %d, error %v", w.Generation(), err)
	}
}

func TestRunStopsWholeAtTheEdgeOfThePlane(t *testing.T) {
	w := loaded(t, Snapshot{Pattern: glider().Translate(geom.Limit-300, 0)})
	if err := w.Advance(5000, time.Time{}); !errors.Is(err, limit.ErrRange) {
		t.Fatalf("got %v, want %v", err, limit.ErrRange)
	}
	if n := w.Snapshot().Pattern.Population().Int64(); n != 5 {
		t.Errorf("%d cells are left, want 5", n)
	}
}

func TestPassedDeadlineEndsTheRunEarly(t *testing.T) {
	w := loaded(t, Snapshot{Pattern: Soup(geom.Rect{Width: 512, Height: 512}, 0.5, 1)})
	must(t, w.Advance(1e9, time.Now()))
	if w.Generation() > 100 {
		t.Errorf("ran on to generation %d", w.Generation())
	}
}

func TestRefusedLoadChangesNothing(t *testing.T) {
	small, err := rule.NewGrid(rule.Torus, 2, 2)
	must(t, err)
	w := loaded(t, Snapshot{Pattern: glider(), Generation: 7})
	for _, bad := range []Snapshot{{Pattern: glider(), Grid: small}, {Generation: -1}} {
		if err := w.Load(bad); err == nil || w.Generation() != 7 || !w.Snapshot().Pattern.Equal(glider()) {
			t.Errorf("loading %v: error %v, generation %d", bad, err, w.Generation())
		}
	}
}

func TestCollectionKeepsSnapshotsInUse(t *testing.T) {
	w := loaded(t, Snapshot{Pattern: Soup(geom.Rect{Width: 200, Height: 200}, 0.4, 3)})
	first := w.Snapshot()
	firstCells := maps.Collect(first.Pattern.Cells())
	twin := loaded(t, first)
	for range 20 {
		must(t, w.Advance(w.Generation()+3, time.Time{}))
		w.collectAt = 0
		w.Snapshot()
	}
	must(t, twin.Advance(60, time.Time{}))
	checkCells(t, first.Pattern, firstCells)
	checkCells(t, w.Snapshot().Pattern, maps.Collect(twin.Snapshot().Pattern.Cells()))
	if kept, one := w.store.Bytes(), loaded(t, first).store.Bytes(); kept > 5*one {
		t.Errorf("the store holds %d bytes, and one generation takes %d", kept, one)
	}
}
