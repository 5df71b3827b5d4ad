package format_test

import (
	"fmt"
	"log"
	"os"

	"lifeboat/engine/format"
)

// The format is told from the content, which may stand among other words.
func ExampleRead() {
	d, err := format.Read([]byte(`Here is the replicator:
[code]
#N Replicator
x = 5, y = 5, rule = HighLife
2b3o$bo2bo$o3bo$o2bo$3o!
[/code]`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(d.Name, d.Rule, d.Pattern.Population())
	// Output: Replicator B36/S23 12
}

func ExampleRead_damaged() {
	_, err := format.Read([]byte("x = 3, y = 3\nbo$2b?$3o!"))
	fmt.Println(err)
	// Output: line 2: stray character '?' among the cells
}

// Convert RLE to plaintext, which cannot keep everything.
func ExampleWrite() {
	d, err := format.Read([]byte("#N Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("loses %q\n", format.Losses(d, format.Plaintext))
	if err := format.Write(os.Stdout, d, format.Plaintext); err != nil {
		log.Fatal(err)
	}
	// Output:
	// loses ["the rule B36/S23"]
	// !Name: Glider
	// .O.
	// ..O
	// OOO
}
