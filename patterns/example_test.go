package patterns_test

import (
	"fmt"
	"log"

	"lifeboat/engine/format"
	"lifeboat/patterns"
)

func ExampleFind() {
	entry, found := patterns.Find("lwss")
	if !found {
		log.Fatal("no such pattern")
	}
	d, err := format.Read([]byte(entry.RLE))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(entry.Name+":", entry.Facts)
	fmt.Println(d.Pattern.Bounds().Width, "by", d.Pattern.Bounds().Height)
	// Output:
	// LWSS: Spaceship, c/2 orthogonal, period 4, 9 cells
	// 5 by 4
}

// Among the matches, the classics come first.
func ExampleSearch() {
	fmt.Println(patterns.Search("gun period 30")[0].Name)
	// Output: Gosper glider gun
}
