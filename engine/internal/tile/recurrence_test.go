package tile

import (
	"testing"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/quad"
	"lifeboat/engine/rule"
)

func TestASoupRecursOnlyOnceItHasSettled(t *testing.T) {
	r, err := rule.Parse("B2n3/S23-q") // its ash is full of period-6 oscillators
	if err != nil {
		t.Fatal(err)
	}
	w, soup := newTrial(t, r, rule.Grid{}), quad.Soup(geom.Rect{Width: 1024, Height: 1024}, 0.5, 1)
	for range 2 {
		w.load(soup)
		if w.advance(100); w.Recurring() {
			t.Error("a young soup is said to recur")
		}
		if w.advance(1200); !w.Recurring() {
			t.Error("its ash is said not to recur")
		}
	}
}
