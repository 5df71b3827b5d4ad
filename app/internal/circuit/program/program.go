package program

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The size of the computer.
const (
	Lines    = 8
	Words    = 4
	WordBits = 4

	wordValues = 1 << WordBits
)

// WordName returns the letter of a word of memory.
func WordName(word int) string { return string(rune('a' + word)) }

// Instruction is a line of program. Each field is held in switches, one for each bit.
type Instruction struct {
	Jump     bool // go to line Operand, and write nothing
	Reads    bool // whether Word is read: to be added to, or as the condition of a jump
	Indirect bool // whether Operand names a word of memory, and is not a number itself; a jump takes no notice
	Word     int  // the one that is written, or tested
	Operand  int
}

// Program is all the lines.
type Program [Lines]Instruction

// State is all that the computer remembers.
type State struct {
	Line   int
	Memory [Words]int
}

// Step returns the state after one more instruction.
func (p *Program) Step(s State) State {
	in := p[s.Line]
	s.Line = (s.Line + 1) % Lines
	if in.Jump {
		if !in.Reads || s.Memory[in.Word] != 0 {
			s.Line = in.Operand % Lines
		}
		return s
	}
	value := in.Operand
	if in.Indirect {
		value = s.Memory[in.Operand%Words]
	}
	if in.Reads {
		value += s.Memory[in.Word]
	}
	s.Memory[in.Word] = value % wordValues
	return s
}

// Text returns one line as Parse reads it.
func (p *Program) Text(line int) string {
	in := p[line]
	switch target := in.Operand % Lines; {
	case in.Jump && in.Reads:
		return fmt.Sprintf("jump %d if %s", target, WordName(in.Word))
	case in.Jump && target == line:
		return "stop"
	case in.Jump:
		return fmt.Sprintf("jump %d", target)
	}
	verb, operand := "set", strconv.Itoa(in.Operand)
	if in.Reads {
		verb = "add"
	}
	if in.Indirect {
		operand = WordName(in.Operand % Words)
	} else if in.Reads && in.Operand == wordValues-1 {
		operand = "-1"
	}
	return verb + " " + WordName(in.Word) + " " + operand
}

// String returns all the lines.
func (p *Program) String() string {
	lines := make([]string, Lines)
	for i := range lines {
		lines[i] = p.Text(i)
	}
	return strings.Join(lines, "\n")
}

// Parse reads instructions that are parted by line breaks or semicolons. The lines that are left over stop.
func Parse(text string) (p Program, err error) {
	for i := range p {
		p[i] = Instruction{Jump: true, Operand: i}
	}
	line := 0
	for _, instruction := range strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return c == '\n' || c == ';' }) {
		words := strings.Fields(strings.ReplaceAll(instruction, ",", " "))
		switch {
		case len(words) == 0:
			continue
		case line == Lines:
			return p, fmt.Errorf("a program has at most %d lines", Lines)
		case !slices.Equal(words, []string{"stop"}):
			if p[line], err = parseInstruction(words); err != nil {
				return p, fmt.Errorf("line %d, %q: %w", line, strings.Join(words, " "), err)
			}
		}
		line++
	}
	return p, nil
}

func parseInstruction(words []string) (in Instruction, err error) {
	switch verb := words[0]; {
	case verb == "jump" && (len(words) == 2 || len(words) == 4 && words[2] == "if"):
		in.Jump, in.Reads = true, len(words) == 4
		if in.Operand, err = strconv.Atoi(words[1]); err != nil || in.Operand < 0 || in.Operand >= Lines {
			return in, fmt.Errorf("the lines are 0 to %d", Lines-1)
		}
		if in.Reads {
			in.Word, err = parseWord(words[3])
		}
		return in, err
	case (verb == "set" || verb == "add") && len(words) == 3:
		in.Reads = verb == "add"
		if in.Word, err = parseWord(words[1]); err != nil {
			return in, err
		}
		if in.Operand, err = parseWord(words[2]); err == nil {
			in.Indirect = true
			return in, nil
		}
		number, err := strconv.Atoi(words[2])
		if err != nil || number <= -wordValues || number >= wordValues {
			return in, fmt.Errorf("give a, b, c, d or a number from -%d to %[1]d", wordValues-1)
		}
		in.Operand = (number + wordValues) % wordValues
		return in, nil
	}
	return in, errors.New(`write it like "set a 5", "add a b", "jump 3", "jump 3 if a" or "stop"`)
}

func parseWord(name string) (int, error) {
	for word := range Words {
		if name == WordName(word) {
			return word, nil
		}
	}
	return 0, errors.New("the words of memory are a, b, c and d")
}

// An Example is a program that comes with the computer.
type Example struct{ Name, Purpose, Text string }

// Examples are the programs that come with the computer.
var Examples = []Example{
	{"Fibonacci", "a and b take turns to hold the next number: 1, 2, 3, 5, 8, 13.",
		"set b 1\nset c 3\nadd a b\nadd b a\nadd c -1\njump 2 if c\nstop"},
	{"Countdown", "a counts down from 9 to 0.", "set a 9\nadd a -1\njump 1 if a\nstop"},
	{"Multiplication", "c becomes 5 times 3, by adding a to it b times.", "set a 5\nset b 3\nadd c a\nadd b -1\njump 2 if b\nstop"},
}
