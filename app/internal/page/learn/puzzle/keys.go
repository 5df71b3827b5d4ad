package puzzle

import "lifeboat/app/internal/page/command"

// R would otherwise randomize the user's world, and > and X are the big board's keys for the same jobs.
var keyActions = map[string]Action{
	"T": Turn, "R": Turn, ">": Turn, "F": Flip, "X": Flip, "O": Other, "Delete": Clear, "Enter": Run, "Space": Run,
}

// ForKey returns what a key does in a puzzle with pieces.
func ForKey(name string) (a Action, bound bool) {
	if step, arrow := command.Direction(name); arrow {
		return Nudge(step), true
	}
	a, bound = keyActions[name]
	return a, bound
}
