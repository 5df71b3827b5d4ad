package format

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"lifeboat/engine"
	"lifeboat/engine/geom"
	"lifeboat/engine/internal/naive"
	"lifeboat/engine/rule"
)

func mustRead(t *testing.T, text string) Document {
	t.Helper()
	d, err := Read([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return d
}

func written(t *testing.T, d Document, f Format) string {
	t.Helper()
	var out bytes.Buffer
	if err := Write(&out, d, f); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestRLEPlacement(t *testing.T) {
	for header, want := range map[string]geom.Point{
		"x = 3, y = 3":                                  {},
		"#CXRLE Pos=-7,20\nx = 3, y = 3":                {X: -7, Y: 20},
		"x = 3, y = 5, rule = B3/S23:T30,20":            {X: -1, Y: -2},
		"x = 0, y = 0, rule = B3/S23:P30,21":            {X: -15, Y: -10},
		"x = 40, y = 3, rule = B3/S23:T30,20":           {X: -15, Y: -10},
		"#CXRLE Pos=2,3\nx=3,y=3,rule=B3/S23:T30,20":    {X: 2, Y: 3},
		"X=3,, Y=3, RULE = B3/S23:T30, 20,":             {X: -1, Y: -1},
		"rule = B3/S23:T30,20, x = 3, y = 3\n#C hello!": {X: -1, Y: -1},
	} {
		got := mustRead(t, header+"\nbo$2bo$3o!").Pattern.Bounds()
		if got != (geom.Rect{Left: want.X, Top: want.Y, Width: 3, Height: 3}) {
			t.Errorf("%q: cells at %v, want a corner at %v", header, got, want)
		}
	}
}

func TestRLERefusals(t *testing.T) {
	checkRefusals(t, map[string]string{
		"":                                      "not a pattern",
		"Dear Bob":                              "not a pattern",
		"x = 3, y = 2\nbo$3b?o!":                "line 2: stray character '?'",
		"x = 3, y = 3\nbo$2bo":                  "2 of 3 rows",
		"x = 3, y = 1\nbo12":                    "count 12",
		"x = three, y = 1\no!":                  "line 1: the header's x",
		"x = 1, y = 1, rule = Nope o!":          "rule Nope:",
		"x = 7, y = 1, rule = B3/S23:T5,5\n7o!": "5 by 5 grid",
		"#r 23/36\nx=1,y=1,rule=B3/S23\no!":     "23/36 and B3/S23",
		"1000000000000000000o!":                 "too large",
		"99999999999999999999999bo!":            "edge of the plane",
	})
}

func TestRLEAsWritten(t *testing.T) {
	const text = "#CXRLE Pos=-1,-2 Gen=12\n#N Two\n#O Anon\n#C café\nx = 14, y = 4, rule = B36/S23:T40,30\n3o10bo3$bo!\n"
	if got := written(t, mustRead(t, text), RLE); got != text {
		t.Errorf("got\n%s\nwant\n%s", got, text)
	}
}

func TestWriteThenRead(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 100 {
		area := geom.Rect{Left: random.Int64N(99) - 90, Top: random.Int64N(99) - 90, Width: random.Int64N(90), Height: random.Int64N(90)}
		grid, err := rule.NewGrid(rule.Topology(random.IntN(2)), 200*random.Int64N(2), 201*random.Int64N(2))
		if err != nil {
			t.Fatal(err)
		}
		want := Document{Name: "x = 1", Author: "o!", Comments: []string{"XRLE Pos=1,1", "#r 2/3"}, Snapshot: engine.Snapshot{
			Pattern: engine.Soup(area, random.Float64(), random.Uint64()), Generation: random.Int64N(1e18),
			Rule: naive.RandomRule(random), Grid: grid,
		}}
		for _, f := range []Format{RLE, Macrocell} {
			got := mustRead(t, written(t, want, f))
			if !got.Pattern.Equal(want.Pattern) || got.Generation != want.Generation || got.Rule != want.Rule || got.Grid != want.Grid ||
				got.Name != want.Name || got.Author != want.Author || !slices.Equal(got.Comments, want.Comments) {
				t.Fatalf("format %d: got %+v, want %+v", f, got, want)
			}
		}
	}
}
