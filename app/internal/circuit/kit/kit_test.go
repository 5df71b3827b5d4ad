package kit

import (
	"fmt"
	"testing"
	"time"

	"lifeboat/engine"
	"lifeboat/engine/geom"
)

func after(cells engine.Pattern, generations int64) engine.Pattern {
	w := engine.NewWorld()
	must(w.Load(engine.Snapshot{Pattern: cells}))
	must(w.Advance(generations, time.Time{}))
	return w.Snapshot().Pattern
}

// gliders returns some of a stream's gliders at a generation. Bit i of which stands for the i-th, from the stream's own.
func gliders(s Stream, generation int64, which uint) (all engine.Pattern) {
	for i := int64(0); which != 0; i, which = i+1, which>>1 {
		if which&1 != 0 {
			flown := generation - s.Time - i*Period
			var cells []geom.Point
			for _, cell := range []geom.Point{{Y: -1}, {X: 1}, {X: -1, Y: 1}, {Y: 1}, {X: 1, Y: 1}} {
				cells = append(cells, plus(s.Heading.turn(cell), s.Ahead(flown>>2).At))
			}
			all = all.With(after(engine.NewPattern(cells...), flown&3))
		}
	}
	return all
}

// everyOrder has each run of three gliders and gaps in it.
const everyOrder = 0b1000101110

func eachHeading(t *testing.T, test func(t *testing.T, in Stream)) {
	for heading := range Heading(4) {
		t.Run(fmt.Sprint("heading ", heading), func(t *testing.T) { test(t, stream(heading, 7, -2, 200+13*int64(heading))) })
	}
}

// checkPart sends every order of gliders into the parts, and expects the parts unharmed and the given streams to carry it.
func checkPart(t *testing.T, parts Sheet, in Stream, outs ...Stream) {
	t.Helper()
	const end = 30 * Period
	want := after(parts.Cells(), end)
	for _, out := range outs {
		want = want.With(gliders(out, end, everyOrder))
	}
	if got := after(parts.Cells().With(gliders(in, 0, everyOrder)), end); !got.Equal(want) {
		t.Errorf("%v cells in %v, want %v in %v", got.Population(), got.Bounds(), want.Population(), want.Bounds())
	}
}

func TestASourceFiresEveryPeriod(t *testing.T) {
	eachHeading(t, func(t *testing.T, s Stream) {
		for _, clockwise := range []bool{false, true} {
			running, far := after(Sheet{Source(s, clockwise)}.Cells(), 10*Period), spot(s.Ahead(60).At).Grow(35)
			if got := running.Crop(far); got.Empty() || !got.Equal(gliders(s, 10*Period, 0xff).Crop(far)) {
				t.Errorf("it fired %v cells", got.Population())
			}
		}
	})
}

func TestAnEaterEndsAStream(t *testing.T) {
	eachHeading(t, func(t *testing.T, in Stream) { checkPart(t, Sheet{End(in)}, in) })
}

func TestReflectorsTurnBothWays(t *testing.T) {
	eachHeading(t, func(t *testing.T, in Stream) {
		for _, reflector := range []*Part{Buckaroo, Bouncer} {
			for _, side := range []Heading{1, -1} {
				turn := Turn(reflector, in, in.Heading.Turned(side))
				checkPart(t, Sheet{turn}, in, turn.Out())
			}
		}
	})
}

func TestASplitterAndItsGunMakeTwoStreamsOfOne(t *testing.T) {
	eachHeading(t, func(t *testing.T, in Stream) {
		split, inverted := Split(in)
		for _, restore := range []Placed{Restore(inverted.Ahead(22)), RestoreOdd(inverted.Ahead(22))} {
			checkPart(t, Sheet{split, restore}, in, split.Out(), restore.Out())
		}
	})
}

func TestStreamsCrossOrCancelAsTheyAreSaidTo(t *testing.T) {
	const end = 20 * Period
	crossings, cancellings := 0, 0
	eachHeading(t, func(t *testing.T, a Stream) {
		for i := range int64(2 * Period) {
			b := Stream{a.Heading.Turned(1), plus(a.At, geom.Point{X: i / Period}), a.Time + i%Period - Period/2}
			const first, second = 0b01011, 0b10011
			got := after(gliders(a, 0, first).With(gliders(b, 0, second)), end)
			if Cross(a, b) {
				if crossings++; !got.Equal(gliders(a, end, first).With(gliders(b, end, second))) {
					t.Errorf("%v and %v do not cross", a, b)
				}
			}
			if Cancel(b, a) {
				between := Stream{a.Heading, a.At, a.Time + Period/2}
				got := after(gliders(a, 0, first).With(gliders(between, 0, 0b1111)).With(gliders(b, 0, second)), end)
				want := gliders(a, end, first&^second).With(gliders(between, end, 0b1111)).With(gliders(b, end, second&^first))
				if cancellings++; !got.Equal(want) || a.Victim(b) != b || b.Victim(Stream{a.Heading, a.At, a.Time + 3*Period}) != a {
					t.Errorf("%v and %v do not cancel", a, b)
				}
			}
		}
	})
	if crossings != 4*2*23 || cancellings != 4*11 {
		t.Errorf("%d crossings and %d cancellings were tried", crossings, cancellings)
	}
}

func TestASwitchWorksALampWheneverItIsFlipped(t *testing.T) {
	eachHeading(t, func(t *testing.T, s Stream) {
		toggle, lamp := Switch{"a", s.Ahead(12).At, s.Heading}, LampAt("a", s.Ahead(36))
		start := Sheet{Source(s, true), End(s.Ahead(50))}.Cells()
		cells, generation := start, int64(0)
		for i := range 2 * Period { // every phase, each way
			on, wait := i%2 != 0, int64(5*Period+i%2)
			cells, generation = after(toggle.Set(cells, on), wait), generation+wait
			if lamp.Lit(cells) != on || toggle.On(cells.State) != on || !cells.Equal(after(toggle.Set(start, on), 5*Period+generation%Period)) {
				t.Fatalf("generation %d: set to %t, the switch reads %t and the lamp %t", generation, on, toggle.On(cells.State), lamp.Lit(cells))
			}
		}
	})
}
