package format

import (
	"bytes"
	"errors"
	"fmt"

	"lifeboat/engine/rule"
)

// punctuation may cling to a word in a sentence.
const punctuation = `.,;:!?()"'`

// isProse reports whether a line can be dropped: it reads as words, and holds neither cells nor a rule.
func isProse(line []byte) bool {
	line = bytes.ToLower(head(line, longestProseLine))
	for i, c := range line {
		if c == '$' || c == '=' || c == '/' && i > 0 && isDigit(line[i-1]) {
			return false
		}
	}
	words := bytes.Contains(line, []byte(" ")) || bytes.ContainsAny(line[len(line)-1:], ":,.!?")
	return words && bytes.ContainsAny(line, "acdefghijklmnpqrstuvw") && !bytes.Contains(line, []byte("rule"))
}

// isWrittenRule reports whether text is a rule that no ordinary word or number could be, such as B36/S23 or b36s23.
func isWrittenRule(text []byte) bool {
	return len(text) > 2 && text[0]|0x20 == 'b' && isDigit(text[1]) && bytes.ContainsAny(text, "sS") && isRule(string(text))
}

// otherRuleIn returns the first rule among some words that is not Conway's.
func otherRuleIn(words []byte) (r rule.Rule, found bool) {
	for word := range bytes.FieldsSeq(words) {
		if word = bytes.Trim(word, punctuation); isWrittenRule(word) {
			if r, _, _ = rule.ParseWithGrid(string(word)); r != (rule.Rule{}) {
				return r, true
			}
		}
	}
	return r, false
}

// whyNoPattern says what a text without cells is instead, if it can tell.
func whyNoPattern(text []byte) error {
	switch text = bytes.TrimSpace(text); {
	case len(text) > 1 && len(text) <= longestRule && isRule(string(text)):
		return fmt.Errorf("not a pattern but a rule: open some cells, and set %s as their rule", text)
	case bytes.HasPrefix(text, []byte("ov_")), bytes.HasPrefix(text, []byte("yl")) && len(text) > 2 && isDigit(text[2]):
		return errors.New("not a pattern: only apgcodes that start with xs, xp or xq hold their cells")
	}
	return errNoPattern
}
