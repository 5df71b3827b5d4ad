package auto

// trial is a stretch of a run on HashLife. One that wins goes on for as long as it wins. Times are in seconds.
type trial struct {
	loss float64 // of its finished steps; gains pay that back, but are not saved up
	won  bool    // one of its steps was clearly faster than tiles

	age, pricedAt float64 // how long it has run, and had run when tiles were last priced

	step, last step // the one under way, and the one before
	steps      int  // how many have finished
	falling    bool // the last step made far fewer nodes per generation than the one before

	generations, nodes, leaves int64 // made so far
}

type step struct {
	generations, nodes, leaves int64
	took                       float64
}

func (s step) nodesPerGeneration() float64 { return float64(s.nodes) / float64(s.generations) }

// record takes in a turn, and returns the time that it has shown to be well spent.
func (t *trial) record(lap Lap, price float64) (wellSpent float64) {
	t.age += lap.Took.Seconds()
	t.loss += lap.Switching.Seconds()
	length := max(lap.Generations, lap.Underway)
	if t.won && length < t.step.generations { // a leader is not to blame for a step that a nearer target cut short
		t.step = step{}
	}
	t.step = step{length, t.step.nodes + lap.Nodes, t.step.leaves + lap.Leaves, t.step.took + lap.Took.Seconds()}
	if t.step.generations >= WholeStep { // shorter steps make more leaves, whatever the pattern
		t.nodes, t.leaves = t.nodes+lap.Nodes, t.leaves+lap.Leaves
	}
	if lap.Generations == 0 {
		return 0
	}
	worth, before := float64(lap.Generations)*price, t.loss
	t.loss = max(t.loss+t.step.took-worth, 0)
	t.won = t.won || worth > winningMargin*max(t.step.took, shortestSample)
	t.steps, t.generations = t.steps+1, t.generations+lap.Generations
	// The first step has the whole pattern to learn, so the second always looks good beside it.
	t.falling = t.steps > 2 && t.step.nodesPerGeneration() <= t.last.nodesPerGeneration()*2/3
	t.last, t.step = t.step, step{}
	return t.last.took + before - t.loss
}

// leastLoss returns the loss if the step under way were to finish now.
func (t *trial) leastLoss(price float64) float64 {
	return t.loss + t.step.took - float64(t.step.generations)*price
}

// lead returns how many times as fast as tiles the last step was.
func (t *trial) lead(price float64) float64 {
	return float64(t.last.generations) * price / max(t.last.took, t.step.took/2, clockTick)
}

// showsChaos reports whether even the smallest squares keep being new. In a young soup, nearly half of the new nodes are
// leaves. In a machine, under a third are at first, and hardly any once its parts have been round their cycles.
func (t *trial) showsChaos() bool {
	const enoughToTell, manyCycles = 2000, 2048
	return t.nodes >= enoughToTell && t.leaves*8 > t.nodes*3 ||
		t.generations >= manyCycles && t.last.nodes >= enoughToTell && t.last.leaves*9 > t.last.nodes*2
}
