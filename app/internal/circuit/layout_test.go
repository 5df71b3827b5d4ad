package circuit

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"lifeboat/app/internal/circuit/circuittest"
	"lifeboat/app/internal/circuit/kit"
)

// evaluate is the slow, obvious meaning of a netlist without loops.
func evaluate(n *Netlist, switches map[string]bool) (lamps map[string]bool) {
	values, lamps := make([]bool, len(n.steps)), map[string]bool{}
	for i, s := range n.steps {
		values[i] = s.toggle == nil || switches[s.toggle.name]
		for _, input := range s.inputs {
			ignored := input.through != nil && !switches[input.through.name]
			values[i] = values[i] && (ignored || values[input.wire] != input.inverted)
		}
		if s.kind == lampStep {
			lamps[s.name] = values[i]
		}
	}
	return lamps
}

func randomNetlist(random *rand.Rand) *Netlist {
	n, names := new(Netlist), 0
	name := func() string { names++; return fmt.Sprint("n", names) }
	signals := []Signal{n.Switch(name(), false)}
	pick := func(count int) (picked []Signal) {
		for _, i := range random.Perm(len(signals))[:min(count, len(signals))] {
			s := signals[i]
			if s.inverted = random.IntN(3) > 0; random.IntN(9) == 0 {
				s = n.Veto(signals[i], name(), false)
			}
			picked = append(picked, s)
		}
		return picked
	}
	for range 2 + random.IntN(18) {
		switch random.IntN(8) {
		case 0:
			signals = append(signals, n.Switch(name(), false))
		case 1:
			signals = append(signals, n.AndSwitch(name(), false, pick(random.IntN(3))...))
		case 2:
			n.Lamp(name(), signals[random.IntN(len(signals))])
		default:
			signals = append(signals, n.And(pick(1+random.IntN(3))...))
		}
	}
	n.Lamp(name(), signals[len(signals)-1])
	return n
}

func TestRandomNetlistsWorkHoweverTheSwitchesAreFlipped(t *testing.T) {
	for seed := range uint64(16) {
		random := rand.New(rand.NewPCG(seed, 1))
		n := randomNetlist(random)
		l := n.Lay()
		start, switches := l.Cells(), map[string]bool{}
		b := circuittest.New(t, start, l.Switches, l.Lamps)
		for round := range 4 {
			b.Run(l.ReadyAt)
			for name, want := range evaluate(n, switches) {
				if b.Lit(name) != want {
					t.Fatalf("seed %d, round %d: lamp %s is not %t", seed, round, name, want)
				}
			}
			for range 6 {
				name := l.Switches[random.IntN(len(l.Switches))].Name
				switches[name] = !switches[name]
				b.Run(random.Int64N(200))
				b.Set(name, switches[name])
			}
		}
		b.Run(10_000) // the ends of rows may lie beyond the last lamp
		settled := b.Cells()
		if b.Run(kit.Period); !start.Bounds().Grow(kit.Period).Covers(settled.Bounds()) || !b.Cells().Equal(settled) {
			t.Fatalf("seed %d: the circuit does not settle within its bounds", seed)
		}
	}
}

// changes returns the generations, up to last, at which a circuit's only lamp has changed since a period before.
func changes(t *testing.T, n *Netlist, last int64) (at []int64) {
	l := n.Lay()
	b, lit := circuittest.New(t, l.Cells(), l.Switches, l.Lamps), false
	for generation := int64(0); generation < last; generation += kit.Period {
		if b.RunTo(generation); b.Lit(l.Lamps[0].Name) != lit {
			at, lit = append(at, generation), !lit
		}
	}
	return at
}

func TestADelayTakesAboutAsLongAsItIsAsked(t *testing.T) {
	for _, delay := range []int64{1500, 4000} {
		n := new(Netlist)
		n.Lamp("late", n.Delay(delay))
		if at := changes(t, n, 2*delay); len(at) != 1 || at[0] < delay-5*kit.Period || at[0] > delay+10*kit.Period {
			t.Errorf("asked for %d generations, the lamp changes at %v", delay, at)
		}
	}
}

func TestARingKeepsExactTime(t *testing.T) {
	const round = 50 * kit.Period
	n := new(Netlist)
	ring := n.Open()
	n.CloseAfter(round, ring.Not())
	n.Lamp("ring", ring.Signal)
	if at := changes(t, n, 5*round); len(at) < 4 || at[2]-at[0] != 2*round || at[3]-at[1] != 2*round {
		t.Errorf("the lamp changes at %v", at)
	}
}
