package rule

import (
	"errors"
	"fmt"
	"strings"
)

// Parse reads a rule written birth first, as B36/S23, or as bare digits with survival first, as 23/36.
func Parse(text string) (Rule, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return Rule{}, errors.New("the rule is empty; Conway's is B3/S23")
	}
	r, err := parseCounts(strings.ToLower(text))
	if err != nil {
		return Rule{}, fmt.Errorf("rule %s: %w", text, err)
	}
	return r, nil
}

// ParseWithGrid reads a rule and the grid after its colon, as in B3/S23:T30,20. With no colon the grid is infinite.
func ParseWithGrid(text string) (Rule, Grid, error) {
	ruleText, gridText, _ := strings.Cut(text, ":")
	r, err := Parse(ruleText)
	if err != nil {
		return Rule{}, Grid{}, err
	}
	g, err := ParseGrid(gridText)
	return r, g, err
}

var errUnknown = errors.New("not a rule that Lifeboat knows; write one like B3/S23")

func parseCounts(text string) (Rule, error) {
	if survival, birth, ok := strings.Cut(text, "/"); ok && !strings.ContainsAny(text, "bs") {
		text = "b" + birth + "/s" + survival
	}
	lists := map[rune]Counts{}
	var current rune
	for _, c := range text {
		_, repeated := lists[c]
		switch {
		case (c == 'b' || c == 's') && !repeated:
			current, lists[c] = c, 0
		case c == '/' && current != 0:
			current = 0
		case c >= '0' && c <= '9' && current != 0:
			lists[current] |= 1 << (c - '0')
		default:
			return Rule{}, errUnknown
		}
	}
	return Totalistic(lists['b'], lists['s'])
}
