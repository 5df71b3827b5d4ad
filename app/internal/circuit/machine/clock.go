package machine

import (
	"slices"

	"lifeboat/app/internal/circuit"
)

// Times in generations.
const (
	startDelay = 15_000 // for the logic to settle before the first pulse
	pulseWidth = 5_400  // more than a round of a latch's loop
)

// clocked is a netlist whose state takes a new value once in each period.
type clocked struct {
	circuit.Netlist
	period  int64
	started circuit.Signal
	ring    circuit.Signal // changes once in each period
}

func newClocked(period int64) *clocked {
	c := &clocked{period: period}
	c.started = c.Delay(startDelay)
	c.ring = c.Open().Signal
	return c
}

// register returns a number that is 0 at first. Each must be given to store, the last first.
func (c *clocked) register(bits int) (number circuit.Number) {
	for range bits {
		number = append(number, c.Open().Signal)
	}
	return number
}

// pulses is true for a while in each period: first clear, and then write.
type pulses struct{ clear, write circuit.Signal }

func (c *clocked) pulses() pulses {
	c.started = c.And(c.started) // a lower row, which keeps the columns of the latches short
	beat := c.And(c.started, c.ring.Not())
	pulse, _ := c.Xor(beat, c.Delay(pulseWidth, beat))
	return pulses{c.Label(pulse, "clock"), c.Delay(pulseWidth, pulse)}
}

// store makes value the next state of the last register that is still open, in each period in which the conditions hold.
func (c *clocked) store(value circuit.Number, p pulses, conditions ...circuit.Signal) {
	if len(conditions) > 0 {
		chosen := c.And(conditions...)
		p = pulses{c.And(chosen, p.clear), c.And(chosen, p.write)}
	}
	keep := c.And(c.started, p.clear.Not())
	for _, digit := range slices.Backward(value) {
		c.Close(c.Latch(c.And(p.write, digit), keep))
	}
}

// closeRing finishes the clock, once every register is stored.
func (c *clocked) closeRing() { c.CloseAfter(c.period, c.started, c.ring.Not()) }
