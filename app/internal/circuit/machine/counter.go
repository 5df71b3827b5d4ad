package machine

import (
	"strings"

	"lifeboat/app/internal/circuit"
	"lifeboat/app/internal/circuit/kit"
	"lifeboat/engine/geom"
)

// CountTime is the number of generations for which the Counter shows each digit.
const CountTime = 3 * kit.Period << 9

// CounterBits is the length of the Counter's number, whose lamps DigitName names after "count".
const CounterBits = 4

// Counter counts from 0 to 9, again and again. Its digit is drawn by gliders, in the rectangle that is returned.
func Counter() (*circuit.Layout, geom.Rect) {
	const digits = 10
	c := newClocked(CountTime)
	count := c.register(CounterBits)
	show(&c.Netlist, "count", count)
	is := c.Decode(count, digits)
	c.Label(is[0], "which digit?")
	anyOf := func(wanted func(digit int) bool) circuit.Signal {
		var those []circuit.Signal
		for digit := range digits {
			if wanted(digit) {
				those = append(those, is[digit])
			}
		}
		return c.Or(those...)
	}

	var next circuit.Number
	for bit := range CounterBits {
		next = append(next, anyOf(func(digit int) bool { return (digit+1)%digits>>bit&1 != 0 }))
	}
	c.Label(next[0], "add one")
	c.store(next, c.pulses())
	c.closeRing()

	var lit []circuit.Signal
	for _, b := range bars {
		lit = append(lit, anyOf(func(digit int) bool { return !strings.ContainsRune(b.digits, rune('0'+digit)) }).Not())
	}
	for _, s := range lit {
		c.Outlet(s)
	}
	l := c.Lay()
	parts, face := display(l.Outlets)
	l.Parts = append(l.Parts, parts...)
	return l, face
}
