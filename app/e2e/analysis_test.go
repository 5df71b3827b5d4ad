//go:build browser

package e2e

import "testing"

func TestCensusOfTheRPentomino(t *testing.T) {
	p := playing(t, "x = 3, y = 3\nb2o$2o$bo!")
	p.Click("Analyze")
	p.Click("Analyze the world")
	p.Wait(`document.querySelector(".verdict").innerText.includes("Settles at generation 1103.")`)
	p.Wait(`[...document.querySelectorAll(".census button")].map(row => row.querySelector(".name").innerText + row.querySelector(".count").innerText)
		.sort().join() === "Beehive× 4,Blinker× 4,Block× 8,Boat× 1,Glider× 6,Loaf× 1,Ship× 1"`)
	p.expect(0, 5)

	p.Click("Glider spaceship, c/4 diagonal, period 4 xq4_153 × 6")
	p.expect(1103, 116)
	p.Wait(`document.querySelector(".census [aria-pressed=true] .code").innerText === "xq4_153"`)

	p.Click("Reset")
	p.expect(0, 5)
	p.Click("Run until it settles")
	p.expect(1103, 116)

	p.Click("Clear")
	p.Wait(`document.querySelector(".verdict").innerText.includes("Out of date")`)
}
