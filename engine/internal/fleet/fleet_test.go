package fleet

import (
	"testing"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/kernel"
	"lifeboat/engine/rule"
)

var (
	southEastGlider = Shape{0b010, 0b100, 0b111}
	northWestGlider = Shape{0b111, 0b001, 0b010}
)

func life() *Fleet { return New(kernel.Compile(rule.Rule{})) }

func gliderAt(t *testing.T, f *Fleet, cells Shape, x, y int64) Ship {
	t.Helper()
	s, ok := f.Identify(cells, geom.Rect{Left: x, Top: y, Width: 3, Height: 3})
	if !ok {
		t.Fatalf("%v is not taken for a ship", cells)
	}
	return s
}

func TestOnlyWhatComesBackMovedIsAShip(t *testing.T) {
	for name, cells := range map[string]Shape{"block": {3, 3}, "blinker": {7}, "spark": {1}, "R-pentomino": {0b110, 0b011, 0b010}} {
		if _, ok := life().Identify(cells, geom.Rect{}); ok {
			t.Errorf("the %s is taken for a ship", name)
		}
	}
}

func TestAGliderFliesACellInFourGenerations(t *testing.T) {
	f := life()
	f.Review([]Ship{gliderAt(t, f, southEastGlider, 5, -9)}, geom.Rect{}, nil)
	f.Fly(3)
	f.Fly(97)
	if s := f.Ships()[0]; *s.Cells() != southEastGlider || s.Bounds() != (geom.Rect{Left: 30, Top: 16, Width: 3, Height: 3}) {
		t.Errorf("it is %v at %v", s.Cells(), s.Bounds())
	}
}

func TestOnlyShipsThatNothingCanTouchAreLifted(t *testing.T) {
	f := life()
	lead := gliderAt(t, f, southEastGlider, 0, 0)
	for name, test := range map[string]struct {
		other    Ship
		occupied geom.Point
		want     int
	}{
		"in a stream":       {gliderAt(t, f, southEastGlider, 8, 8), geom.Point{X: 1024}, 2},
		"too close":         {gliderAt(t, f, southEastGlider, 4, 4), geom.Point{X: 1024}, 0},
		"head on":           {gliderAt(t, f, northWestGlider, 60, 60), geom.Point{X: 1024}, 0},
		"head on, far away": {gliderAt(t, f, northWestGlider, 90, 90), geom.Point{X: 1024}, 2},
		"one near cells":    {gliderAt(t, f, southEastGlider, 900, 0), geom.Point{X: 1024}, 1},
		"one at the edge":   {gliderAt(t, f, southEastGlider, geom.Limit-100, 0), geom.Point{X: 1024}, 1},
	} {
		lifted, _ := f.Review([]Ship{lead, test.other}, geom.Everywhere(), func(corner geom.Point) bool { return corner == test.occupied })
		if len(lifted) != test.want || len(f.Disband()) != test.want {
			t.Errorf("%s: %d were lifted, want %d", name, len(lifted), test.want)
		}
	}
}
