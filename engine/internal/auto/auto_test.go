package auto

import (
	"math"
	"testing"
	"time"
)

// speed gives a stepper's generations a second, from how long it has run so far and the generation.
type speed func(ran time.Duration, generation float64) float64

func steady(rate float64) speed { return func(time.Duration, float64) float64 { return rate } }

// warming starts slowly and doubles its speed again and again, as HashLife does on a regular pattern.
func warming(first float64, doubling time.Duration) speed {
	return func(ran time.Duration, _ float64) float64 { return first * math.Exp2(float64(ran)/float64(doubling)) }
}

// race returns the time that it takes to reach the target.
func race(c *Chooser, speeds [2]speed, target float64, fixed bool) (elapsed time.Duration) {
	const switchCost = 3 * time.Millisecond
	var ran [2]time.Duration
	for generation, last := 0.0, c.Next(); generation < target; {
		s := c.Next()
		lap := Lap{Generations: int64(min(speeds[s](ran[s], generation)*Turn.Seconds(), target-generation)), Took: Turn}
		if s != last {
			lap.Switching = switchCost
		}
		generation += float64(lap.Generations)
		lap.Remaining = int64(target - generation)
		ran[s], last, elapsed = ran[s]+Turn, s, elapsed+Turn+lap.Switching
		if !fixed {
			c.Record(lap, func() time.Duration { return switchCost })
		}
	}
	return elapsed
}

func TestChoiceCostsLittleMoreThanKnowing(t *testing.T) {
	settling := func(_ time.Duration, generation float64) float64 {
		return 500 * math.Exp2(max(generation-30_000, 0)/1000)
	}
	for name, test := range map[string]struct {
		speeds [2]speed
		target float64
		best   Stepper
	}{
		"short chaos":  {[2]speed{steady(4000), steady(250)}, 1024, Tiles},
		"long chaos":   {[2]speed{steady(4000), steady(250)}, 1e6, Tiles},
		"close":        {[2]speed{steady(10_000), steady(9000)}, 1e5, Tiles},
		"regular":      {[2]speed{steady(13_000), warming(2000, 60*time.Millisecond)}, 1 << 20, HashLife},
		"slow to warm": {[2]speed{steady(13_000), warming(250, 100*time.Millisecond)}, 1 << 30, HashLife},
		"settles late": {[2]speed{steady(4000), settling}, 1e8, HashLife},
	} {
		c := New(Tiles)
		got, best := race(c, test.speeds, test.target, false), race(New(test.best), test.speeds, test.target, true)
		if got.Seconds() > 1.2*best.Seconds() || c.Leader() != test.best {
			t.Errorf("%s: took %v and ended with stepper %d; stepper %d alone takes %v", name, got, c.Leader(), test.best, best)
		}
	}
}

func TestTilesWinBackTheLead(t *testing.T) {
	c := New(HashLife)
	if got := race(c, [2]speed{steady(4000), steady(250)}, 40_000, false); got > 11500*time.Millisecond || c.Leader() != Tiles {
		t.Errorf("took %v where tiles take 10s, and ended with stepper %d", got, c.Leader())
	}
}
