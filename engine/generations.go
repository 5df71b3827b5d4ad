package engine

import (
	"fmt"
	"strconv"
	"strings"
)

// MaxGeneration is the last generation that a World can reach.
const MaxGeneration = 1_000_000_000_000_000_000

// ParseGenerations reads a number of generations, written as 1000, 1,000, 1e6, 2.5e6 or 2^30.
func ParseGenerations(text string) (int64, error) {
	text = strings.TrimSpace(text)
	factor, base, exponent, ok := splitPower(strings.ToLower(text))
	if !ok {
		return 0, fmt.Errorf("%q is not a number of generations; write a whole number such as 1000, 1e6 or 2^30", text)
	}
	// Any base above 1 passes the limit within 64 rounds, and the others settle after one.
	for range min(exponent, 64) {
		if base > 0 && factor > MaxGeneration/base {
			factor = MaxGeneration + 1
			break
		}
		factor *= base
	}
	if factor > MaxGeneration {
		return 0, fmt.Errorf("%s is past the last generation, 1e18", text)
	}
	return factor, nil
}

// splitPower reads text as factor * base^exponent.
func splitPower(text string) (factor, base, exponent int64, ok bool) {
	if baseText, exponentText, isPower := strings.Cut(text, "^"); isPower {
		base, baseOK := parseWhole(baseText)
		exponent, exponentOK := parseWhole(exponentText)
		return 1, base, exponent, baseOK && exponentOK
	}
	mantissa, exponentText, scientific := strings.Cut(text, "e")
	if !scientific {
		factor, ok = parseWhole(text)
		return factor, 1, 0, ok
	}
	whole, fraction, _ := strings.Cut(mantissa, ".")
	fraction = strings.TrimRight(fraction, "0")
	factor, factorOK := parseWhole(whole + fraction)
	exponent, exponentOK := parseWhole(strings.TrimPrefix(exponentText, "+"))
	exponent -= int64(len(fraction))
	return factor, 10, exponent, factorOK && exponentOK && exponent >= 0
}

// parseWhole reads digits, perhaps in groups of three. A number too large to hold comes back as one past the limit.
func parseWhole(text string) (int64, bool) {
	groups := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(",_ \u00a0\u202f", c) })
	for _, group := range groups[min(1, len(groups)):] {
		if len(group) != 3 {
			return 0, false
		}
	}
	digits := strings.Join(groups, "")
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, false
	}
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return MaxGeneration + 1, true
	}
	return n, true
}
