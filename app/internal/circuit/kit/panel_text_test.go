package kit

import (
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lifeboat/engine/geom"
)

func TestTheGoldenPanelIsReadAndWrittenBack(t *testing.T) {
	golden, err := os.ReadFile("testdata/panel-v1.txt")
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(golden)), "\n")
	want := Panel{
		Machine: "adder", ReadyAt: 600, Home: geom.Rect{Left: -5, Top: -6, Width: 70, Height: 80},
		Switches:   []Switch{{"a", geom.Point{X: 12, Y: -40}, SouthEast}, {"line 0 from memory", geom.Point{X: 3, Y: 4}, SouthWest}},
		Lamps:      []Lamp{{"out", geom.Rect{Left: 10, Top: 20, Width: 17, Height: 17}}},
		Collisions: []geom.Point{{X: 7, Y: -8}},
	}
	got, others := ReadPanel(append([]string{"A remark"}, lines...))
	if !reflect.DeepEqual(got, want) || !slices.Equal(others, []string{"A remark"}) || !slices.Equal(got.Lines(), lines) {
		t.Errorf("read %+v and %q, and wrote %q", got, others, got.Lines())
	}
}

func TestLinesThatCannotBeUsedStayComments(t *testing.T) {
	lines := []string{
		"panel/2 switch 1 2 se a", "panel/1 ", "panel/1 switch 1 2 up a", "panel/1 switch 1 2 se", "panel/1 switch 9223372036854775807 2 se a",
		"panel/1 lamp 0 0 5000 5000 big", "panel/1 lamp 0 0 -1 1 a", "panel/1 lamp 0 0 1 1", "panel/1 ready soon", "panel/1 dial 1 2",
	}
	if p, others := ReadPanel(lines); p.Lines() != nil || !slices.Equal(others, lines) {
		t.Errorf("read %+v", p)
	}
}
