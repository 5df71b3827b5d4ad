package lesson

import (
	"cmp"

	"lifeboat/patterns"
)

// Example is a stop on the tour.
type Example struct {
	Topic   string
	text    string
	pattern string // its name in the library or, with cells, one of its own
	cells   string // RLE
	rule    string // if it is not Life
	margin  int64  // the empty cells shown on each side
	length  int64  // the generations shown
	pace    int    // generations a second
	machine string // the key of the exhibit that goes further, if any
}

const soup = "b4obo3b2obo$2obobobo2bobo2bo$ob2ob2obo4b3o$4bo2b2o2bo$o2b2obo2bo$2b2o3b3o5bo$b2o4b2obobob2o$o3bo4bo2" +
	"bo2bo$b2o4bo3bob3o$bobob2ob2o2b3o$o3bo6b3o$ob2obo3bo2bobo$4bob2obobobo$b5ob4o2bo$bo5bo4b3o$2o3b4o4b2o!"

var examples = []Example{
	{Topic: "Still lifes", pattern: "beehive", margin: 3, length: 20, pace: 3,
		text: "The generations tick by, and this beehive never changes. Each live cell has two neighbours, and no dead cell has three."},
	{Topic: "Oscillators", pattern: "pulsar", margin: 3, length: 60, pace: 3,
		text: "An oscillator keeps coming back to the same shape. This pulsar takes 3 generations: that is its period."},
	{Topic: "Spaceships", pattern: "glider", margin: 8, length: 32, pace: 4,
		text: "A spaceship comes back to its shape in a new place. The glider goes one step diagonally every 4 generations."},
	{Topic: "Methuselahs", pattern: "R-pentomino", margin: 48, length: 1103, pace: 20,
		text: "Some tiny patterns take ages to settle down. These five cells keep busy for 1,103 generations."},
	{Topic: "Guns", pattern: "Gosper glider gun", margin: 12, length: 300, pace: 15,
		text: "This gun fires a new glider every 30 generations, for ever. Bill Gosper found it in 1970, and so showed that a pattern can grow without end."},
	{Topic: "Reflectors", pattern: "p8 bouncer", margin: 8, length: 64, pace: 8,
		text: "A reflector is a mirror for gliders. Watch them fly in, turn a corner and leave the mirror unharmed."},
	{Topic: "Emergence", pattern: "queen bee shuttle", margin: 5, length: 240, pace: 10,
		text: "No cell ever moves, and none knows more than its neighbours. Yet here is a “bee” that flies to and fro. When simple parts do something new together, we call it emergence."},
	{Topic: "Self-organisation", pattern: "Random cells", cells: soup, margin: 14, length: 240, pace: 15,
		text: "These cells were scattered at random. Nobody tidies them, yet they sort themselves into a few neat shapes that sit still or blink."},
	{Topic: "Unpredictability", pattern: "diehard", margin: 16, length: 130, pace: 10,
		text: "Will these seven cells last? Guess, then watch. There is no luck in Life, but no shortcut can tell the fate of every pattern. Often you just have to run it."},
	{Topic: "Computing", machine: "wire", pattern: "inline inverter", margin: 14, length: 150, pace: 10,
		text: "Let a glider mean yes, and a gap mean no. The glider from above makes this gun miss a shot, so yes becomes no. Many such switches make a computer, and the Machines chapter has one to program."},
	{Topic: "Making copies", machine: "gun", pattern: "glider duplicator", margin: 14, length: 150, pace: 10,
		text: "One glider goes in at the top left, and this machine makes two of it. Far bigger patterns, which the Machines chapter tells of, use gliders to build copies of themselves."},
	{Topic: "Other rules", pattern: "One cell", cells: "o!", rule: "B1/S12", margin: 32, length: 31, pace: 4,
		text: "Life is B3/S23: born with 3, survives with 2 or 3. A single cell just dies. Under B1/S12 it does this instead! The Rules tab has many more to try."},
}

// FindExample returns the tour's example of a topic.
func FindExample(topic string) (Example, bool) {
	for _, e := range examples {
		if e.Topic == topic {
			return e, true
		}
	}
	return Example{}, false
}

// RLE returns the example as a file, with its name and rule, on the infinite plane.
func (e Example) RLE() string {
	entry, inLibrary := patterns.Find(e.pattern)
	if !inLibrary {
		entry = patterns.Entry{Name: e.pattern, RLE: e.cells}
	}
	return "#N " + entry.Name + "\nx = 0, y = 0, rule = " + cmp.Or(e.rule, conway.String()) + "\n" + entry.RLE
}
