package puzzle

import "lifeboat/engine/geom"

// The orientations in which a glider, a gun or a stream heads each way.
const (
	toDownRight geom.Orientation = 0
	toDownLeft                   = geom.FlipLeftRight
	toUpRight                    = geom.FlipUpDown
	toUpLeft                     = halfTurn
)

// tapSide is the width and height of a cell puzzle's place. It is that of a lesson's board, whose keys it shares.
const tapSide = 5

var (
	tapPlace    = rect(0, 0, tapSide, tapSide)
	guardedPond = pond.put(5, 34, 0)
)

func square(side int64) geom.Rect { return rect(0, 0, side, side) }

// puzzles are in rising order.
var puzzles = []*puzzle{
	{
		id: "still", title: "Hold still", task: "Add one cell so that this never changes.",
		hint:    "One empty square has three live neighbours. Fill it before it fills itself.",
		drawing: "..... .oo.. .o... ..... .....",
		window:  tapPlace.Grow(1), place: tapPlace, kit: []*kind{cell}, goal: staysStill, pace: 4, solution: []Spot{{2, 2, 0}},
	},
	{
		id: "blink", title: "Blink", task: "Add one cell so that this flips back and forth.",
		hint:    "Try three in a row.",
		drawing: "..... ..... .oo.. ..... .....",
		window:  tapPlace.Grow(1), place: tapPlace, kit: []*kind{cell}, goal: blinks, pace: 4, solution: []Spot{{3, 2, 0}},
	},
	{
		id: "beehive", title: "Mend the beehive", task: "Add one cell so that this never changes.",
		hint:    "Every live cell needs two or three neighbours. Close the ring.",
		drawing: "..... .oo.. o.... .oo.. .....",
		window:  tapPlace.Grow(1), place: tapPlace, kit: []*kind{cell}, goal: staysStill, pace: 4, solution: []Spot{{3, 2, 0}},
	},
	{
		id: "vanish", title: "Now you see it", task: "Add one cell so that every cell dies.",
		hint:    "Crowd the block. Put your cell flat against one of its sides.",
		drawing: "..... .oo.. .oo.. ..... .....",
		window:  tapPlace.Grow(3), place: tapPlace, kit: []*kind{cell}, goal: vanishes, pace: 3, solution: []Spot{{3, 2, 0}},
	},
	{
		id: "loaf", title: "Two gaps", task: "Add two cells so that this never changes.",
		hint:    "Make one closed ring, with a pointed end at the bottom.",
		drawing: ".oo.. o.... .o.o. ..... .....",
		window:  tapPlace.Grow(1), place: tapPlace, kit: []*kind{cell, cell}, goal: staysStill, pace: 4, solution: []Spot{{3, 1, 0}, {2, 3, 0}},
	},
	{
		id: "fly", title: "Take off", task: "Add one cell so that this flies away.",
		hint:    "A glider has a tail. Try the row above the highest cell.",
		drawing: "..... ..... ...o. .ooo. .....",
		window:  tapPlace.Grow(6), place: tapPlace, kit: []*kind{cell}, goal: fliesAway, pace: 8, solution: []Spot{{2, 1, 0}},
	},
	{
		id: "burst", title: "Fireworks", task: "Add one cell so that this grows to 100 cells.",
		hint:    "Make it lopsided. Put your cell to the right of the top one.",
		drawing: "..... ..o.. .oo.. ..o.. .....",
		window:  tapPlace.Grow(26), place: tapPlace, kit: []*kind{cell}, goal: growsTo(100), pace: 10, solution: []Spot{{3, 1, 0}},
	},
	{
		id: "stop", title: "Stop the glider", task: "Stop the glider with a block, so that nothing is left.",
		hint:    "The glider follows the dotted line. Try the block on it, then a little to one side.",
		scenery: []piece{glider.put(3, 3, toDownRight)},
		window:  square(20), place: rect(7, 7, 10, 10), kit: []*kind{block}, goal: vanishes, pace: 12, solution: []Spot{{12, 12, 0}},
	},
	{
		id: "eat", title: "Feeding time", task: "Place the eater so that it swallows all three gliders.",
		hint:    "Drag the eater until its arrow clicks onto the dotted line.",
		scenery: []piece{trio.put(13, 13, toDownRight)},
		window:  square(30), place: rect(17, 15, 11, 13), kit: []*kind{eater}, goal: swallows, pace: 15, solution: []Spot{{22, 23, 0}},
	},
	{
		id: "sweep", title: "Bowling", task: "Aim your glider at the beehive, so that nothing is left.",
		hint:    "Point the line at the beehive. If something is left, move one step and try again.",
		scenery: []piece{beehive.put(16, 16, 0)},
		window:  square(22), place: rect(2, 2, 9, 9), kit: []*kind{glider}, goal: vanishes, pace: 15, solution: []Spot{{5, 6, 0}},
	},
	{
		id: "crash", title: "Crash", task: "Crash your glider into the other, so that both vanish.",
		hint:    "They must get to the crossing together, so start as far from it as the other does.",
		scenery: []piece{glider.put(19, 5, toDownLeft)},
		window:  square(24), place: rect(2, 2, 7, 7), kit: []*kind{glider}, goal: vanishes, pace: 12, solution: []Spot{{5, 6, 0}},
	},
	{
		id: "guard", title: "Guard the pond", task: "Keep the pond safe from the glider gun for ever.",
		hint:    "Turn the eater until its arrow points the way that the gliders fly.",
		scenery: []piece{gun.put(28, 10, toDownLeft), guardedPond},
		window:  square(48), place: rect(10, 18, 17, 13), kit: []*kind{eater}, goal: guards(guardedPond), pace: 20, solution: []Spot{{15, 23, 3}},
	},
	{
		id: "bounce", title: "Bounce", task: "Use the boat to turn the glider onto the target.",
		hint:    "Slide the boat along the dotted line until its own line crosses the target.",
		scenery: []piece{glider.put(3, 5, toDownRight)}, lamp: lampAt(28, 7),
		window: square(34), place: rect(7, 11, 18, 18), kit: []*kind{boat}, pace: 18, solution: []Spot{{20, 24, 0}},
		goal: reaches("target", 1, "A hit! But a boat works only once."),
	},
	{
		id: "two-eaters", title: "Dinner for two", task: "Swallow all six gliders with two eaters.",
		hint:    "One eater for each line. Turn each until its arrow points the way its gliders fly.",
		scenery: []piece{trio.put(25, 11, toDownLeft), trio.put(22, 32, toUpRight)},
		window:  square(44), place: rect(7, 15, 35, 14), kit: []*kind{eater, eater}, goal: swallows, pace: 15, solution: []Spot{{15, 21, 3}, {33, 20, 4}},
	},
	{
		id: "make-blinker", title: "Sparks", task: "Make a blinker, three cells in a row, from two gliders.",
		hint:    "Turn your glider to meet the other. Each small step, or a flip, changes the crash.",
		scenery: []piece{glider.put(4, 4, toDownRight)},
		window:  square(22), place: rect(2, 14, 6, 6), kit: []*kind{glider}, goal: becomes(blinker), pace: 14, solution: []Spot{{4, 17, 5}},
	},
	{
		id: "make-pond", title: "Dig a pond", task: "Make a pond, a ring of eight cells, from two gliders.",
		hint:    "Turn your glider to meet the other. Each small step, or a flip, changes the crash.",
		scenery: []piece{laterGlider.put(4, 4, toDownRight)},
		window:  square(22), place: rect(14, 2, 6, 6), kit: []*kind{glider}, goal: becomes(pond), pace: 14, solution: []Spot{{16, 4, 2}},
	},
	{
		id: "turn", title: "Round the corner", task: "Turn the stream onto the target.",
		hint:    "Flip the reflector to send the gliders the other way. Then slide it along the line.",
		scenery: []piece{stream.put(6, 4, toDownRight)}, lamp: lampAt(7, 48),
		window: square(56), place: rect(13, 10, 40, 38), kit: []*kind{reflector}, pace: 35, solution: []Spot{{29, 23, 1}},
		goal: reaches("target", 3, "Three hits, and the reflector is ready for more."),
	},
	{
		id: "unblock", title: "Let them through", task: "Stop the gun’s gliders, so that the stream reaches the target.",
		hint:    "The gun shoots the stream down. Eat its gliders before the two lines cross.",
		scenery: []piece{gun.put(36, 6, toDownLeft), stream.put(37, 51, toUpLeft)}, lamp: lampAt(5, 19),
		window: square(56), place: rect(17, 14, 17, 11), kit: []*kind{eater}, pace: 35, solution: []Spot{{23, 19, 3}},
		goal: reaches("target", 3, "One stream can switch another off. That is how Life says “not”."),
	},
	{
		id: "u-turn", title: "There and back", task: "Turn the stream twice, so that it reaches the target.",
		hint:    "Send the stream up and right. Catch it there, and send it up and left.",
		scenery: []piece{stream.put(4, 22, toDownRight)}, lamp: lampAt(30, 5),
		window: square(72), place: rect(17, 11, 53, 59), kit: []*kind{reflector, reflector}, pace: 45, solution: []Spot{{28, 51, 0}, {54, 33, 5}},
		goal: reaches("target", 3, "With reflectors, a stream goes anywhere, like a wire."),
	},
	{
		id: "lamp", title: "Light the lamp", task: "Get three gliders of the stream to the lamp.",
		hint:    "Eat the gun’s gliders before the lines cross. Then turn the stream onto the lamp.",
		scenery: []piece{gun.put(20, 6, toDownRight), stream.put(65, 5, toDownLeft)}, lamp: lampAt(44, 64),
		window: square(70), place: rect(3, 14, 36, 52), kit: []*kind{eater, reflector}, pace: 45, solution: []Spot{{33, 20, 0}, {24, 42, 3}},
		goal: reaches("lamp", 3, "The lamp is lit! Computers in Life are made of just such parts."),
	},
}
