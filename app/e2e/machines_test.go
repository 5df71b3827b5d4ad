//go:build browser

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestASwitchLightsALampAndSurvivesAReload(t *testing.T) {
	p := playing(t, "x = 3, y = 1, rule = B36/S23:T20,20\n3o!")
	p.Click("Learn")
	p.Click("Machines")
	p.Click("Your formula")
	p.Fill("Formula", "lit = up"+kb.Enter)
	p.Click("Switch up")
	p.Wait(`document.querySelector(".truth tr:last-child td.output").textContent === "1"`)
	p.Click("Pause")
	p.Reload()
	p.Click("Learn")
	p.expectPressed("Switch up")
	p.Wait(`document.querySelector(".machine .lamp").ariaLabel === "Lamp lit: lit"`)
}
