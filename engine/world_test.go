package engine

import (
	"errors"
	"maps"
	"strings"
	"testing"
	"time"

	"lifeboat/engine/geom"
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
	for _, algorithm := range []Algorithm{Tiles, HashLife, Auto} {
		w := loaded(t, Snapshot{Pattern: glider().Translate(geom.Limit-300, 0)})
		w.SetAlgorithm(algorithm)
		if err := w.Advance(5000, time.Time{}); !errors.Is(err, ErrRange) {
			t.Fatalf("%v: got %v, want %v", algorithm, err, ErrRange)
		}
		if p := w.Snapshot().Pattern; p.Population().Int64() != 5 || p.Bounds().Right() != geom.Limit {
			t.Errorf("%v: %v cells are left in %v", algorithm, p.Population(), p.Bounds())
		}
	}
}

func TestGliderIsWholeAtTheLastGeneration(t *testing.T) {
	w := loaded(t, Snapshot{Pattern: glider()})
	must(t, w.Advance(MaxGeneration, time.Time{}))
	if !w.Snapshot().Pattern.Equal(glider().Translate(MaxGeneration/4, MaxGeneration/4)) || w.Running() != HashLife {
		t.Errorf("%v left %v cells in %v", w.Running(), w.Population(), w.Bounds())
	}
}

func TestBoundedWorldSkipsAheadByItsPeriod(t *testing.T) {
	grid, err := rule.NewGrid(rule.Torus, 111, 74)
	must(t, err)
	pentadecathlon := drawn("..o....o..", "oo.oooo.oo", "..o....o..").Translate(13, 0) // between the glider's lanes
	start := Snapshot{Pattern: glider().With(pentadecathlon), Grid: grid}
	const period, target = 4 * 222 * 5, MaxGeneration - 3
	far, near := loaded(t, start), loaded(t, start)
	must(t, far.Advance(target, time.Time{}))
	must(t, near.Advance(target%period, time.Time{}))
	if !far.Snapshot().Pattern.Equal(near.Snapshot().Pattern) || far.Population().Int64() < 17 {
		t.Errorf("%v cells in %v, want %v in %v", far.Population(), far.Bounds(), near.Population(), near.Bounds())
	}

	edited := far.Snapshot()
	edited.Pattern, edited.Generation = glider(), 0
	must(t, far.Load(edited))
	must(t, far.Advance(4*222*1e12, time.Time{}))
	if !far.Snapshot().Pattern.Equal(glider()) {
		t.Errorf("after an edit the glider is at %v", far.Bounds())
	}
}

func TestHashLifeRefusesEdgesByName(t *testing.T) {
	grid, err := rule.NewGrid(rule.Torus, 10, 10)
	must(t, err)
	w := loaded(t, Snapshot{Pattern: glider(), Grid: grid})
	w.SetAlgorithm(HashLife)
	if err := w.Advance(1, time.Time{}); err == nil || !strings.Contains(err.Error(), "infinite plane") {
		t.Errorf("got %v", err)
	}
}

func TestAutoNeverUnfoldsAHugeTree(t *testing.T) {
	field := drawn("ooo")
	for level := 4; level < 30; level++ {
		field = field.With(field.Translate(1<<level, 0))
		field = field.With(field.Translate(0, 1<<level))
	}
	w := loaded(t, Snapshot{Pattern: field})
	w.now = erraticClock(1)
	must(t, w.Advance(1e15, time.Time{}))
	if !w.Snapshot().Pattern.Equal(field) || w.tiles != nil {
		t.Errorf("%v cells, tiles %v", w.Population(), w.tiles != nil)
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
	for _, bad := range []Snapshot{{Pattern: glider(), Grid: small}, {Generation: -1}, {Pattern: patternOf(naive.Cells{{}: 2})}} {
		if err := w.Load(bad); err == nil || w.Generation() != 7 || !w.Snapshot().Pattern.Equal(glider()) {
			t.Errorf("loading %v: error %v, generation %d", bad, err, w.Generation())
		}
	}
}

func TestCollectionKeepsSnapshotsInUse(t *testing.T) {
	w := loaded(t, Snapshot{Pattern: Soup(geom.Rect{Width: 200, Height: 200}, 0.4, 3)})
	w.SetAlgorithm(Tiles)
	first := w.Snapshot()
	firstCells := maps.Collect(first.Pattern.Cells())
	twin := loaded(t, first)
	for range 20 {
		must(t, w.Advance(w.Generation()+3, time.Time{}))
		w.Snapshot()
		w.collect()
	}
	must(t, twin.Advance(60, time.Time{}))
	checkCells(t, first.Pattern, firstCells)
	checkCells(t, w.Snapshot().Pattern, maps.Collect(twin.Snapshot().Pattern.Cells()))
	if kept, one := w.store.Bytes(), loaded(t, first).store.Bytes(); kept > 5*one {
		t.Errorf("the store holds %d bytes, and one generation takes %d", kept, one)
	}
}
