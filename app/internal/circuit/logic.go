package circuit

// Inverses returns the inverse of each signal.
func Inverses(signals []Signal) []Signal {
	inverses := make([]Signal, len(signals))
	for i, s := range signals {
		inverses[i] = s.Not()
	}
	return inverses
}

// Or returns a signal that is true when any input is.
func (n *Netlist) Or(inputs ...Signal) Signal { return n.And(Inverses(inputs)...).Not() }

// Xor returns a signal that is true when just one of a and b is, and another that is true when both are.
func (n *Netlist) Xor(a, b Signal) (one, both Signal) {
	both = n.And(a, b)
	return n.And(both.Not(), n.Or(a, b)), both
}

// Choose returns ifTrue or ifFalse, as condition is.
func (n *Netlist) Choose(condition, ifTrue, ifFalse Signal) Signal {
	return n.Or(n.And(condition, ifTrue), n.And(condition.Not(), ifFalse))
}

// A Number is signals that stand for binary digits, the lowest first.
type Number []Signal

// Is returns a gate that is true when a number has the given value, and any further inputs are true.
func (n *Netlist) Is(number Number, value int, also ...Signal) Signal {
	var inputs []Signal
	for i, digit := range number {
		if value>>i&1 == 0 {
			digit = digit.Not()
		}
		inputs = append(inputs, digit)
	}
	return n.And(append(inputs, also...)...)
}

// Decode returns Is for each value from 0 to count-1.
func (n *Netlist) Decode(number Number, count int, also ...Signal) (is []Signal) {
	for value := range count {
		is = append(is, n.Is(number, value, also...))
	}
	return is
}

// Add returns the sum of two numbers of the same length. The top digit, which is the last carry, costs one more gate,
// so it is left out unless asked for.
func (n *Netlist) Add(a, b Number, withCarry bool) (sum Number) {
	first, carry := n.Xor(a[0], b[0])
	sum = Number{first}
	for i := 1; i < len(a); i++ {
		half, both := n.Xor(a[i], b[i])
		digit, carried := n.Xor(half, carry)
		if sum = append(sum, digit); i < len(a)-1 || withCarry {
			carry = n.Or(both, carried)
		}
	}
	if withCarry {
		sum = append(sum, carry)
	}
	return sum
}

// Increment returns a number plus one, without the last carry.
func (n *Netlist) Increment(number Number) Number {
	sum, carry := Number{number[0].Not()}, number[0]
	for _, digit := range number[1:] {
		var next Signal
		next, carry = n.Xor(digit, carry)
		sum = append(sum, next)
	}
	return sum
}

// Delay returns And of its inputs, as it was at least so many generations ago. With none, it turns true after that time.
func (n *Netlist) Delay(generations int64, s ...Signal) Signal {
	loop := n.Open()
	n.CloseAfter(generations, s...)
	return loop.Signal
}

// Latch returns a bit of memory: a loop of gliders that set fills, and that empties unless all of keep are true. Either
// must last for a whole round of the loop. One of keep must be false until the loop's first gate has begun to fire.
func (n *Netlist) Latch(set Signal, keep ...Signal) Signal {
	bit := n.Open()
	n.Close(append(keep, n.Or(bit.Signal, set))...)
	return bit.Signal
}
