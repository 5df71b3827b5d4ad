package main

import (
	"compress/gzip"
	"io"
	"os"
	"strings"
	"testing"
)

const glider = "#N Glider\n#C It walks.\n#CXRLE Pos=0,0\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"

// life runs a command line, written with single spaces, in the current directory.
func life(line, stdin string) (status int, stdout, stderr string) {
	var args []string
	if line != "" {
		args = strings.Split(line, " ")
	}
	var out, err strings.Builder
	status = execute(args, streams{strings.NewReader(stdin), &out, &err})
	return status, out.String(), err.String()
}

// inFolderWith moves the test to a new directory that holds the given files.
func inFolderWith(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func content(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestReports(t *testing.T) {
	inFolderWith(t, map[string]string{"g.rle": glider, "-g.rle": glider, "late.rle": "#CXRLE Pos=5,-7 Gen=9007199254740993\nx=2,y=2\n2o$2o!"})
	moved := `{"rule":"B3/S23","generation":100,"population":5,"left":25,"top":25,"width":3,"height":3}`
	for line, want := range map[string]string{
		"run g.rle --gens 100 --json":                          moved,
		"run --gens=1e2 --json g.rle":                          moved,
		"run g.rle --gens 100 --json --engine tile":            moved,
		"run g.rle --gens 100 --json --engine hash --memory 8": moved,
		"run --json - --gens 100":                              moved,
		"run --json --gens 100 -- -g.rle":                      moved,
		"run g.rle --json":                                     `{"rule":"B3/S23","generation":0,"population":5,"left":0,"top":0,"width":3,"height":3}`,
		"run late.rle --json --gens 2^1":                       `{"rule":"B3/S23","generation":9007199254740995,"population":4,"left":5,"top":-7,"width":2,"height":2}`,

		"run g.rle --json --gens 1 --rule /8":         `{"rule":"B8/S","generation":1,"population":0,"left":0,"top":0,"width":0,"height":0}`,
		"run g.rle --json --gens 32 --rule 23/3:T8,8": `{"rule":"B3/S23:T8,8","generation":32,"population":5,"left":0,"top":0,"width":3,"height":3}`,

		"run g.rle --gens 4":           "Rule          B3/S23\nGeneration    4\nPopulation    5\nBounding box  3 x 3, top left at (1, 1)",
		"run g.rle --gens 1 --rule /8": "Rule          B8/S\nGeneration    1\nPopulation    0\nBounding box  none",
	} {
		if status, stdout, stderr := life(line, glider); status != 0 || stdout != want+"\n" || stderr != "" {
			t.Errorf("life %s: exit %d, output %q, errors %q; want %q", line, status, stdout, stderr, want)
		}
	}
}

func TestNotesAndLossesGoToStandardError(t *testing.T) {
	inFolderWith(t, nil)
	for out, want := range map[string]string{"a.cells": "!Name: Pair\nO.O\n", "a.LIF": "#Life 1.06\n0 0\n2 0\n"} {
		status, _, stderr := life("run - --out "+out, "#N Pair\nx = 3, y = 1, rule = B36/S23History\nABC!")
		if status != 0 || content(t, out) != want || !strings.Contains(stderr, "marks were dropped") || !strings.Contains(stderr, "loses the rule B36/S23") {
			t.Errorf("%s: exit %d, errors %q, content %q", out, status, stderr, content(t, out))
		}
	}
}

func TestFailuresNameTheirCauseAndKeepTheOutputFile(t *testing.T) {
	inFolderWith(t, map[string]string{
		"g.rle": glider, "bad.rle": "x = 1, y = 1\no?!", "keep.rle": "precious",
		"edge.rle": "#CXRLE Pos=2305843009213693000,0\nbo$2bo$3o!",
		"square.mc": "[M2]\n" + strings.Repeat("********$", 8) + "\n4 1 1 1 1\n5 2 2 2 2\n6 3 3 3 3\n7 4 4 4 4\n8 5 5 5 5\n" +
			"9 6 6 6 6\n10 7 7 7 7\n11 8 8 8 8\n12 9 9 9 9\n13 10 10 10 10\n",
		"last.rle": "#CXRLE Gen=1000000000000000000\nx=1,y=1\no!",
	})
	for _, c := range []struct {
		line   string
		status int
		cause  string
	}{
		{"", 2, "name a command"},
		{"walk g.rle", 2, `unknown command "walk"`},
		{"run", 2, "name a pattern file"},
		{"run g.rle bad.rle", 2, "not 2"},
		{"run g.rle --fast", 2, "unknown flag --fast"},
		{"run g.rle --gens", 2, "--gens"},
		{"run g.rle --gens -1", 2, "--gens"},
		{"run g.rle --gens soon", 2, `"soon" for --gens`},
		{"run g.rle --out=", 2, "--out: it is empty"},
		{"run g.rle --out - --json", 2, "standard output"},
		{"run g.rle --engine quick", 2, "auto, tile or hash"},
		{"run g.rle --memory 0", 2, "megabytes"},
		{"run g.rle --memory 2GB", 2, "megabytes"},
		{"run g.rle --engine hash --rule B3/S23:T8,8 --out keep.rle", 1, "infinite plane"},
		{"run square.mc --gens 1 --engine tile --memory 1 --out keep.rle", 1, "raise --memory above 1 MB"},
		{"run square.mc --out keep.rle", 1, "Macrocell"},
		{"run edge.rle --gens 1e6 --out keep.rle", 1, "stopped at generation"},
		{"run missing.rle --out keep.rle", 1, "cannot read missing.rle"},
		{"run bad.rle --out keep.rle", 1, "bad.rle: line 2"},
		{"run - --out keep.rle", 1, "standard input"},
		{"run g.rle --rule B03/S23/C4 --out keep.rle", 1, "B0"},
		{"run g.rle --rule B3/S23:T2,2 --out keep.rle", 1, "does not fit"},
		{"run last.rle --gens 1 --out keep.rle", 1, "10^18"},
		{"run g.rle --gens 1e18 --out nowhere/g.rle", 1, "cannot write nowhere/g.rle"},
		{"run g.rle --gens 1e18 --out .", 1, "directory"},
	} {
		if status, stdout, stderr := life(c.line, ""); status != c.status || stdout != "" || !strings.Contains(stderr, c.cause) {
			t.Errorf("life %s: exit %d, output %q, errors %q; want exit %d and %q", c.line, status, stdout, stderr, c.status, c.cause)
		}
	}
	if got := content(t, "keep.rle"); got != "precious" {
		t.Errorf("keep.rle now holds %q", got)
	}
}

func TestHelp(t *testing.T) {
	for _, line := range []string{"--help", "-h", "help", "run --help", "run g.rle -h"} {
		if status, stdout, stderr := life(line, ""); status != 0 || stdout != help || stderr != "" {
			t.Errorf("life %s: exit %d, output %q, errors %q", line, status, stdout, stderr)
		}
	}
}

func TestARunGoesOnFromItsOwnOutput(t *testing.T) {
	inFolderWith(t, map[string]string{"g.rle": glider})
	_, whole, _ := life("run g.rle --gens 51 --rule B36/S23:T20,10 --out -", "")
	for _, line := range []string{"run g.rle --gens 30 --rule B36/S23:T20,10 --out g.rle", "run g.rle --gens 21 --out g.rle"} {
		if status, _, stderr := life(line, ""); status != 0 {
			t.Fatalf("life %s: %s", line, stderr)
		}
	}
	if inParts := content(t, "g.rle"); inParts != whole {
		t.Errorf("in two runs:\n%s\nin one:\n%s", inParts, whole)
	}
	for _, want := range []string{"#N Glider", "It walks.", "Gen=51", "B36/S23:T20,10"} {
		if !strings.Contains(whole, want) {
			t.Errorf("no %q in:\n%s", want, whole)
		}
	}
}

func TestTheOutputsNameChoosesItsFormat(t *testing.T) {
	inFolderWith(t, map[string]string{"g.rle": glider})
	_, want, _ := life("run g.rle --gens 7 --out -", "")
	for name, start := range map[string]string{
		"a.rle": "#CXRLE", "a.txt": "#CXRLE", "a.mc": "[M2]", "b.MC": "[M2]", "a.rle.gz": "#CXRLE", "a.mc.gz": "[M2]",
	} {
		if status, _, stderr := life("run g.rle --gens 7 --out "+name, ""); status != 0 {
			t.Fatalf("%s: %s", name, stderr)
		}
		var file io.Reader = strings.NewReader(content(t, name))
		if strings.HasSuffix(name, ".gz") {
			var err error
			if file, err = gzip.NewReader(file); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
		if text, err := io.ReadAll(file); err != nil || !strings.HasPrefix(string(text), start) {
			t.Errorf("%s holds %q (%v), want it to start with %q", name, text, err, start)
		}
		if _, got, _ := life("run "+name+" --out -", ""); got != want {
			t.Errorf("%s reads as %q, want %q", name, got, want)
		}
	}
}
