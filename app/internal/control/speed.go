package control

import (
	"slices"
	"strconv"
)

// Speed is a pace in generations a second.
type Speed int64

// Unlimited is as fast as possible.
const Unlimited Speed = 0

// speeds are the notches of the speed slider.
var speeds = [...]Speed{1, 2, 5, 10, 20, 30, 60, 120, 250, 500, 1000, 5000, Unlimited}

// TopNotch is the notch of Unlimited. The slowest is 0.
const TopNotch = len(speeds) - 1

// Notch returns the place of s on the slider, or -1 if it has none.
func (s Speed) Notch() int { return slices.Index(speeds[:], s) }

// String returns s as the page shows it.
func (s Speed) String() string {
	if s == Unlimited {
		return "Full speed"
	}
	return Grouped(strconv.FormatInt(int64(s), 10)) + " gen/s"
}
