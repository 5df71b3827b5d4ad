//go:build browser

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func (p player) expectSpoken(words string) {
	p.t.Helper()
	p.Wait(fmt.Sprintf(`document.getElementById("spoken").textContent.includes(%q)`, words))
}

func TestTheBoardWorksByKeyboardAlone(t *testing.T) {
	p := newPlayer(t)
	p.openEmpty()
	p.expectSpoken("Paused at generation 0 with population 0.")
	p.Exec(`document.querySelector(".tools button").focus()`)
	p.Press(kb.Tab, kb.ModifierShift)
	p.expectSpoken(": dead.")
	p.Press(kb.Enter + kb.ArrowRight + kb.Enter + kb.ArrowRight + kb.Enter)
	p.expect(0, 3)
	p.Press("n")
	p.expectSpoken("Paused at generation 1 with population 3.")

	p.Press("?")
	p.Wait(`document.activeElement.closest("dialog")`)
	p.Press(kb.Tab + kb.Escape)
	p.Wait(`document.activeElement.id === "board"`)
	p.Press(kb.ArrowLeft+kb.ArrowUp, kb.ModifierShift)
	p.Wait(`document.querySelector(".action-bar").textContent.includes("2 × 2 selected")`)
	p.Press(kb.Delete)
	p.expect(1, 1)

	p.Click("Step")
	p.Press(kb.Enter)
	p.expectSpoken("Running.")
}
