package rule

import (
	"errors"
	"strings"
)

// Counts is a set of neighbour counts: bit n stands for n live neighbours.
type Counts uint16

const (
	allCounts    Counts = 1<<9 - 1
	lifeBirth    Counts = 1 << 3
	lifeSurvival Counts = 1<<2 | 1<<3
)

// Has reports whether n is in the set.
func (c Counts) Has(n int) bool { return c>>n&1 != 0 }

// Rule gives a cell's next state from its own and its neighbours'. The zero Rule is Conway's B3/S23.
type Rule struct {
	birth, survival Counts // as differences from Conway's
}

// Totalistic returns the rule under which a dead cell is born, and a live one survives, with the given counts.
func Totalistic(birth, survival Counts) (Rule, error) {
	if (birth|survival)&^allCounts != 0 {
		return Rule{}, errors.New("a cell has at most 8 neighbours")
	}
	if birth.Has(0) {
		return Rule{}, errors.New("B0 (birth with no neighbours) is not supported")
	}
	return Rule{birth ^ lifeBirth, survival ^ lifeSurvival}, nil
}

// Counts returns the counts for birth and survival; ok is false if they do not tell the whole rule.
func (r Rule) Counts() (birth, survival Counts, ok bool) {
	return r.birth ^ lifeBirth, r.survival ^ lifeSurvival, true
}

// String returns the rule as Golly writes it.
func (r Rule) String() string {
	birth, survival, _ := r.Counts()
	return "B" + birth.digits() + "/S" + survival.digits()
}

func (c Counts) digits() string {
	var text strings.Builder
	for n := range 9 {
		if c.Has(n) {
			text.WriteByte(byte('0' + n))
		}
	}
	return text.String()
}
