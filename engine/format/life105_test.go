package format

import (
	"slices"
	"testing"
)

func TestLife105(t *testing.T) {
	checkCells(t, map[string]string{
		"#Life 1.05\n#N\n#P -3 -2\n.*\n.\n**\n\n#P  2\t1\n*": "#CXRLE Pos=-3,-2\nbo2$2o$5bo!",
		"#Life 1.05\n.*\n#P 4 0\n*\n#P\n*":                   "2o2bo!",
	})
	d := mustRead(t, "#Life 1.05\n#D Hello\n#R 23/36\n*")
	if d.Rule.String() != "B36/S23" || !slices.Equal(d.Comments, []string{"Hello"}) {
		t.Errorf("got %+v", d)
	}
	checkRefusals(t, map[string]string{
		"#Life 1.05\n#P 1\n*":                "line 2: missing coordinate",
		"#Life 1.05\n*\n.?":                  "line 3: stray character '?'",
		"#Life 1.05\n#R Nope":                "line 2: rule Nope",
		"#Life 1.05\n#R B3/S23:P4,4\n***\n*": "line 3: the cells do not fit",
		"#Life 1.05\n***\n#R B3/S23:P4,4":    "line 3: the cells do not fit",
	})
}
