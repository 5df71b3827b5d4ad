package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"lifeboat/engine/geom"
)

// Action is what a button, a key or a pointer does: a verb, and up to two numbers.
type Action string

// The actions that take no number.
const (
	Run   Action = "run" // or, once there is a run, go back to the arrangement
	Turn  Action = "turn"
	Flip  Action = "flip"
	Other Action = "other" // take up the next piece
	Hint  Action = "hint"
	Clear Action = "clear"
)

const (
	verbOpen  = "open"
	verbTap   = "tap"
	verbNudge = "nudge"
	verbPress = "press"
	verbDrag  = "drag"
)

func action(verb string, p geom.Point) Action { return Action(fmt.Sprint(verb, " ", p.X, " ", p.Y)) }

func open(number int) Action { return Action(verbOpen + " " + strconv.Itoa(number)) }

// Nudge moves the piece in hand by a step.
func Nudge(step geom.Point) Action { return action(verbNudge, step) }

// Press takes up the piece at a cell, or else brings one there.
func Press(at geom.Point) Action { return action(verbPress, at) }

// Drag takes the piece in hand along with a pointer that has been pressed.
func Drag(to geom.Point) Action { return action(verbDrag, to) }

// Record is a player's progress as it is stored, by the puzzles' ids. docs/storage.md describes the fields.
type Record struct {
	Current string            `json:"current"`
	Solved  []string          `json:"solved,omitempty"`
	Placed  map[string][]Spot `json:"placed,omitempty"`
}

// How much help has been asked for.
const (
	noHint = iota
	wordHint
	spotHint
)

// Game is a player at the puzzles.
type Game struct {
	record Record
	number int // of the open puzzle, from 0
	*puzzle
	spots []Spot     // of the kit's first pieces
	held  int        // the piece in hand, if there are any
	grip  geom.Point // from the pointer to that piece's middle
	help  int
	run   *run // nil while the player arranges
}

// Resume returns the game that a record describes. A part that makes no sense starts afresh, and unknown ids are kept.
func Resume(r Record) *Game {
	if r.Placed == nil {
		r.Placed = map[string][]Spot{}
	}
	g := &Game{record: r}
	g.open(max(slices.IndexFunc(puzzles, func(p *puzzle) bool { return p.id == r.Current }), 0))
	return g
}

// Record returns all that Resume needs. It is good until the game next changes.
func (g *Game) Record() Record { return g.record }

func (g *Game) open(number int) {
	*g = Game{record: g.record, number: number, puzzle: puzzles[number]}
	g.record.Current = g.id
	if spots := g.record.Placed[g.id]; g.allows(spots) {
		g.spots = spots
	}
}

func (g *Game) solved(p *puzzle) bool { return slices.Contains(g.record.Solved, p.id) }

// Do carries out an action. All but Run end any run, and keep the arrangement.
func (g *Game) Do(a Action) error {
	verb, numbers, _ := strings.Cut(string(a), " ")
	first, second, _ := strings.Cut(numbers, " ")
	x, errX := strconv.ParseInt(first, 10, 32)
	y, errY := strconv.ParseInt(second, 10, 32)
	at, pointed := geom.Point{X: x, Y: y}, errX == nil && errY == nil
	switch {
	case a == Run && g.run == nil:
		g.run = g.try(g.spots)
		return nil
	case a == Run:
	case a == Hint:
		g.help = (g.help + 1) % (spotHint + 1)
	case a == Clear:
		g.spots, g.held = nil, 0
	case verb == verbOpen && errX == nil && x >= 0 && x < int64(len(puzzles)):
		g.open(int(x))
	case verb == verbTap && pointed && g.tapped() && g.place.Contains(at):
		if g.view() == g.place.Grow(1) { // or the finger was on some other cell of a wider view
			g.tap(at)
		}
	case g.tapped() || !g.arrange(verb, at, pointed):
		return fmt.Errorf("this puzzle has no move %q", a)
	}
	g.run = nil
	if g.record.Placed[g.id] = g.spots; len(g.spots) == 0 {
		delete(g.record.Placed, g.id)
	}
	return nil
}

// Wait returns how long to show the game before the next Tick, if one is due.
func (g *Game) Wait() (d time.Duration, running bool) {
	if g.run == nil || g.run.over() {
		return 0, false
	}
	_, d = g.run.stride()
	return d, true
}

// Tick moves a run on, and reports whether that has won the puzzle.
func (g *Game) Tick() (won bool) {
	if _, running := g.Wait(); !running {
		return false
	}
	for n, _ := g.run.stride(); n > 0 && !g.run.over(); n-- {
		g.run.step()
	}
	if g.run.verdict.won && !g.solved(g.puzzle) {
		g.record.Solved = append(g.record.Solved, g.id)
	}
	return g.run.verdict.won
}
