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
	// Turn is the longest that a stepper should run between calls of Record.
	Turn = 2 * time.Millisecond
	// WholeStep is HashLife's shortest efficient step. Each shorter one costs it a pass over the whole pattern.
	WholeStep = 16
	// FewestToPrice is the least number of turns, of a generation or more each, that Gauge.TryTiles takes.
	FewestToPrice = 3

	// These are in seconds. Browsers round their clocks, some to a millisecond.
	clockTick, shortestSample = 0.0001, 0.002
	firstRepricing            = 0.05

	winningMargin = 1.25 // how many times as fast as tiles a step must be for HashLife to count as the leader
	safeLead      = 16   // and to need no check on their price

	outgrowingChaos = 4 // how many times dearer tiles must get for a pattern to be given another chance

	// unpriced stands for the price of tiles that have not run, or cannot. Any step of HashLife beats it.
	unpriced = 1e9
)

// Lap is what a stepper did in one turn. A turn of HashLife finishes at most one step.
type Lap struct {
	Generations int64
	Remaining   int64         // the generations still to go to the target
	Took        time.Duration // the time spent stepping
	Switching   time.Duration // the time spent loading the cells into the stepper first

	// The rest is HashLife's.
	Underway      int64 // the generations in the step that it broke off, if any
	Nodes, Leaves int64 // how many nodes it made, and how many of those are leaves
}

// Price returns the seconds that a generation took. With no generations, that is more than any stepper takes.
func (l Lap) Price() float64 {
	if l.Generations == 0 {
		return unpriced
	}
	return max(l.Took.Seconds(), clockTick) / float64(l.Generations)
}

// Activity is what keeps tiles busy, as far as they can tell.
type Activity int

// The kinds of activity.
const (
	Unknown   Activity = iota
	Soup               // the pattern began crowded and irregular, and much of it is still astir
	Recurring          // nearly all of it is oscillators
)

// Gauge measures the pattern as it is now.
type Gauge interface {
	// SwitchCost guesses how long it takes to move the cells between tiles and the tree, if tiles can hold them.
	SwitchCost() (cost time.Duration, possible bool)
	// BurningOut reports whether a good part of the cells have died since the run began.
	BurningOut() bool
	// Activity tells what tiles have been stepping.
	Activity() Activity
	// TryTiles runs tiles on a copy for a few Turns. The lap has no generations if they could not run.
	TryTiles() Lap
}

// Chooser picks the stepper for one run.
type Chooser struct {
	account

	price     float64 // the seconds that tiles take for a generation
	sample    Lap     // the turns of tiles since that was worked out
	lastPrice float64 // what the sample before showed, or 0

	remaining  int64
	trial      *trial  // nil while tiles run
	switching  float64 // the seconds that the last trial took to move the cells there and back
	nextTrial  float64 // how much past there must be before another
	chaoticAt  float64 // the price of tiles when a trial last showed chaos, or 0
	burningOut bool
	activity   Activity
}

// New returns a Chooser that starts with the given stepper.
func New(first Stepper) *Chooser {
	c := &Chooser{price: unpriced}
	if first == HashLife {
		c.trial = &trial{won: true}
	}
	return c
}

// Leader returns the stepper that has proved faster.
func (c *Chooser) Leader() Stepper {
	if c.trial != nil && c.trial.won {
		return HashLife
	}
	return Tiles
}

// Next returns the stepper to run now.
func (c *Chooser) Next() Stepper {
	if c.trial != nil {
		return HashLife
	}
	return Tiles
}

// ShortSteps reports whether HashLife should keep from lengthening its steps. A step that is given up is lost whole, so
// while HashLife is behind, several must fit in the allowance.
func (c *Chooser) ShortSteps() bool {
	t := c.trial
	return t != nil && t.lead(c.price) < 1 && 4*max(t.last.took, t.step.took) > c.allowance(c.currentStake())-t.loss
}

