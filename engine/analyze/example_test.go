package analyze_test

import (
	"fmt"
	"log"

	"lifeboat/engine"
	"lifeboat/engine/analyze"
	"lifeboat/engine/format"
	"lifeboat/engine/geom"
)

func snapshotOf(rle string) engine.Snapshot {
	d, err := format.Read([]byte(rle))
	if err != nil {
		log.Fatal(err)
	}
	return d.Snapshot
}

func ExampleAnalyzer_Identify() {
	v, err := analyze.Analyzer{}.Identify(snapshotOf("bo$2bo$3o!"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(v.Kind, v.Apgcode, v.Speed())
	// Output: spaceship xq4_153 c/4 diagonal
}

// Count what the R-pentomino leaves behind.
func ExampleAnalyzer_Identify_census() {
	v, err := analyze.Analyzer{}.Identify(snapshotOf("b2o$2o$bo!"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(v.Kind, "at", v.SettlesAt)
	for _, tally := range v.Census[:3] {
		fmt.Println(len(tally), tally[0].Kind(), tally[0].Apgcode)
	}
	// Output:
	// settles at 1103
	// 8 still life xs4_33
	// 6 spaceship xq4_153
	// 4 oscillator xp2_7
}

// Point at the blinker beside a block.
func ExampleSpotter_Spot() {
	var spotter analyze.Spotter
	found, ok := spotter.Spot(snapshotOf("2o6b3o$2o!"), geom.Point{X: 9})
	fmt.Println(found.Apgcode, found.Period, ok)
	// Output: xp2_7 2 true
}
