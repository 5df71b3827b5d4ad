//go:build crosscheck

package crosscheck

import (
	"slices"
	"testing"

	"lifeboat/app/internal/circuit"
	"lifeboat/app/internal/circuit/formula"
	"lifeboat/app/internal/circuit/kit"
	"lifeboat/app/internal/circuit/machine"
	"lifeboat/app/internal/circuit/program"
	"lifeboat/engine/format"
)

// lampsInGolly runs a circuit in bgolly, and returns what reads the lamps in its result.
func lampsInGolly(t *testing.T, l *circuit.Layout, generations int64) (lit func(name string) bool) {
	t.Helper()
	d := l.Document("Circuit")
	cells := compare(t, save(t, d, format.Macrocell), d.Snapshot, generations)
	return func(name string) bool {
		return l.Lamps[slices.IndexFunc(l.Lamps, func(lamp kit.Lamp) bool { return lamp.Name == name })].Lit(cells)
	}
}

func TestAFormulaLightsTheSameLamps(t *testing.T) {
	t.Parallel()
	f, err := formula.Parse("odd = a ^ b ^ c; most = a & b | c & (a | b)")
	check(t, err)
	for setting, ones := range []int{0, 1, 1, 2, 1, 2, 2, 3} {
		l, _ := f.Build(map[string]bool{"a": setting&1 != 0, "b": setting&2 != 0, "c": setting&4 != 0})
		if lit := lampsInGolly(t, l, l.ReadyAt); lit("odd") != (ones%2 == 1) || lit("most") != (ones >= 2) {
			t.Errorf("with cba at %03b, odd is %t and most is %t", setting, lit("odd"), lit("most"))
		}
	}
}

func TestTheAdderGivesTheSameSum(t *testing.T) {
	t.Parallel()
	l := machine.Adder(11, 7)
	if sum := machine.ReadNumber("sum", machine.AdderBits+1, lampsInGolly(t, l, l.ReadyAt)); sum != 18 {
		t.Errorf("11 + 7 gives %d", sum)
	}
}

func TestTheComputerReachesTheSameState(t *testing.T) {
	t.Parallel()
	p, err := program.Parse("set a 6; add a a; jump 4 if a; set c 1; add b a; stop")
	check(t, err)
	// bgolly is quickest to a power of two, and this one falls in the middle of an instruction.
	const generations = 1 << 20
	want := program.State{Line: 5, Memory: [program.Words]int{12, 12}}
	if got := machine.ReadState(lampsInGolly(t, machine.Computer(p), generations)); got != want {
		t.Errorf("the lamps show %v, want %v", got, want)
	}
}
