package machine

import (
	"fmt"

	"lifeboat/app/internal/circuit"
)

// AdderBits is the length of each number that the Adder takes.
const AdderBits = 4

// DigitName returns the name of the switch or lamp for one binary digit of a number: a1, a2, a4 and so on.
func DigitName(number string, digit int) string { return fmt.Sprint(number, 1<<digit) }

// Adder adds the numbers a and b, which start as given, and shows their sum.
func Adder(a, b int) *circuit.Layout {
	n := new(circuit.Netlist)
	switches := func(name string, value int) (number circuit.Number) {
		for digit := range AdderBits {
			number = append(number, n.Switch(DigitName(name, digit), value>>digit&1 != 0))
		}
		return number
	}
	show(n, "sum", n.Add(switches("a", a), switches("b", b), true))
	return n.Lay()
}

// show gives a number lamps that stand in a line.
func show(n *circuit.Netlist, name string, number circuit.Number) {
	upright := make(circuit.Number, len(number))
	for i, digit := range number {
		upright[i] = n.Upright(digit)
	}
	for i, digit := range upright {
		n.Lamp(DigitName(name, i), digit)
	}
}

// Memory is one bit, which the switch "set" lights and "reset" puts out. It starts out.
func Memory() *circuit.Layout {
	const firstGlider = 1500 // generations, within which the latch's first gate is firing
	n := new(circuit.Netlist)
	started := n.Delay(firstGlider)
	set, reset := n.Switch("set", false), n.Switch("reset", false)
	n.Lamp("bit", n.Latch(set, reset.Not(), started))
	return n.Lay()
}
