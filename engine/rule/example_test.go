package rule_test

import (
	"fmt"
	"log"

	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

// Every spelling of a rule gives the same value.
func ExampleParse() {
	for _, text := range []string{"b36s23", "23/36", "highlife", "B2/S345/C4"} {
		r, err := rule.Parse(text)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(r, r.Name())
	}
	// Output:
	// B36/S23 HighLife
	// B36/S23 HighLife
	// B36/S23 HighLife
	// 345/2/4 Star Wars
}

func ExampleParseWithGrid() {
	r, grid, err := rule.ParseWithGrid("Life:T30")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(r.StringWithGrid(grid), grid.Name(), grid.Bounds())
	// Output: B3/S23:T30,30 torus {-15 -15 30 30}
}

// Under Conway's rule, three live neighbours bring a dead cell to life, and two do not.
func ExampleRule_Next() {
	var conway rule.Rule
	fmt.Println(conway.Next(0, 0b111_000_000), conway.Next(0, 0b101_000_000))
	// Output: 1 0
}

// Past the right edge of a torus lies its left edge.
func ExampleGrid_Resolve() {
	torus, err := rule.NewGrid(rule.Torus, 10, 10)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(torus.Resolve(geom.Point{X: 5, Y: 2}))
	// Output: {-5 2} true
}
