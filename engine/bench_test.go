package engine

import (
	"testing"
	"time"

	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

// These time the engine alone, for profiling. The published figures come from "make bench".
func BenchmarkSoup(b *testing.B) {
	for _, test := range []struct {
		name, rule        string
		side, generations int64
	}{
		{"plane", "B3/S23", 2048, 1024},
		{"torus", "B3/S23:T2048,2048", 2048, 1024},
		{"unaligned torus", "B3/S23:T2047,2047", 2047, 1024},
		{"old", "B3/S23", 2048, 16384},
		{"Day and Night", "B3678/S34678", 1024, 1024},
	} {
		r, grid, err := rule.ParseWithGrid(test.rule)
		must(b, err)
		area := geom.Rect{Left: -(test.side / 2), Top: -(test.side / 2), Width: test.side, Height: test.side}
		start := Snapshot{Pattern: Soup(area, 0.5, 1), Rule: r, Grid: grid}
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				must(b, loaded(b, start).Advance(test.generations, time.Time{}))
			}
		})
	}
}
