package puzzle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lifeboat/engine/geom"
)

func do(t *testing.T, g *Game, actions ...Action) {
	t.Helper()
	for _, a := range actions {
		if err := g.Do(a); err != nil {
			t.Fatal(err)
		}
	}
}

func runToTheEnd(t *testing.T, g *Game) *Card {
	t.Helper()
	for do(t, g, Run); g.Card().Phase == Running; {
		g.Tick()
	}
	return g.Card()
}

func TestTheHintsLeadAClumsyFingerThroughEveryPuzzle(t *testing.T) {
	g := Resume(Record{})
	for range puzzles {
		do(t, g, Hint, Hint)
		for _, s := range g.solution {
			if g.tapped() {
				do(t, g, action(verbTap, s.at()))
			} else {
				do(t, g, Press(plus(s.at(), times(upRight, g.reach()))))
			}
		}
		c := runToTheEnd(t, g)
		if c.Phase != Won {
			t.Fatalf("%s: %s", g.id, c.Status)
		}
		do(t, g, c.Choices[0].Action)
	}
	if len(g.Record().Solved) != len(puzzles) {
		t.Errorf("solved only %v", g.Record().Solved)
	}
}

func TestARoughAimIsEnoughWithoutHints(t *testing.T) {
	for id, actions := range map[string][]Action{
		"eat":   {"press 24 21"},
		"guard": {"press 17 25", Turn},
		"turn":  {"press 31 23", Flip},
		"lamp":  {"press 31 20", "press 23 41", Turn},
	} {
		g := Resume(Record{Current: id})
		if do(t, g, actions...); !strings.HasPrefix(g.Card().Status, "Lined up!") {
			t.Errorf("%s at %v: %s", id, g.spots, g.Card().Status)
		}
		if c := runToTheEnd(t, g); c.Phase != Won {
			t.Errorf("%s at %v: %s", id, g.spots, c.Status)
		}
	}
}

func TestTheAdviceFollowsTheArrangement(t *testing.T) {
	g := Resume(Record{Current: "turn"})
	for _, step := range []struct {
		action Action
		want   string
	}{{Clear, "put down your reflector"}, {"press 31 23", "slide or flip"}, {Flip, "Lined up!"}, {Nudge(upRight), "Drag and turn"}} {
		if do(t, g, step.action); !strings.Contains(g.Card().Status, step.want) {
			t.Errorf("after %q: %s", step.action, g.Card().Status)
		}
	}
}

func TestARetryKeepsTheArrangement(t *testing.T) {
	g := Resume(Record{})
	do(t, g, "tap 0 0", "tap 1 1", "tap 4 4") // the second is a fixed cell, and the third moves the first
	c := runToTheEnd(t, g)
	if do(t, g, c.Choices[0].Action); c.Phase != Lost || g.Card().Phase != Arranging || !slices.Equal(g.spots, []Spot{{4, 4, 0}}) {
		t.Errorf("%s, and then %s with %v", c.Phase, g.Card().Phase, g.spots)
	}
	if do(t, g, "tap 4 4"); len(g.spots) > 0 || len(g.Record().Solved) > 0 {
		t.Errorf("left %+v", g.Record())
	}
}

func TestNoMovesBreakTheLimits(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, p := range puzzles {
		g := Resume(Record{Current: p.id})
		for range 150 {
			at := geom.Point{X: random.Int64N(p.window.Width+8) - 4, Y: random.Int64N(p.window.Width+8) - 4}
			moves := []Action{action(verbTap, at), Press(at), Drag(at), Nudge(upRight), Turn, Flip, Other, Hint, Clear, Run}
			a := moves[random.IntN(len(moves))]
			_ = g.Do(a) // some are not for this puzzle
			g.Tick()
			if g.Card(); !p.allows(g.spots) {
				t.Fatalf("%s: %q led to %v", p.id, a, g.spots)
			}
		}
	}
}

func TestUnknownActionsAreRefused(t *testing.T) {
	for _, a := range []Action{"", "open", "open -1", "open 99", "tap 5 0", "tap 1", "press 1 1", Turn, "fly"} {
		if Resume(Record{}).Do(a) == nil {
			t.Errorf("%q was accepted", a)
		}
	}
}
