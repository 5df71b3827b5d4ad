package machine

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	"lifeboat/app/internal/circuit"
	"lifeboat/app/internal/circuit/circuittest"
	"lifeboat/app/internal/circuit/kit"
	"lifeboat/app/internal/circuit/program"
	"lifeboat/engine/geom"
)

var long = flag.Bool("long", false, "run the examples to their ends, and many random programs")

func benchFor(t *testing.T, l *circuit.Layout) *circuittest.Bench {
	return circuittest.New(t, l.Cells(), l.Switches, l.Lamps)
}

func TestTheAdderGivesAll256Sums(t *testing.T) {
	l := Adder(0, 0)
	b := benchFor(t, l)
	for i := range 1 << (2 * AdderBits) {
		both := i ^ i>>1 // one switch changes at a time, which leaves HashLife the least to do
		x, y := both%(1<<AdderBits), both>>AdderBits
		for digit := range AdderBits {
			b.Set(DigitName("a", digit), x>>digit&1 != 0)
			b.Set(DigitName("b", digit), y>>digit&1 != 0)
		}
		if b.Run(l.ReadyAt); ReadNumber("sum", AdderBits+1, b.Lit) != x+y {
			t.Fatalf("%d + %d gives %d", x, y, ReadNumber("sum", AdderBits+1, b.Lit))
		}
	}
}

func TestTheMemoryHoldsWhatItWasLastTold(t *testing.T) {
	const pressed = 100 * kit.Period
	b := benchFor(t, Memory())
	holds := func(want bool) {
		t.Helper()
		for i := range 2 * pressed / kit.Period {
			if b.Run(kit.Period); b.Lit("bit") != want {
				t.Fatalf("after %d periods the bit is not %t", i, want)
			}
		}
	}
	holds(false)
	for _, name := range []string{"set", "set", "reset", "reset", "set"} {
		b.Set(name, true)
		b.Run(pressed)
		b.Set(name, false)
		holds(name == "set")
	}
}

func TestTheCounterDrawsEachDigitInTurn(t *testing.T) {
	l, face := Counter()
	b := benchFor(t, l)
	corner := geom.Point{X: face.Left + strokePitch, Y: face.Top + strokePitch - bars[2].start.Y}
	for i := range 12 {
		b.RunTo(int64(i)*CountTime + CountTime*2/3)
		if shown := ReadNumber("count", CounterBits, b.Lit); shown != (i+1)%10 {
			t.Fatalf("count %d: the lamps show %d", i, shown)
		}
		for _, bar := range bars {
			middle := plus(plus(plus(corner, bar.start, 1), bar.along, 6), geom.Point{X: 1, Y: 1}, strokeLength/2)
			lit := !b.Cells().Crop(geom.Rect{Left: middle.X - 40, Top: middle.Y - 40, Width: 80, Height: 80}).Empty()
			if lit != strings.ContainsRune(bar.digits, rune('0'+i%10)) {
				t.Errorf("in digit %d, the bar at %v is lit: %t", i%10, bar.start, lit)
			}
		}
	}
}

func randomProgram(random *rand.Rand) (p program.Program) {
	for i := range p {
		p[i] = program.Instruction{
			Jump: random.IntN(4) == 0, Reads: random.IntN(4) != 0, Indirect: i > 1 && random.IntN(2) == 0,
			Word: random.IntN(program.Words), Operand: random.IntN(1 << program.WordBits),
		}
	}
	return p
}

func TestTheComputerAgreesWithItsEmulator(t *testing.T) {
	seeds, steps := uint64(1), int64(8)
	var programs []program.Program
	if *long {
		seeds, steps = 6, 18
		for _, example := range program.Examples {
			p, err := program.Parse(example.Text)
			if err != nil {
				t.Fatal(err)
			}
			programs = append(programs, p)
		}
	}
	for seed := range seeds {
		programs = append(programs, randomProgram(rand.New(rand.NewPCG(seed, 0))))
	}
	l := Computer(program.Program{})
	blank := l.Cells()
	b := circuittest.New(t, blank, l.Switches, l.Lamps)
	for _, p := range programs {
		b.Load(blank)
		for name, on := range Switches(p) {
			b.Set(name, on)
		}
		if ReadProgram(b.On) != p || !b.Cells().Equal(Computer(p).Cells()) {
			t.Fatalf("the switches do not hold\n%v", &p)
		}
		var want program.State
		for step := range steps + 1 {
			if b.RunTo(ShownAt(step)); ReadState(b.Lit) != want {
				t.Fatalf("after %d instructions the lamps show %v, want %v, in\n%v", step, ReadState(b.Lit), want, &p)
			}
			want = p.Step(want)
		}
		if !blank.Bounds().Grow(kit.Period).Covers(b.Cells().Bounds()) {
			t.Fatalf("something escaped, to %v", b.Cells().Bounds())
		}
	}
}
