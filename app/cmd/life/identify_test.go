package main

import (
	"strings"
	"testing"
)

func TestIdentify(t *testing.T) {
	for _, test := range []struct {
		line, stdin string
		status      int
		want        string
	}{
		{"identify - --json", "bo$2bo$3o!", 0, `{"kind":"spaceship","name":"Glider","apgcode":"xq4_153","period":4,"dx":1,"dy":1,` +
			`"settles_at":0,"census":[{"name":"Glider","apgcode":"xq4_153","count":1}]}` + "\n"},
		{"identify --json --rule HighLife -", "bo$2bo$3o!", 0, `"name":"","apgcode":"xq4_153"`},
		{"identify - --json --max-gens 1e3", "b2o$2o$bo!", 0, `{"kind":"unknown","name":"R-pentomino","apgcode":"","period":0,"dx":0,"dy":0,"settles_at":0,"census":[]}`},
		{"identify -", "b2o$2o$bo!", 0, "R-pentomino\nSettles at generation 1103.\n     8  Block "},
		{"identify -", "x = 1, y = 1\no?!", 1, "line 2"},
		{"identify - --max-gens 0", "o!", 2, "--max-gens"},
		{"identify - --gens 5", "o!", 2, "unknown flag --gens"},
	} {
		if status, stdout, stderr := life(test.line, test.stdin); status != test.status || !strings.Contains(stdout+stderr, test.want) {
			t.Errorf("%s: status %d, output %s%s; want status %d and %s", test.line, status, stdout, stderr, test.status, test.want)
		}
	}
}
