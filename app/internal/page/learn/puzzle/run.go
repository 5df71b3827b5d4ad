package puzzle

import (
	"maps"
	"time"

	"lifeboat/engine/geom"
)

const (
	// longestRun is where a goal that is still open counts as missed.
	longestRun = 600
	// gunPeriod is a multiple of the period of whatever a puzzle is likely to leave behind.
	gunPeriod = 30
	// mendingTime is longer than any lasting piece takes over a glider.
	mendingTime = 50
	lampRadius  = 4
	frameTime   = time.Second / 30
)

// run is an arrangement being tried.
type run struct {
	puzzle     *puzzle
	placed     []piece
	generation int
	start, now cells
	before     [2]cells // one and two generations ago
	checkpoint cells    // at the last multiple of gunPeriod
	repeats    bool     // the whole world is known to repeat for ever
	wholeAt    []int    // when each placed piece last had all its cells
	arrivals   int      // of gliders at the lamp
	lit        bool     // a glider is on the lamp
	litAt      int      // the last generation in which one was
	verdict    verdict
}

func (p *puzzle) try(spots []Spot) *run {
	r := &run{puzzle: p, placed: p.pieces(spots), start: p.fixed(), wholeAt: make([]int, len(spots))}
	maps.Copy(r.start, bodies(r.placed))
	r.now, r.checkpoint = r.start, r.start
	return r
}

func (r *run) over() bool { return r.verdict != verdict{} }

// step moves on by one generation, and asks the goal about it.
func (r *run) step() {
	r.before, r.now = [2]cells{r.now, r.before[0]}, next(r.now)
	r.generation++
	if r.generation%gunPeriod == 0 {
		r.repeats, r.checkpoint = maps.Equal(r.now, r.checkpoint), r.now
	}
	r.repeats = r.repeats || r.generation > 1 && maps.Equal(r.now, r.before[1])
	for i, p := range r.placed {
		if !p.lasting || missing(p.body(), r.now) == 0 {
			r.wholeAt[i] = r.generation
		}
	}
	r.watchLamp()
	r.verdict = r.puzzle.goal(r)
}

func (r *run) watchLamp() {
	lamp := r.puzzle.lamp
	if lamp == nil {
		return
	}
	r.lit = anyGlider(r.now, func(at geom.Point) bool {
		d := minus(at, *lamp)
		return d.X*d.X+d.Y*d.Y <= lampRadius*(lampRadius+1)
	}, func(_, _ geom.Point) bool { return true })
	if r.lit {
		if r.generation-r.litAt > 8 { // one that grazes the rim goes in and out
			r.arrivals++
		}
		r.litAt = r.generation
	}
}

// spent reports whether there is no point in running on.
func (r *run) spent() bool { return r.repeats || r.generation >= longestRun }

// escaped reports whether a glider has left the window, and is flying away from it.
func (r *run) escaped() bool {
	w := r.puzzle.window
	return anyGlider(r.now, func(at geom.Point) bool { return !w.Contains(at) }, func(at, heading geom.Point) bool {
		return at.X < w.Left && heading.X < 0 || at.X >= w.Right() && heading.X > 0 ||
			at.Y < w.Top && heading.Y < 0 || at.Y >= w.Bottom() && heading.Y > 0
	})
}

// smashed returns the name of a lasting piece that has not mended itself, if there is one.
func (r *run) smashed() string {
	for i, p := range r.placed {
		if since := r.generation - r.wholeAt[i]; since > mendingTime || since > 2 && r.repeats && maps.Equal(r.now, r.before[1]) {
			return p.name
		}
	}
	return ""
}

// stride returns how many generations to step at once, and how long to show the last. A run gathers speed, so that a
// long mess is no long wait.
func (r *run) stride() (generations int, shown time.Duration) {
	each := time.Second / time.Duration(r.puzzle.pace+r.generation/4)
	generations = int(frameTime/each) + 1
	return generations, each * time.Duration(generations)
}
