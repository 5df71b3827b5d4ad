package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"lifeboat/engine/format"
	"lifeboat/engine/geom"
)

func TestAHalfAdderIsReadWhereAndWhenTheReportSays(t *testing.T) {
	for set, want := range map[string]string{"a=0": "", "a=1,b=0": "sum", "b=1": "sum", "a=1 --set b=1": "carry"} {
		file := filepath.Join(t.TempDir(), "adder.rle")
		status, stdout, stderr := life("circuit sum=a^b;carry=a&b --json --out "+file+" --set "+set, "")
		var report circuitReport
		if err := json.Unmarshal([]byte(stdout), &report); status != 0 || err != nil || stderr != "" {
			t.Fatalf("%s: exit %d: %s%s", set, status, stdout, stderr)
		}
		_, result, _ := life(fmt.Sprint("run ", file, " --out - --gens ", report.ReadyAt+3*report.Period), "")
		d, err := format.Read([]byte(result))
		if err != nil {
			t.Fatal(err)
		}
		lit := ""
		for _, o := range report.Outputs {
			if !d.Pattern.Crop(geom.Rect{Left: o.Left, Top: o.Top, Width: o.Width, Height: o.Height}).Empty() {
				lit += o.Name
			}
		}
		if lit != want || !strings.Contains(content(t, file), `"carry" ]]`) {
			t.Errorf("%s: lit %q, want %q, in a file with labels", set, lit, want)
		}
	}
}

func TestCircuitSaysWhatIsWrong(t *testing.T) {
	for args, want := range map[string]struct {
		status int
		words  string
	}{
		"x=a&":               {exitBadInput, "column 5: expected a name"},
		"x=a&b --set c=1":    {exitBadInput, "c cannot be set: the inputs are a, b"},
		"x=a --set a=2":      {exitBadUsage, `"a=2" is not like a=1 or a=0`},
		"x=a --set a=1,a=0":  {exitBadUsage, "a is set to both 0 and 1"},
		"x = a":              {exitBadUsage, "give one formula, in quotes"},
		"x=a --json --out -": {exitBadUsage, "cannot both use standard output"},
	} {
		if status, stdout, stderr := life("circuit "+args, ""); status != want.status || stdout != "" || !strings.Contains(stderr, want.words) {
			t.Errorf("%s: exit %d: %s%s", args, status, stdout, stderr)
		}
	}
}
