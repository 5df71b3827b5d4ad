package rule

import (
	"strings"
	"testing"
)

func TestSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"B3/S23": "B3/S23:", "b36s23": "B36/S23:", "S23/B63": "B36/S23:", "23/36": "B36/S23:", "/2": "B2/S:",
		"B234": "B234/S:", "23/": "B/S23:", "B3/S23 : t30": "B3/S23:T30,30", "23/3:P11,9": "B3/S23:P11,9",
		"B3/S23:T0,8": "B3/S23:T0,8", "B3/S23:T0,0": "B3/S23:",
	} {
		r, g, err := ParseWithGrid(text)
		if got := r.String() + ":" + g.String(); got != want || err != nil {
			t.Errorf("%q: got %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                   "empty",
		"B3/S239":            "B3/S239: a cell has at most 8 neighbours",
		"B03/S23":            "B0",
		"CopperTrack":        "CopperTrack",
		"B3/B6":              "B3/B6",
		"23":                 "23",
		"B3/S23:Q5,5":        "Q5,5",
		"B3/S23:T-5,5":       "T-5,5",
		"B3/S23:T9999999999": "2,000,000,000",
	} {
		if _, _, err := ParseWithGrid(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
}
