package formula

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The largest formula that is read.
const (
	MaxLength   = 2000 // characters
	MaxOperands = 100  // names and digits on the right of the equals signs
	maxName     = 32   // characters
)

// DefaultOutput is the name of a definition that gives none.
const DefaultOutput = "out"

// Error is a fault at one place in a formula.
type Error struct {
	Column  int // from 1, in characters from the start of the whole formula
	Problem string
}

func (e *Error) Error() string { return fmt.Sprintf("column %d: %s", e.Column, e.Problem) }

type parser struct {
	*Formula
	runes    []rune
	at       int
	brackets int // open ones, inside which a line break is only a space
	operands int
	err      *Error // the first; after it, the text seems to have ended
}

// Parse reads a formula. A fault in its text is an *Error.
func Parse(text string) (*Formula, error) {
	if length := utf8.RuneCountInString(text); length > MaxLength {
		return nil, fmt.Errorf("the formula has %d characters, and the most is %d", length, MaxLength)
	}
	p := parser{Formula: &Formula{text: strings.Join(strings.Fields(text), " "), uses: map[string]int{}}, runes: []rune(text)}
	for p.peek() != end {
		if !p.skip(';') && !p.skip('\n') {
			p.definition()
		}
	}
	if len(p.Outputs) == 0 {
		p.fail("the formula is empty; try sum = a ^ b")
	}
	if p.err != nil {
		return nil, p.err
	}
	return p.Formula, nil
}

const end = -1

// peek passes over spaces, and returns what comes next.
func (p *parser) peek() rune {
	for ; p.err == nil && p.at < len(p.runes); p.at++ {
		if c := p.runes[p.at]; !unicode.IsSpace(c) || c == '\n' && p.brackets == 0 {
			return c
		}
	}
	return end
}

func (p *parser) skip(c rune) bool {
	if p.peek() != c {
		return false
	}
	p.at++
	return true
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = &Error{p.at + 1, fmt.Sprintf(format, args...)}
	}
}

func (p *parser) expected(what string) {
	switch c := p.peek(); c {
	case end:
		p.fail("expected %s, but the formula ends", what)
	case '\n':
		p.fail("expected %s, but the line ends", what)
	default:
		p.fail("expected %s, not %q", what, string(c))
	}
}

// word returns the letters, digits and underscores that come next, without passing them.
func (p *parser) word() []rune {
	if p.peek() == end {
		return nil
	}
	rest := p.runes[p.at:]
	if length := slices.IndexFunc(rest, func(c rune) bool { return c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c) }); length >= 0 {
		return rest[:length]
	}
	return rest
}

func (p *parser) checkName(name []rune) {
	switch {
	case unicode.IsDigit(name[0]):
		p.fail("%s is not a name: a name starts with a letter, and the only numbers are 0 and 1", string(name))
	case len(name) > maxName:
		p.fail("a name has at most %d characters", maxName)
	}
}

func (p *parser) definition() {
	word := p.word()
	name, start := string(word), p.at
	p.at += len(word)
	named := len(word) > 0 && p.skip('=')
	meaningAt := p.at
	if p.at = start; named {
		p.checkName(word)
	} else {
		name, meaningAt = DefaultOutput, start
	}
	p.at = meaningAt
	meaning := p.operation("|^&")
	if c := p.peek(); c != end && c != ';' && c != '\n' {
		p.expected("&, ^, | or ;")
	}
	endAt := p.at
	switch p.at = start; {
	case slices.Contains(p.Outputs, name) && !named:
		p.fail("this needs a name, as in carry = a & b")
	case slices.Contains(p.Outputs, name):
		p.fail("%s is defined twice", name)
	case slices.Contains(p.Inputs, name):
		p.fail("%s is used before it is defined", name)
	}
	p.at, p.Outputs, p.meanings = endAt, append(p.Outputs, name), append(p.meanings, meaning)
}

// operation reads terms joined by the given operators, the loosest of which comes first.
func (p *parser) operation(operators string) *term {
	if operators == "" {
		return p.operand()
	}
	t := &term{operator: rune(operators[0]), operands: []*term{p.operation(operators[1:])}}
	for p.skip(t.operator) {
		t.operands = append(t.operands, p.operation(operators[1:]))
	}
	if len(t.operands) == 1 {
		return t.operands[0]
	}
	return t
}

func not(t *term) *term { return &term{operator: '!', operands: []*term{t}} }

func (p *parser) operand() *term {
	if p.skip('!') {
		return not(p.operand())
	}
	if p.skip('(') {
		opened := p.at
		p.brackets++
		t := p.operation("|^&")
		if !p.skip(')') {
			p.expected(fmt.Sprintf("a ) for the ( at column %d", opened))
		}
		p.brackets--
		return t
	}
	word := p.word()
	if len(word) == 0 {
		p.expected("a name, ! or (")
		return nil
	}
	if p.operands++; p.operands > MaxOperands {
		p.fail("the formula is too large: it may use names %d times in all", MaxOperands)
	}
	t := &term{name: string(word)}
	switch t.name {
	case "1":
		t = &term{operator: '&'}
	case "0":
		t = not(&term{operator: '&'})
	default:
		if p.checkName(word); p.uses[t.name] == 0 && !slices.Contains(p.Outputs, t.name) {
			p.Inputs = append(p.Inputs, t.name)
		}
		p.uses[t.name]++
	}
	p.at += len(word)
	return t
}

// ParseSettings reads a list such as "a=1,b=0" into set.
func ParseSettings(text string, set map[string]bool) error {
	for setting := range strings.SplitSeq(text, ",") {
		name, value, _ := strings.Cut(setting, "=")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		if on, known := set[name]; name == "" || value != "0" && value != "1" {
			return fmt.Errorf("%q is not like a=1 or a=0", setting)
		} else if known && on != (value == "1") {
			return fmt.Errorf("%s is set to both 0 and 1", name)
		}
		set[name] = value == "1"
	}
	return nil
}
