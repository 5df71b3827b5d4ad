package geom_test

import (
	"fmt"

	"lifeboat/engine/geom"
)

func ExampleRect() {
	a, b := geom.Rect{Width: 4, Height: 4}, geom.Rect{Left: 2, Top: 3, Width: 4, Height: 4}
	fmt.Printf("%+v\n%+v\n", a.Intersect(b), a.Union(b))
	fmt.Println(a.Contains(geom.Point{X: 3, Y: 3}), a.Contains(geom.Point{X: a.Right()}))
	// Output:
	// {Left:2 Top:3 Width:2 Height:1}
	// {Left:0 Top:0 Width:6 Height:7}
	// true false
}

// A quarter turn takes a cell on the right to one below, and two make a half turn.
func ExampleOrientation() {
	fmt.Println(geom.Clockwise.Point(geom.Point{X: 5}))
	fmt.Println(geom.Clockwise.Then(geom.Clockwise) == geom.FlipLeftRight|geom.FlipUpDown)
	// Output:
	// {-1 5}
	// true
}

// At Shift 3, a sample stands for 8 by 8 cells.
func ExampleViewport() {
	view := geom.Viewport{Column: -2, Columns: 4, Rows: 3, Shift: 3}
	fmt.Printf("%d samples of %+v\n", view.Len(), view.Cells())
	// Output: 12 samples of {Left:-16 Top:0 Width:32 Height:24}
}
