// Package machine is the circuits that Learn shows: an adder, a bit of memory, a counter and a computer.
//
// The last two are clocked. Their state leaves a bank of latches at the bottom of the circuit, goes round to the top,
// and comes down through the logic. The clock is one more loop round all of those, and a little longer, so its pulse
// reaches the latches just after the next state has settled there.
package machine
