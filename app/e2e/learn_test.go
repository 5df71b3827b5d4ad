//go:build browser

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"lifeboat/app/internal/testkit/browser"
)

func (p player) turnLessonTo(target int) {
	p.t.Helper()
	var page int
	if _, err := fmt.Sscan(p.Text("#lesson-progress"), &page); err != nil {
		p.t.Fatal(err)
	}
	for ; page < target; page++ {
		p.Click("Next")
		p.expectText("#lesson-progress", fmt.Sprint(page+1, " of"))
	}
}

func TestLessonTeachesAndLeavesTheWorldAlone(t *testing.T) {
	p := playing(t, "x = 3, y = 1, rule = B36/S23:T20,20\n3o!")
	before := p.world()
	p.Click("Learn")
	p.Click("row 2, column 3")
	p.expectText("#lesson-feedback", "3 of 8")
	p.turnLessonTo(3)
	p.expectText("#lesson-feedback", "loneliness")
	p.turnLessonTo(7)
	p.Click("Dead")
	p.expectText("#lesson-feedback", "Not quite. Alive with 3")
	p.turnLessonTo(10)
	for _, cell := range []string{"row 2, column 2", "row 2, column 3", "row 3, column 2", "row 3, column 3"} {
		p.Click(cell)
	}
	p.Click("Check")
	p.expectText("#lesson-feedback", "Right!")

	p.Click("Practice")
	p.Click("Alive")
	p.expectText("#lesson-progress", "right of 1")
	p.Click("Mistakes")
	p.expectText("#lesson-feedback", "marked ×: 2")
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

func TestArrowsWorkALessonsBoardAndAReloadKeepsIt(t *testing.T) {
	p := playing(t, "x = 3, y = 1, rule = B3/S23\n3o!")
	p.Click("Learn")
	p.Click("row 2, column 3")
	p.expectText("#lesson-feedback", "3 of 8")
	for _, key := range []string{kb.ArrowUp, kb.ArrowUp, kb.ArrowRight, kb.ArrowDown, kb.Enter} {
		p.Press(key)
	}
	p.expectText("#lesson-feedback", "4 of 8")
	p.Wait(`[...document.querySelectorAll(".learn .cells > button")].filter(b => b.tabIndex === 0).map(b => b.ariaLabel).join() === "row 2, column 4"`)

	p.Reload()
	p.Click("Learn")
	p.expectText("#lesson-feedback", "4 of 8")
}

func TestAPuzzleIsWonByFingerAndKeysAndStaysWon(t *testing.T) {
	p := playing(t, "x = 3, y = 1, rule = B36/S23\n3o!")
	before := p.world()
	p.SetScreen(touchScreen(360, 600))
	p.Click("Learn")
	p.Click("Puzzles")
	p.Click("9. Feeding time")
	p.expectText("#puzzle-status", "put down your eater")
	p.Find("Run")
	b := p.Box(".puzzle-board")
	at := func(x, y float64) browser.Point { return browser.Point{X: b.X + x*b.Width, Y: b.Y + y*b.Height} }
	p.Touch([]browser.Point{at(0.9, 0.55), at(0.85, 0.65), at(0.78, 0.74)})
	p.expectText("#puzzle-status", "Lined up!")
	p.Exec(`document.querySelector(".puzzle-board").focus()`)
	p.Press("r")
	p.expectText("#puzzle-status", "Drag and turn")
	p.Press("rrr" + kb.Enter)
	p.expectText("#puzzle-status", "Solved!")

	p.SetScreen(largeScreens[0])
	if !p.world().Pattern.Equal(before.Pattern) {
		t.Error("the puzzle changed the world")
	}
	p.Reload()
	p.Click("Learn")
	p.Find("9. Feeding time, solved")
}
