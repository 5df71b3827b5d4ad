package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"lifeboat/engine"
	"lifeboat/engine/geom"
)

func checkRefusals(t *testing.T, causes map[string]string) {
	t.Helper()
	for text, want := range causes {
		if _, err := Read([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want an error with %q", text, err, want)
		}
	}
}

// checkCells compares each text's cells, and their place, with those of some RLE.
func checkCells(t *testing.T, asRLE map[string]string) {
	t.Helper()
	for text, want := range asRLE {
		if got := mustRead(t, text); !got.Pattern.Equal(mustRead(t, "x = 0, y = 0\n"+want).Pattern) {
			t.Errorf("%q: got\n%swant\n%s", text, written(t, got, RLE), want)
		}
	}
}

// tower returns a full square: a leaf, and one node for each level up to the given one.
func tower(level int) string {
	text := "[M2]\n" + strings.Repeat("********$", 8) + "\n"
	for k := 4; k <= level; k++ {
		text += fmt.Sprintf("%d %[2]d %[2]d %[2]d %[2]d\n", k, k-3)
	}
	return text
}

func TestMacrocellPlacement(t *testing.T) {
	checkCells(t, map[string]string{
		"[M2]\n.*$..*$***$\n4 0 0 0 1":                       "#CXRLE Pos=0,1\nbo$2bo$3o!",
		"\r\n[M2] (x)\r\n.*$..*$***$\r\n\r\n4  1\t0 0 0\r\n": "#CXRLE Pos=-8,-7\nbo$2bo$3o!",
		"[M2]\n.*$..*$***$":                                  "#CXRLE Pos=-4,-3\nbo$2bo$3o!",
		"[M2]\n$$$$$$$.......*$\n4 0 0 0 1\n5 2 0 0 2":       "#CXRLE Pos=-1,0\no16$16bo!",
		"[M2]\n1 0 1 1 1":                                    "#CXRLE Pos=-1,0\nbo$2o!",
		"[M2]\n1 0 1 1 1\n2 1 0 0 1\n3 0 2 0 0\n4 0 0 0 3":   "#CXRLE Pos=4,1\nbo$2o$3bo$2b2o!",
		"[M2]\n#R B3/S23":                                    "!",
	})
}

func TestMacrocellRefusals(t *testing.T) {
	checkRefusals(t, map[string]string{
		"[M2]\n*$\n4 1 0 0 7":                    "line 3: undefined node 7",
		"[M2]\n*$\n4 1 0 0 2":                    "line 3: undefined node 2",
		"[M2]\n*$\n5 1 0 0 0":                    "line 3: node 1 is of level 3",
		"[M2]\n*$\n4 1 0 0":                      "line 3: a node is five",
		"[M2]\n*$\n4 1 0 0 0 0":                  "line 3: a node is five",
		"[M2]\n*$\n4 1 0 0 18446744073709551617": "line 3: a node is five",
		"[M2]\n0 0 0 0 0":                        "line 2: a node is five",
		"[M2]\n........*$":                       "line 2: a leaf has cells outside",
		"[M2]\n$$$$$$$$*$":                       "line 2: a leaf has cells outside",
		"[M2]\n.o$":                              "line 2: stray character 'o'",
		"[M2]\n1 0 1 2 0":                        "line 2: state 2",
		"[M2]\n#R Nope":                          "line 2: rule Nope",
		"[M2]\n#G soon":                          `line 2: "soon"`,
		"[M2]\n#R B3/S23:T8,8\n*$\n4 1 0 0 0":    "line 4: the cells do not fit the 8 by 8 grid",
		tower(62):                                "edge of the plane",
		tower(63):                                "line 62: the tree is too deep",
	})
}

func TestMacrocellAsWritten(t *testing.T) {
	const text = "[M2] (Lifeboat)\n#R B36/S23:T40,30\n#G 12\n#N Glider\n#O Anon\n#C café\n.*$..*$***$\n4 1 0 0 0\n5 0 0 0 2\n"
	if got := written(t, mustRead(t, text), Macrocell); got != text {
		t.Errorf("got\n%s\nwant\n%s", got, text)
	}
}

func TestAVastPatternStaysATree(t *testing.T) {
	d := mustRead(t, tower(61))
	if got, want := d.Pattern.Population(), new(big.Int).Lsh(big.NewInt(1), 122); got.Cmp(want) != 0 {
		t.Errorf("%d cells, want %d", got, want)
	}
	if !mustRead(t, written(t, d, Macrocell)).Pattern.Equal(d.Pattern) {
		t.Error("the cells changed on the way through Macrocell")
	}
	var out bytes.Buffer
	if err := Write(&out, d, RLE); !errors.Is(err, ErrTooLarge) || out.Len() > 0 {
		t.Errorf("as RLE: got %v and %d bytes, want ErrTooLarge and none", err, out.Len())
	}
}

func TestScatteredCellsSurviveMacrocell(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for level := range 62 {
		points := make([]geom.Point, 8)
		for i := range points {
			points[i] = geom.Point{X: random.Int64N(2<<level) - 1<<level, Y: random.Int64N(2<<level) - 1<<level}
		}
		d := Document{Snapshot: engine.Snapshot{Pattern: engine.NewPattern(points...)}}
		if !mustRead(t, written(t, d, Macrocell)).Pattern.Equal(d.Pattern) {
			t.Errorf("%v came back changed", points)
		}
	}
}

func TestMacrocellDropsNoCellAtThePlanesEdge(t *testing.T) {
	d := Document{Snapshot: engine.Snapshot{Pattern: engine.NewPattern(geom.Point{Y: -geom.Limit})}}
	if err := Write(io.Discard, d, Macrocell); err == nil {
		t.Error("a cell in the top row was written without a word")
	}
}
