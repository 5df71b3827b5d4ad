//go:build browser

package e2e

import (
	"testing"

	"lifeboat/patterns"
)

func TestEachPatternButtonAddsItsPatternClearOfTheOthers(t *testing.T) {
	p := newPlayer(t)
	p.openEmpty()
	groups := patterns.Classics()
	before := p.world().Pattern
	for i := range groups {
		for _, entry := range groups[len(groups)-1-i].Entries { // largest first, so that there is always room
			p.Click(entry.Name)
			after := p.world().Pattern
			added := after.Without(before)
			if !atOrigin(added).Equal(atOrigin(p.parse(entry.RLE).Pattern)) || !before.Without(after).Empty() {
				t.Errorf("%s: added %v cells at %+v", entry.Name, added.Population(), added.Bounds())
			}
			if !before.Crop(added.Bounds().Grow(2)).Empty() {
				t.Errorf("%s touches other cells", entry.Name)
			}
			p.expect(0, after.Population().Int64())
			before = after
		}
	}
}

func TestPatternTooLargeForTheWorldIsRefused(t *testing.T) {
	p := playing(t, "x = 3, y = 1, rule = B3/S23:T20,20\n3o!")
	p.Click("Gosper glider gun")
	p.expectAlert("does not fit")
	p.expect(0, 3)
}
