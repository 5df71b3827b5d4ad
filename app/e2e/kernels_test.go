//go:build browser

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

// The site's kernels are compiled without checks and then rewritten, so no other test runs quite the same code.
func TestShippedKernelsAgreeWithTheNativeOnes(t *testing.T) {
	const generations = 100
	soup := engine.Soup(geom.Rect{Left: -50, Top: -50, Width: 100, Height: 100}, 0.5, 1)
	for _, algorithm := range []engine.Algorithm{engine.Tiles, engine.HashLife} {
		t.Run(algorithm.String(), func(t *testing.T) {
			p := newPlayer(t)
			p.UseStepper(algorithm.String())
			p.Open(p.site)
			for _, text := range []string{"B3/S23", "B3678/S34678", "B3/S2-i34q", "B35k6i/S2-a345-e7c", "B2/S34H", "B3/S23/C4", "B0135/S2467"} {
				r, err := rule.Parse(text)
				must(t, err)
				start, file, native := engine.Snapshot{Pattern: soup, Rule: r}, new(strings.Builder), engine.NewWorld()
				must(t, format.Write(file, format.Document{Snapshot: start}, format.RLE))
				must(t, native.Load(start))
				must(t, native.Advance(generations, time.Time{}))

				p.pickFile("soup.rle", file.String())
				p.expect(0, soup.Population().Int64())
				p.goTo(fmt.Sprint(generations))
				p.waitCount("generation", fmt.Sprint("=== ", generations))
				if !p.world().Pattern.Equal(native.Snapshot().Pattern) {
					t.Errorf("under %s the page has other cells", text)
				}
			}
		})
	}
}
