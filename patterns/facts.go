package patterns

import (
	"strconv"
	"strings"

	"lifeboat/engine/analyze"
)

// lifespans holds what becomes of each methuselah on the infinite plane.
var lifespans = map[string]string{
	"acorn":                "settles at generation 5,206",
	"B-heptomino":          "settles at generation 148",
	"block and glider":     "settles at generation 106",
	"blom":                 "settles at generation 23,314",
	"bunnies":              "settles at generation 17,332",
	"century":              "settles at generation 103",
	"diehard":              "dies at generation 130",
	"gliders by the dozen": "settles at generation 184",
	"Herschel":             "settles at generation 128",
	"Iwona":                "settles at generation 28,786",
	"Justyna":              "settles at generation 26,458",
	"Lidka":                "settles at generation 29,053",
	"multum in parvo":      "settles at generation 3,933",
	"pi-heptomino":         "settles at generation 173",
	"rabbits":              "settles at generation 17,331",
	"R-pentomino":          "settles at generation 1,103",
	"stairstep hexomino":   "settles at generation 63",
	"thunderbird":          "settles at generation 243",
}

// facts words a row of patterns.tsv.
func (r row) facts() string {
	facts := []string{capitalised(r["kind"])}
	if r["kind"] == "spaceship" {
		facts = append(facts, r.object().Speed())
	}
	if r.object().Period > 1 {
		facts = append(facts, "period "+r["period"])
	}
	if lifespan, known := lifespans[r["name"]]; known {
		facts = append(facts, lifespan)
	}
	return strings.Join(append(facts, r["cells"]+" cells"), ", ")
}

// object returns a row's period and shift, with 0 where it has none.
func (r row) object() analyze.Object {
	number := func(column string) int64 {
		n, _ := strconv.ParseInt(r[column], 10, 64)
		return n
	}
	return analyze.Object{Period: number("period"), DX: number("dx"), DY: number("dy")}
}

func capitalised(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
