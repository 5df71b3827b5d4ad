package circuit

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"lifeboat/app/internal/circuit/kit"
	"lifeboat/engine"
)

func after(t *testing.T, cells engine.Pattern, generations int64) engine.Pattern {
	t.Helper()
	w := engine.NewWorld()
	if err := w.Load(engine.Snapshot{Pattern: cells}); err != nil {
		t.Fatal(err)
	}
	if err := w.Advance(generations, time.Time{}); err != nil {
		t.Fatal(err)
	}
	return w.Snapshot().Pattern
}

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
		cells, switches := l.Cells(), map[string]bool{}
		room := cells.Bounds().Grow(l.ReadyAt / 8)
		for round := range 4 {
			cells = after(t, cells, l.ReadyAt)
			want := evaluate(n, switches)
			for _, lamp := range l.Lamps {
				if lamp.Lit(cells) != want[lamp.Name] {
					t.Fatalf("seed %d, round %d: lamp %s is %t", seed, round, lamp.Name, lamp.Lit(cells))
				}
			}
			for range 6 {
				s := l.Switches[random.IntN(len(l.Switches))]
				switches[s.Name] = !switches[s.Name]
				cells = s.Set(after(t, cells, random.Int64N(200)), switches[s.Name])
			}
		}
		cells = after(t, cells, l.ReadyAt+l.ReadyAt/2)
		if !room.Covers(cells.Bounds()) || !after(t, cells, kit.Period).Equal(cells) {
			t.Fatalf("seed %d: the circuit does not settle within its bounds", seed)
		}
	}
}
