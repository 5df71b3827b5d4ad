//go:build browser

package e2e

import (
	"fmt"
	"testing"
)

func TestLessonTeachesAndLeavesTheWorldAlone(t *testing.T) {
	p := playing(t, "x = 3, y = 1, rule = B36/S23:T20,20\n3o!")
	before := p.world()
	says := func(selector, words string) {
		p.Wait(fmt.Sprintf("document.querySelector(%q)?.textContent.includes(%q)", selector, words))
	}
	page := 1
	turnTo := func(target int) {
		for ; page < target; page++ {
			p.Click("Next")
			says("#lesson-progress", fmt.Sprint(page+1, " of"))
		}
	}
	p.Click("Learn")
	p.Click("row 2, column 3")
	says("#lesson-feedback", "3 of 8")
	turnTo(3)
	says("#lesson-feedback", "loneliness")
	turnTo(7)
	p.Click("Dead")
	says("#lesson-feedback", "Not quite. Alive with 3")
	turnTo(10)
	for _, cell := range []string{"row 2, column 2", "row 2, column 3", "row 3, column 2", "row 3, column 3"} {
		p.Click(cell)
	}
	p.Click("Check")
	says("#lesson-feedback", "Right!")

	p.Click("Practice")
	p.Click("Alive")
	says("#lesson-progress", "right of 1")
	p.Click("Mistakes")
	says("#lesson-feedback", "marked ×: 2")
	p.Click("Tour")
	p.Click("Other rules")
	p.Wait(`/One cell · generation [1-9]/.test(document.querySelector("#demo-caption").textContent)`)
	if after := p.world(); !after.Pattern.Equal(before.Pattern) || after.Rule != before.Rule {
		t.Error("the lesson changed the world")
	}

	p.Click("Open on the big board")
	p.expect(0, 1)
	if opened := p.world(); opened.Rule.String() != "B1/S12" || !opened.Grid.Infinite() {
		t.Errorf("the example opened under %v on %q", opened.Rule, opened.Grid)
	}
	p.Click("Undo")
	p.expect(0, 3)
	if after := p.world(); after.Rule != before.Rule || after.Grid != before.Grid {
		t.Errorf("undo left %v on %q", after.Rule, after.Grid)
	}
}
