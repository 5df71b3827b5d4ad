// Package auto decides, by timed trials, which stepper should run. It only keeps accounts: the caller runs the
// steppers and reads the clock.
//
// One stepper leads. Now and then the other is given a trial, on the real world, so its generations count too. It takes
// the lead as soon as it is clearly faster. Lost trials are paid for out of a small share of the time that has passed,
// and each is twice as long as the last, since HashLife is slow until its notes begin to pay. When the target is far
// off, HashLife may also borrow against the time that tiles would still need.
package auto

import "time"

// Stepper names one of the two.
type Stepper int

// The steppers.
const (
	Tiles Stepper = iota
	HashLife
)

// Other returns the stepper that s is not.
func (s Stepper) Other() Stepper { return 1 - s }

const (
	// Turn is how long a stepper should run between calls of Record.
	Turn = 4 * time.Millisecond

	shortestSample = 2 * time.Millisecond // browsers round their clocks
	winningMargin  = 1.25
	// fading lets the leader's rate fall only gradually, so that one sample in which the thread stalled loses it nothing.
	fading = 0.8

	shareOfPast   = 0.04
	shareOfFuture = 0.01
	largestLoan   = time.Second
	// longestUnfunded keeps a run that is being watched, and so has a near target, from visibly stalling in a trial.
	longestUnfunded = 100 * time.Millisecond
)

// Chooser picks the stepper for one run.
type Chooser struct {
	leader Stepper
	rate   float64 // the leader's, in generations a second

	generations int64 // of the sample being taken
	sampled     time.Duration

	past      time.Duration
	lost      [2]time.Duration // in each stepper's trials
	lastTrial [2]time.Duration

	trial, tried time.Duration // the length of the trial under way, or 0, and how much of it has gone
}

// New returns a Chooser with the given stepper in the lead.
func New(leader Stepper) *Chooser { return &Chooser{leader: leader} }

// Leader returns the stepper that has proved faster.
func (c *Chooser) Leader() Stepper { return c.leader }

// Next returns the stepper to run now.
func (c *Chooser) Next() Stepper {
	if c.trial > 0 {
		return c.leader.Other()
	}
	return c.leader
}

// Lap is what a stepper did in one turn.
type Lap struct {
	Generations int64
	Remaining   int64         // to the target
	Took        time.Duration // stepping
	Switching   time.Duration // getting ready to
}

// Record takes in a turn of the stepper that Next named. It may ask what a switch to the other would cost.
func (c *Chooser) Record(lap Lap, switchCost func() time.Duration) {
	c.generations += lap.Generations
	c.sampled += lap.Took
	rate := 0.0
	if c.generations > 0 && c.sampled >= shortestSample {
		rate = float64(c.generations) / c.sampled.Seconds()
		c.generations, c.sampled = 0, 0
	}
	if c.trial > 0 {
		c.judge(rate, lap.Took+lap.Switching)
		return
	}
	c.past += lap.Took
	if rate > 0 {
		c.rate = max(rate, c.rate*fading)
		c.considerTrial(lap.Remaining, switchCost)
	}
}

func (c *Chooser) judge(rate float64, took time.Duration) {
	challenger := c.leader.Other()
	c.tried += took
	switch {
	case rate > c.rate*winningMargin:
		c.leader, c.rate = challenger, rate
		c.past += c.tried
	case c.tried >= c.trial:
		c.lost[challenger] += c.tried
	default:
		return
	}
	c.lastTrial[challenger] = c.tried
	c.trial, c.tried, c.generations, c.sampled = 0, 0, 0, 0
}

func (c *Chooser) considerTrial(remaining int64, switchCost func() time.Duration) {
	challenger := c.leader.Other()
	future := float64(remaining) / c.rate * shareOfFuture
	stake := time.Duration(min(future, time.Hour.Seconds()) * float64(time.Second))
	funds := time.Duration(float64(c.past)*shareOfPast) - c.lost[challenger]
	if challenger == HashLife {
		funds += min(stake, largestLoan)
	}
	longest := max(stake, longestUnfunded)
	if funds < max(2*c.lastTrial[challenger], 2*Turn) {
		return
	}
	cost := switchCost()
	if funds < 2*cost {
		c.lastTrial[challenger] = funds / 2 * 3 / 2 // so as not to ask again at once
		return
	}
	c.trial = min(funds, longest+cost)
}
