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
	warmUpSamples  = 3                    // a browser runs new code slowly at first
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
	leader     Stepper
	rate       float64 // the leader's, in generations a second
	samples    int     // of it so far
	formerRate float64 // the other's when it lost the lead, until it loses a trial too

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
	// A short sample understates the rate, which is no harm to a challenger that wins even so.
	rate := float64(c.generations) / max(c.sampled, shortestSample).Seconds()
	complete := c.generations > 0 && c.sampled >= shortestSample
	if complete {
		c.generations, c.sampled = 0, 0
	}
	if c.trial > 0 {
		c.judge(rate, lap.Took+lap.Switching)
		return
	}
	c.past += lap.Took
	if complete {
		c.rate = max(rate, c.rate*fading)
		if c.samples++; c.samples >= warmUpSamples {
			c.considerTrial(lap.Remaining, switchCost)
		}
	}
}

func (c *Chooser) judge(rate float64, took time.Duration) {
	challenger := c.leader.Other()
	c.tried += took
	switch {
	case rate > c.rate*winningMargin:
		c.leader, c.rate, c.formerRate, c.samples = challenger, rate, c.rate, 0
		c.past += c.tried
	case c.tried >= c.trial:
		c.lost[challenger] += c.tried
		c.formerRate = 0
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
	if challenger == HashLife || c.formerRate > c.rate {
		funds += min(stake, largestLoan)
	}
	longest := max(stake, longestUnfunded)
	if funds < max(2*c.lastTrial[challenger], 2*Turn) {
		return
	}
	cost := switchCost()
	if funds < 2*cost {
		c.lastTrial[challenger] = funds * 3 / 4 // so as not to ask again until the funds have grown by half
		return
	}
	c.trial = min(funds, longest+cost)
}
