package engine

import (
	"strings"
	"testing"
)

func TestParseGenerations(t *testing.T) {
	for text, want := range map[string]int64{
		"0": 0, " 1103 ": 1103, "1,000,000": 1e6, "1 000": 1000, "1e6": 1e6, "2.5E+3": 2500, "1.0e0": 1,
		"2^30": 1 << 30, "10^18": 1e18, "1e18": 1e18, "1^999999": 1, "7^0": 1,
	} {
		if got, err := ParseGenerations(text); got != want || err != nil {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
	for want, texts := range map[string][]string{
		"not a number":  {"", "-1", "1.5", "1,5", "1.25e1", "e5", "1e", "2^", "ten", "1e-3", "0x10"},
		"past the last": {"1000000000000000001", "2^60", "1e19", "99999999999999999999999", "2^99999999999999999999"},
	} {
		for _, text := range texts {
			if got, err := ParseGenerations(text); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %d, %v; want an error with %q", text, got, err, want)
			}
		}
	}
}