// Record takes in a turn. It is of the stepper that Next named, or of tiles that are finishing off a WholeStep.
func (c *Chooser) Record(ran Stepper, lap Lap, gauge Gauge) {
	c.remaining = lap.Remaining
	c.switching += lap.Switching.Seconds()
	if ran == HashLife {
		c.past += c.trial.record(lap, c.price)
		c.reviewTrial(gauge)
		return
	}
	if c.past > 0 { // loading tiles for the first time is no fault of a trial's
		c.charge(lap.Switching.Seconds(), c.currentStake())
	} else {
		c.switching = 0
	}
	c.past += lap.Took.Seconds()
	if c.samplePrice(lap) && c.trial == nil {
		c.considerTrial(gauge)
	}
}

// samplePrice reports whether there is a new price. That is the lesser of two samples, since the thread may stall in one.
func (c *Chooser) samplePrice(lap Lap) bool {
	c.sample.Generations += lap.Generations
	if c.sample.Took += lap.Took; c.sample.Generations == 0 || c.sample.Took.Seconds() < shortestSample {
		return false
	}
	before := c.lastPrice
	if c.lastPrice, c.sample = c.sample.Price(), (Lap{}); before == 0 {
		return false
	}
	c.price = min(before, c.lastPrice)
	return true
}

func (c *Chooser) currentStake() float64 {
	if c.activity == Soup {
		return 0
	}
	return c.stake(float64(c.remaining)*c.price, c.outlook())
}

func (c *Chooser) outlook() outlook {
	chaos := c.burningOut || c.price <= c.chaoticAt*outgrowingChaos || c.trial != nil && c.trial.showsChaos()
	switch {
	case c.trial != nil && c.trial.falling:
		return learning
	case chaos && c.activity != Recurring:
		return chaotic
	}
	return open
}

// considerTrial starts a trial if the allowance is enough for a fair one. A few long trials show more than many short.
func (c *Chooser) considerTrial(gauge Gauge) {
	cost, _ := gauge.SwitchCost()
	enough := func() bool {
		return c.allowance(c.currentStake()) >= max(c.past*shareOfPast/2, 2*max(2*cost, Turn).Seconds(), 2*c.switching)
	}
	before := c.activity
	if c.activity = gauge.Activity(); c.activity == Recurring && before != Recurring {
		c.nextTrial = 0
	}
	if c.past < c.nextTrial || !enough() {
		return
	}
	if c.burningOut = c.burningOut || gauge.BurningOut(); enough() {
		c.trial, c.switching = &trial{}, 0
	}
}

// reviewTrial ends the trial once it is sure to lose more than the allowance.
func (c *Chooser) reviewTrial(gauge Gauge) {
	t := c.trial
	overdrawn := func() bool { return t.leastLoss(c.price) > max(c.allowance(c.currentStake()), 0) }
	switch sincePriced := t.age - t.pricedAt; {
	case !t.won || sincePriced < firstRepricing:
	case overdrawn(): // the pattern may have grown dearer for tiles too
		c.reprice(gauge, unpriced)
	case sincePriced >= t.pricedAt && (c.price == unpriced || t.lead(c.price) < safeLead):
		c.reprice(gauge, t.age*shareOfPast)
	}
	if overdrawn() {
		c.charge(t.loss+t.step.took, c.currentStake())
		if t.showsChaos() {
			c.chaoticAt = c.price
		}
		c.trial, c.nextTrial, c.lastPrice = nil, c.past*1.5, 0
	}
}

// reprice tries tiles, unless loading them and running a few generations would take over so many seconds.
func (c *Chooser) reprice(gauge Gauge, affordable float64) {
	c.trial.pricedAt = c.trial.age
	if c.price != unpriced {
		affordable -= FewestToPrice * c.price
	}
	switch cost, possible := gauge.SwitchCost(); {
	case !possible:
		c.price = unpriced
	case cost.Seconds() <= affordable:
		c.price = gauge.TryTiles().Price()
	}
}
