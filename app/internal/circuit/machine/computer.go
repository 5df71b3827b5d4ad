package machine

import (
	"fmt"

	"lifeboat/app/internal/circuit"
	"lifeboat/app/internal/circuit/kit"
	"lifeboat/app/internal/circuit/program"
)

// InstructionTime is the number of generations that the Computer takes for each instruction. The large power of two in
// it lets HashLife meet the same squares again.
const InstructionTime = 3 * kit.Period << 10

const (
	lineBits    = 3
	addressBits = 2
)

// The switches of an instruction, in order.
const (
	jumpBit = iota
	readsBit
	indirectBit
	wordBit
	operandBit      = wordBit + addressBits
	instructionBits = operandBit + program.WordBits
)

var bitNames = [instructionBits]string{"jump", "read", "from memory", "word 1", "word 2", "value 1", "value 2", "value 4", "value 8"}

// ProgramSwitch returns the name of the switch for one bit of one line.
func ProgramSwitch(line, bit int) string { return fmt.Sprintf("line %d %s", line, bitNames[bit]) }

// Switches returns how each switch of the Computer must be set to hold a program.
func Switches(p program.Program) map[string]bool {
	on := map[string]bool{}
	for line, in := range p {
		bits := []bool{jumpBit: in.Jump, readsBit: in.Reads, indirectBit: in.Indirect}
		for code := in.Word | in.Operand<<addressBits; len(bits) < instructionBits; code >>= 1 {
			bits = append(bits, code&1 != 0)
		}
		for bit, set := range bits {
			on[ProgramSwitch(line, bit)] = set
		}
	}
	return on
}

// ReadProgram returns the program that the Computer's switches hold.
func ReadProgram(on func(name string) bool) (p program.Program) {
	for line := range p {
		field := func(first, count int) (value int) {
			for i := range count {
				if on(ProgramSwitch(line, first+i)) {
					value |= 1 << i
				}
			}
			return value
		}
		p[line] = program.Instruction{
			Jump: field(jumpBit, 1) != 0, Reads: field(readsBit, 1) != 0, Indirect: field(indirectBit, 1) != 0,
			Word: field(wordBit, addressBits), Operand: field(operandBit, program.WordBits),
		}
	}
	return p
}

// ReadNumber returns the value of the lamps or switches that DigitName names.
func ReadNumber(name string, bits int, on func(name string) bool) (value int) {
	for digit := range bits {
		if on(DigitName(name, digit)) {
			value |= 1 << digit
		}
	}
	return value
}

// ReadState returns what the Computer's lamps show.
func ReadState(lit func(name string) bool) (s program.State) {
	s.Line = ReadNumber("line", lineBits, lit)
	for word := range s.Memory {
		s.Memory[word] = ReadNumber(program.WordName(word), program.WordBits, lit)
	}
	return s
}

// ShownAt returns a generation at which the Computer's lamps show the state after so many instructions.
func ShownAt(instructions int64) int64 { return instructions*InstructionTime + InstructionTime/4 }

// Computer runs a program, which it holds in switches. Its lamps show the line and the memory. Only the switches
// depend on the program.
func Computer(p program.Program) *circuit.Layout {
	c := newClocked(InstructionTime)
	line, memory := c.register(lineBits), [program.Words]circuit.Number{}
	for word := range memory {
		memory[word] = c.register(program.WordBits)
	}
	show(&c.Netlist, "line", line)
	for word := range memory {
		show(&c.Netlist, program.WordName(word), memory[word])
	}

	code := fetch(c, line, Switches(p))
	jump, reads, indirect := code[jumpBit], code[readsBit], code[indirectBit]
	address, operand := code[wordBit:operandBit], code[operandBit:]
	first := read(c, memory, c.Decode(address, program.Words, reads), nil)
	second := read(c, memory, c.Decode(operand[:addressBits], program.Words, indirect), func(digit int) circuit.Signal {
		return c.And(indirect.Not(), operand[digit])
	})
	c.Label(first[0], "read memory")

	taken := c.Label(c.And(jump, c.Is(first, 0, reads).Not()), "jump?")
	next := c.Increment(line)
	for digit := range next {
		next[digit] = c.Choose(taken, operand[digit], next[digit])
	}
	sum := c.Add(first, second, false)
	c.Label(sum[1], "adder")

	clock := c.pulses()
	for word := program.Words - 1; word >= 0; word-- {
		c.store(sum, clock, c.Label(c.Is(address, word, jump.Not()), "store "+program.WordName(word)))
	}
	c.store(next, clock)
	c.closeRing()
	return c.Lay()
}

// fetch returns the bits of a line. Each line has a row and each bit a column, with a switch wherever they meet.
func fetch(c *clocked, line circuit.Number, on map[string]bool) (code circuit.Number) {
	lines := c.Decode(line, program.Lines)
	c.Label(lines[0], "which line?")
	for bit := range instructionBits {
		var vetoes []circuit.Signal
		for number, isLine := range lines {
			name := ProgramSwitch(number, bit)
			vetoes = append(vetoes, c.Veto(isLine, name, on[name]))
		}
		code = append(code, c.And(vetoes...).Not())
	}
	c.Label(code[0], "program")
	return code
}

// read returns the word that is chosen, or 0 if none is. Each digit is also true if its alternative is.
func read(c *clocked, memory [program.Words]circuit.Number, chosen []circuit.Signal, alternative func(digit int) circuit.Signal) (value circuit.Number) {
	for digit := range program.WordBits {
		var ways []circuit.Signal
		for word := range memory {
			ways = append(ways, c.And(chosen[word], memory[word][digit]))
		}
		if alternative != nil {
			ways = append(ways, alternative(digit))
		}
		value = append(value, c.Or(ways...))
	}
	return value
}
