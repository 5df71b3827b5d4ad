package engine_test

import (
	"fmt"
	"log"
	"os"
	"time"

	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// Read a pattern, run it, and write the result.
func Example() {
	glider, err := format.Read([]byte("bo$2bo$3o!"))
	check(err)
	world := engine.NewWorld()
	check(world.Load(glider.Snapshot))
	check(world.Advance(1e12, time.Time{}))
	check(format.Write(os.Stdout, format.Document{Snapshot: world.Snapshot()}, format.RLE))
	// Output:
	// #CXRLE Pos=250000000000,250000000000 Gen=1000000000000
	// x = 3, y = 3, rule = B3/S23
	// bo$2bo$3o!
}

// An edit makes a new snapshot, and the old one stays as it was.
func ExampleWorld_Load() {
	highLife, torus, err := rule.ParseWithGrid("HighLife:T40,30")
	check(err)
	before := engine.Snapshot{Pattern: engine.NewPattern(geom.Point{X: -1}, geom.Point{}), Rule: highLife, Grid: torus}
	after := before
	after.Pattern = before.Pattern.With(engine.NewPattern(geom.Point{X: 1}))

	world := engine.NewWorld()
	for _, s := range []engine.Snapshot{after, before} {
		check(world.Load(s))
		check(world.Advance(1, time.Time{}))
		fmt.Println(world.Population(), "cells")
	}
	// Output:
	// 3 cells
	// 0 cells
}

func ExampleWorld_Render() {
	world := engine.NewWorld()
	check(world.Load(engine.Snapshot{Pattern: engine.NewPattern(geom.Point{X: 1}, geom.Point{X: 2, Y: 1})}))
	view := geom.Viewport{Columns: 3, Rows: 2}
	samples := make([]byte, view.Len())
	world.Render(view, samples)
	fmt.Printf("%d %d\n", samples[:3], samples[3:])
	// Output: [0 1 0] [0 0 1]
}

// Patterns are values: each operation returns a new one.
func ExamplePattern() {
	row := engine.NewPattern(geom.Point{}, geom.Point{X: 1}, geom.Point{X: 2})
	column := row.Orient(geom.Transpose)
	for at := range row.With(column).Without(row.Translate(1, 0)).Cells() {
		fmt.Println(at)
	}
	// Output:
	// {0 0}
	// {0 1}
	// {0 2}
}

// A deadline keeps a long run from holding up its caller.
func ExampleWorld_Advance() {
	const target = 10_000
	acorn, err := format.Read([]byte("bo$3bo$2o2b3o!"))
	check(err)
	world := engine.NewWorld()
	check(world.Load(acorn.Snapshot))
	for world.Generation() < target {
		check(world.Advance(target, time.Now().Add(10*time.Millisecond)))
	}
	fmt.Println(world.Population(), "cells")
	// Output: 633 cells
}
