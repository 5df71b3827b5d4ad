package patterns

import (
	"fmt"
	"strconv"
	"strings"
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
		facts = append(facts, velocity(r.size("dx"), r.size("dy"), r.size("period")))
	}
	if r.size("period") > 1 {
		facts = append(facts, "period "+r["period"])
	}
	if lifespan, known := lifespans[r["name"]]; known {
		facts = append(facts, lifespan)
	}
	return strings.Join(append(facts, r["cells"]+" cells"), ", ")
}

// size returns a column's number without its sign, or 0 if there is none.
func (r row) size(column string) int {
	n, _ := strconv.Atoi(r[column])
	return max(n, -n)
}

// velocity writes a speed in lowest terms, as in "2c/5 orthogonal".
func velocity(dx, dy, period int) string {
	far, near := max(dx, dy), min(dx, dy)
	direction := "orthogonal"
	if near == far {
		direction = "diagonal"
	} else if near > 0 {
		return fmt.Sprintf("(%d,%d)c/%d oblique", far, near, period)
	}
	common := far
	for far%common != 0 || period%common != 0 {
		common--
	}
	if far == common {
		return fmt.Sprintf("c/%d %s", period/common, direction)
	}
	return fmt.Sprintf("%dc/%d %s", far/common, period/common, direction)
}

func capitalised(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
