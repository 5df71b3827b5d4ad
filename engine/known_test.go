package engine_test

import (
	"testing"
	"time"

	"lifeboat/engine"
	"lifeboat/engine/format"
)

func open(t testing.TB, text string) *engine.World {
	t.Helper()
	doc, err := format.Read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	w := engine.NewWorld()
	if err := w.Load(doc.Snapshot); err != nil {
		t.Fatal(err)
	}
	return w
}

func populationAt(t *testing.T, w *engine.World, generation int64) int64 {
	t.Helper()
	if err := w.Advance(generation, time.Time{}); err != nil {
		t.Fatal(err)
	}
	return w.Population().Int64()
}

func TestMethuselahs(t *testing.T) {
	for _, test := range []struct {
		name, cells            string
		generation, population int64
	}{
		{"R-pentomino", "b2o$2o$bo!", 1103, 116},
		{"acorn", "bo$3bo$2o2b3o!", 5206, 633},
		{"diehard", "6bo$2o$bo3b3o!", 129, 2},
		{"diehard", "6bo$2o$bo3b3o!", 130, 0},
	} {
		if got := populationAt(t, open(t, test.cells), test.generation); got != test.population {
			t.Errorf("%s has %d cells at generation %d, want %d", test.name, got, test.generation, test.population)
		}
	}
}

func TestGosperGunGainsAGliderEvery30(t *testing.T) {
	w := open(t, "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!")
	for gliders := range int64(60) {
		if got, want := populationAt(t, w, 30*gliders), 36+5*gliders; got != want {
			t.Fatalf("%d cells at generation %d, want %d", got, 30*gliders, want)
		}
	}
}
