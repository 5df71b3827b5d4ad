package format

import (
	"bytes"
	"math/rand/v2"
	"strconv"
	"testing"

	"lifeboat/engine"
	"lifeboat/engine/geom"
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

// The quick loop must do just what the plain one does, to which an empty table leaves every cell.
func TestQuickRunsMatchPlainOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 200 {
		var body []byte
		for range random.IntN(300) {
			if random.IntN(2) == 0 {
				body = strconv.AppendInt(body, random.Int64N(1<<random.IntN(9)), 10)
			}
			body = append(body, "bbb.ooooAx$"[random.IntN(10+random.IntN(2))], 'b')
		}
		var cells [2]engine.Pattern
		corner := geom.Point{X: random.Int64N(200) - 100}
		for i, quick := range []*quickTable{rleDialect.quick, newQuickTable("", "")} {
			file := &reader{input: &input{job: newJob(Reader{})}}
			r := runs{dialect: dialect{'p', 'y', quick}, file: file, canvas: newCanvas(file.input, rule.Grid{}), corner: corner}
			if _, err := r.read(body); err != nil {
				t.Fatal(err)
			}
			cells[i] = engine.Pattern(r.canvas.pattern())
		}
		if !cells[0].Equal(cells[1]) {
			t.Fatalf("%s at %v: the loops differ", body, corner)
		}
	}
}

func TestStatesAndMarks(t *testing.T) {
	d := mustRead(t, "x = 4, y = 1, rule = /2/256\nAXp\nAyO!")
	for x, want := range []uint8{1, 24, 25, 255} {
		if got := d.Pattern.State(geom.Point{X: int64(x)}); got != want {
			t.Errorf("cell %d is in state %d, want %d", x, got, want)
		}
	}
	d = mustRead(t, "x = 5, y = 1, rule = B36/S23History ABCDE!")
	if !d.Pattern.Equal(mustRead(t, "obobo!").Pattern) || len(d.Notes) != 1 || d.Rule.String() != "B36/S23" {
		t.Errorf("History: got %+v", d)
	}
}

func soupRLE(tb testing.TB, side int64) []byte {
	var text bytes.Buffer
	soup := engine.Soup(geom.Rect{Width: side, Height: side}, 0.5, 1)
	if err := Write(&text, Document{Snapshot: engine.Snapshot{Pattern: soup}}, RLE); err != nil {
		tb.Fatal(err)
	}
	return text.Bytes()
}

func BenchmarkReadSoup(b *testing.B) {
	text := soupRLE(b, 2048)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := Read(text); err != nil {
			b.Fatal(err)
		}
	}
}
