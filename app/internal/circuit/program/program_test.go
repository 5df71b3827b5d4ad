package program

import (
	"strings"
	"testing"
)

func TestTheExamplesGiveTheirAnswers(t *testing.T) {
	answers := map[string][Words]int{"Fibonacci": {8, 13}, "Countdown": {}, "Multiplication": {5, 0, 15}}
	for _, example := range Examples {
		p, err := Parse(example.Text)
		if err != nil || !strings.HasPrefix(p.String(), example.Text) {
			t.Fatalf("%s reads as %v, with error %v", example.Name, &p, err)
		}
		var s State
		steps := 0
		for ; p.Step(s) != s && steps < 100; steps++ {
			s = p.Step(s)
		}
		if s.Memory != answers[example.Name] || p.Text(s.Line) != "stop" || steps < 10 {
			t.Errorf("%s ends as %v, after %d steps", example.Name, s, steps)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"set a 1\nset e 1":         `line 1, "set e 1": the words of memory are`,
		"add a 16":                 `line 0, "add a 16": give a, b, c, d or a number from -15 to 15`,
		"stop; jump 8":             `line 1, "jump 8": the lines are 0 to 7`,
		"jump 1 if 2":              `line 0, "jump 1 if 2": the words of memory are`,
		"multiply a b":             `line 0, "multiply a b": write it like`,
		strings.Repeat("stop;", 9): "a program has at most 8 lines",
	} {
		if _, err := Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
