package settings

import (
	"slices"

	"lifeboat/app/internal/page/words"
)

// Speed is a pace in generations a second.
type Speed int64

// FullSpeed is flat out, up to some millions of generations a second.
const FullSpeed Speed = 0

var speeds = [...]Speed{1, 2, 4, 10, 20, 30, 40, 60, 100, 200, 500, 1000, 5000, FullSpeed}

// TopNotch is the place of FullSpeed on the slider. The slowest is 0.
const TopNotch = len(speeds) - 1

// SpeedAt returns the speed at a notch of the slider, or at the nearest.
func SpeedAt(notch int) Speed { return speeds[min(max(notch, 0), TopNotch)] }

// Notch returns the place of s on the slider, or -1 if it has none.
func (s Speed) Notch() int { return slices.Index(speeds[:], s) }

// String returns s as the page shows it.
func (s Speed) String() string {
	if s == FullSpeed {
		return "Full speed"
	}
	if s >= 100_000 { // the slider has no room for more digits
		return words.Number(int64(s)/1000) + "k gen/s"
	}
	return words.Number(int64(s)) + " gen/s"
}
