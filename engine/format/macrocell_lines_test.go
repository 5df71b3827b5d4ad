package format

import (
	"math/rand/v2"
	"testing"
)

func TestLineTableAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var table lineTable
	twin, forgotten := map[lineContent]lineNumber{}, 0
	for next := lineNumber(1); next < 4*linesRemembered; next++ {
		content := lineContent{random.Uint64N(512) << (32 * random.UintN(2)), random.Uint64N(256)}
		if _, known := twin[content]; !known {
			if len(twin) == linesRemembered {
				clear(twin)
				forgotten++
			}
			twin[content] = next
		}
		if got := table.remember(content, next); got != twin[content] {
			t.Fatalf("%v is line %d, want %d", content, got, twin[content])
		}
	}
	if forgotten == 0 {
		t.Error("the table never filled")
	}
}
