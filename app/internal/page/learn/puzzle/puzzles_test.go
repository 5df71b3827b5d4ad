package puzzle

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"lifeboat/engine/geom"
)

func outcome(t *testing.T, p *puzzle, spots []Spot) *run {
	t.Helper()
	r := p.try(spots)
	for !r.over() {
		if r.step(); r.generation > longestRun {
			t.Fatalf("%s: %v has no verdict", p.id, spots)
		}
	}
	return r
}

func TestEachPuzzleIsSolvableButNotByDoingLess(t *testing.T) {
	ids := map[string]bool{}
	for _, p := range puzzles {
		if ids[p.id] || len(p.solution) != len(p.kit) || !p.allows(p.solution) || !p.window.Covers(p.place) {
			t.Errorf("%s has a used id, or breaks its own limits", p.id)
		}
		ids[p.id] = true
		for at := range p.fixed() {
			if !p.tapped() && p.place.Grow(1).Contains(at) {
				t.Errorf("%s has scenery at %v, where a piece could touch it", p.id, at)
			}
		}
		for n := range len(p.kit) + 1 {
			if v := outcome(t, p, p.solution[:n]).verdict; v.won != (n == len(p.kit)) {
				t.Errorf("%s with %d of its pieces: %+v", p.id, n, v)
			}
		}
	}
}

func TestMostBlindTriesFail(t *testing.T) {
	const tries = 8
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range puzzles {
		wins := 0
		for range tries {
			var spots []Spot
			for _, k := range p.kit {
				x, y := p.place.Left+random.Int64N(p.place.Width), p.place.Top+random.Int64N(p.place.Height)
				spots = append(spots, k.put(x, y, geom.Orientation(random.IntN(8))).within(p.place))
			}
			if outcome(t, p, spots).verdict.won {
				wins++
			}
		}
		if wins > tries*2/3 {
			t.Errorf("%s fell to %d of %d blind tries", p.id, wins, tries)
		}
	}
}

// A guide on the board is only a claim, until a glider has flown it.
func TestGlidersKeepToTheLanes(t *testing.T) {
	for _, k := range []*kind{glider, trio, gun, eater, boat, reflector} {
		for o := range geom.Orientations {
			p := k.put(3, -2, o)
			world := p.body()
			if entry := p.entry(); entry.exists() {
				from := plus(p.at(), times(entry.heading, -20))
				g := glider.put(from.X, from.Y, o)
				g.X += entry.gap(g.exit())
				maps.Copy(world, g.body())
			}
			for range 210 {
				world = next(world)
			}
			if k.lasting && missing(p.body(), world) > 0 || !k.out.exists() && !maps.Equal(world, p.body()) {
				t.Errorf("the %s in orientation %d is not as it was", k.name, o)
			}
			if k.out.exists() && !fliesAlong(world, p.exit()) {
				t.Errorf("no glider leaves the %s in orientation %d by its lane", k.name, o)
			}
		}
	}
}

func fliesAlong(world cells, l lane) bool {
	for range 4 {
		world = next(world)
		for o := range geom.Orientations {
			if anyGlider(world, func(geom.Point) bool { return true }, func(at, _ geom.Point) bool {
				g := glider.put(at.X, at.Y, o)
				return missing(g.body(), world) == 0 && l.feeds(g.exit())
			}) {
				return true
			}
		}
	}
	return false
}

func TestAFailureSaysWhatHappened(t *testing.T) {
	for _, c := range []struct {
		id    string
		spots []Spot
		want  string
	}{
		{"still", nil, "It changed: 1 cell came to life."},
		{"blink", nil, "Every cell died"},
		{"blink", []Spot{{1, 1, 0}}, "did not change back"},
		{"vanish", nil, "left a block"},
		{"stop", nil, "A glider got away"},
		{"guard", nil, "The pond got hit"},
		{"turn", []Spot{{30, 28, 2}}, "The reflector got smashed"},
		{"lamp", nil, "No glider reached the lamp"},
	} {
		if v := outcome(t, Resume(Record{Current: c.id}).puzzle, c.spots).verdict; v.won || !strings.Contains(v.words, c.want) {
			t.Errorf("%s with %v: %+v, want %q", c.id, c.spots, v, c.want)
		}
	}
}
