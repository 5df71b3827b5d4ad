package format

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"lifeboat/engine"
	"lifeboat/engine/geom"
	"lifeboat/engine/internal/naive"
	"lifeboat/engine/internal/quad"
	"lifeboat/engine/rule"
)

func sameWorld(a, b Document) bool {
	return a.Pattern.Equal(b.Pattern) && a.Generation == b.Generation && a.Rule == b.Rule && a.Grid == b.Grid
}

func randomDocument(t *testing.T, random *rand.Rand) Document {
	grid, err := rule.ParseGrid([]string{"", "", "P200,0", "T200+3,201", "K200*,201", "C200,201", "S200"}[random.IntN(7)])
	if err != nil {
		t.Fatal(err)
	}
	r, cells := naive.AnyRule(random), quad.NewBuilder()
	area := geom.Rect{Left: random.Int64N(99) - 90, Top: random.Int64N(99) - 90, Width: random.Int64N(90), Height: random.Int64N(90)}
	for at := range engine.Soup(area, random.Float64(), random.Uint64()).Cells() {
		cells.AddRun(at.X, at.Y, 1, uint8(1+random.IntN(r.States()-1)))
	}
	return Document{
		Name: "x = 1", Author: "o!", Comments: []string{"XRLE Pos=1,1", "#r 2/3", "[code]3o![/code]", "Name: ```"},
		Snapshot: engine.Snapshot{Pattern: engine.Pattern(cells.Pattern()), Generation: random.Int64N(1e18), Rule: r, Grid: grid},
	}
}

func TestWriteThenRead(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 100 {
		d := randomDocument(t, random)
		live := d.Pattern.LimitStates(2)
		plain := d
		plain.Snapshot = engine.Snapshot{Pattern: live.Translate(-live.Bounds().Left, -live.Bounds().Top)}
		for f, want := range []Document{RLE: d, Macrocell: d, Plaintext: plain, Life106: {Snapshot: engine.Snapshot{Pattern: live}}} {
			got := mustRead(t, written(t, d, Format(f)))
			if !sameWorld(got, want) || got.Name != want.Name || got.Author != want.Author || !slices.Equal(got.Comments, want.Comments) {
				t.Fatalf("format %d: got %+v, want %+v", f, got, want)
			}
			if lost := Losses(got, Format(f)); len(lost) > 0 {
				t.Fatalf("format %d would lose %v of what it has just kept", f, lost)
			}
		}
	}
}

func TestLosses(t *testing.T) {
	d := mustRead(t, "#CXRLE Pos=1,1 Gen=7\n#N n\n#O o\n#C c\nx = 2, y = 1, rule = /2/3:T9,9\nAB!")
	const both = "the rule /2/3, the grid T9,9, the dying cells, the generation 7, "
	for f, want := range []string{Plaintext: both + "the position", Life106: both + "the name, the author, the comments"} {
		if got := strings.Join(Losses(d, Format(f)), ", "); got != want {
			t.Errorf("format %d loses %q, want %q", f, got, want)
		}
	}
}

func TestPlaintextRefusesAVastBox(t *testing.T) {
	if err := Write(io.Discard, mustRead(t, "o999999$999999bo!"), Plaintext); !errors.Is(err, ErrTooLarge) {
		t.Errorf("got %v, want ErrTooLarge", err)
	}
}

func TestWriteRefusesWhatCouldNotBeReadBack(t *testing.T) {
	d := mustRead(t, "x = 2, y = 1, rule = /2/3:T9,9\nAB!")
	outside, twoStates := d, d
	outside.Pattern, twoStates.Rule = d.Pattern.Translate(5, 0), rule.Rule{}
	for cause, d := range map[string]Document{"do not fit the 9 by 9 grid": outside, "B3/S23 lacks": twoStates} {
		if err := Write(io.Discard, d, RLE); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
