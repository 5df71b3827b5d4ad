package formula

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"lifeboat/app/internal/circuit/circuittest"
	"lifeboat/app/internal/circuit/kit"
	"lifeboat/engine/geom"
)

func parsed(t *testing.T, text string) *Formula {
	t.Helper()
	f, err := Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return f
}

// A table has a bit for each of the 16 settings of a, b, c and d.
type table = uint16

var inputTables = map[string]table{"a": 0xaaaa, "b": 0xcccc, "c": 0xf0f0, "d": 0xff00}

// randomTerm returns a formula and its truth table. It has brackets only where it needs them to bind so tightly.
func randomTerm(random *rand.Rand, names []string, tables map[string]table, size, tightness int) (string, table) {
	if random.IntN(5) == 0 {
		text, truth := randomTerm(random, names, tables, size, 3)
		return "!" + text, ^truth
	}
	if size == 1 {
		name := names[random.IntN(len(names))]
		return name, tables[name]
	}
	operator, leftSize := random.IntN(3), 1+random.IntN(size-1)
	left, l := randomTerm(random, names, tables, leftSize, operator)
	right, r := randomTerm(random, names, tables, size-leftSize, operator)
	text := left + " " + "|^&"[operator:operator+1] + " " + right
	if operator < tightness {
		text = "(" + text + ")"
	}
	return text, []table{l | r, l ^ r, l & r}[operator]
}

func checkTruthTable(t *testing.T, text string, tables map[string]table) {
	t.Helper()
	f := parsed(t, text)
	l, d := f.Build(nil)
	b := circuittest.New(t, d.Pattern, l.Switches, l.Lamps)
	for i := range 16 {
		setting := i ^ i>>1
		for _, name := range f.Inputs {
			b.Set(name, inputTables[name]>>setting&1 != 0)
		}
		b.Run(l.ReadyAt)
		for _, name := range f.Outputs {
			if want := tables[name]>>setting&1 != 0; b.Lit(name) != want {
				t.Fatalf("%s: with dcba at %04b, %s is not %t", text, setting, name, want)
			}
		}
	}
	if room := d.Pattern.Bounds().Grow(kit.Period); !room.Covers(b.Cells().Bounds()) {
		t.Errorf("%s: something escaped, to %v", text, b.Cells().Bounds())
	}
}

func TestRandomFormulasGiveTheirTruthTables(t *testing.T) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		names, tables := strings.Fields("a b c d a b c d 0 1"), map[string]table{"1": 0xffff}
		for name, truth := range inputTables {
			tables[name] = truth
		}
		var definitions []string
		for i := range 1 + random.IntN(2) {
			name := fmt.Sprint("out", i)
			text, truth := randomTerm(random, names, tables, 1+random.IntN(6), 0)
			definitions, names, tables[name] = append(definitions, name+" = "+text), append(names, name), truth
		}
		checkTruthTable(t, strings.Join(definitions, "; "), tables)
	}
}

func TestSimpleGatesAreSmall(t *testing.T) {
	a, b := inputTables["a"], inputTables["b"]
	for text, want := range map[string]struct {
		truth table
		side  int64
	}{"a": {a, 110}, "!a": {^a, 130}, "a & b": {a & b, 220}, "a | b": {a | b, 240}, "a ^ b": {a ^ b, 450}} {
		checkTruthTable(t, text, map[string]table{DefaultOutput: want.truth})
		if _, d := parsed(t, text).Build(nil); max(d.Pattern.Bounds().Width, d.Pattern.Bounds().Height) > want.side {
			t.Errorf("%s takes %v", text, d.Pattern.Bounds())
		}
	}
}

func TestFilesDifferOnlyAtTheSwitches(t *testing.T) {
	f := parsed(t, "sum = a ^ b; carry = a & b & c")
	l, off := f.Build(nil)
	_, on := f.Build(map[string]bool{"a": true, "b": true, "c": true})
	var areas []geom.Rect
	for _, s := range l.Switches {
		areas = append(areas, s.Area())
	}
	rest := off.Pattern
	for _, area := range areas {
		rest = rest.Without(rest.Crop(area))
	}
	if !rest.Equal(on.Pattern) || rest.Equal(off.Pattern) {
		t.Errorf("%v cells with the switches on, and %v outside them when off", on.Pattern.Population(), rest.Population())
	}
}

func TestFaultsNameTheirColumn(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "column 1: the formula is empty",
		"x = a &":                         "column 8: expected a name, ! or (, but the formula ends",
		"x = a && b":                      `column 8: expected a name, ! or (, not "&"`,
		"x = (a | b":                      "column 11: expected a ) for the ( at column 5",
		"x = a b":                         `column 7: expected &, ^, | or ;, not "b"`,
		"é = a + b":                       `column 7: expected &, ^, | or ;, not "+"`,
		"x = a; x = b":                    "column 8: x is defined twice",
		"x = y; y = b":                    "column 8: y is used before it is defined",
		"x = !x":                          "column 1: x is used before it is defined",
		"a; b":                            "column 4: this needs a name",
		"x = 2":                           "column 5: 2 is not a name",
		"1 = a":                           "column 1: 1 is not a name",
		"x = a &\nb":                      "column 8: expected a name, ! or (, but the line ends",
		"x=a" + strings.Repeat("^a", 100): "column 203: the formula is too large",
		strings.Repeat("(", 2001):         "the formula has 2001 characters",
	} {
		if _, err := Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("sum = a ^ b; carry = !(a | 1)\nx = sum & (c\n&d)")
	f.Fuzz(func(t *testing.T, text string) {
		if formula, err := Parse(text); err == nil {
			if l := formula.netlist(nil).Lay(); len(l.Lamps) != len(formula.Outputs) || len(l.Switches) != len(formula.Inputs) {
				t.Errorf("%d lamps for %v, and %d switches for %v", len(l.Lamps), formula.Outputs, len(l.Switches), formula.Inputs)
			}
		}
	})
}
