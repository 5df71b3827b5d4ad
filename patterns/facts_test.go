package patterns

import (
	"fmt"
	"testing"
	"time"

	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/rule"
)

func cellsOf(t *testing.T, rle string) engine.Pattern {
	t.Helper()
	d, err := format.Read([]byte(rle))
	if err != nil {
		t.Fatalf("%s: %v", rle, err)
	}
	return d.Pattern
}

func after(t *testing.T, start engine.Snapshot, generationsText string) engine.Pattern {
	t.Helper()
	generations, err := engine.ParseGenerations(generationsText)
	if err != nil {
		t.Fatal(err)
	}
	world := engine.NewWorld()
	if err := world.Load(start); err != nil {
		t.Fatal(err)
	}
	if err := world.Advance(generations, time.Time{}); err != nil {
		t.Fatal(err)
	}
	return world.Snapshot().Pattern
}

func TestEveryPatternHasItsCellsPeriodAndShift(t *testing.T) {
	for _, r := range readTable(patternTable) {
		cells := cellsOf(t, r["rle"])
		if got := cells.Population().String(); got != r["cells"] {
			t.Errorf("%s has %s cells, want %s", r["name"], got, r["cells"])
		}
		if r["dx"] == "-" {
			continue
		}
		var dx, dy int64
		if _, err := fmt.Sscan(r["dx"]+" "+r["dy"], &dx, &dy); err != nil {
			t.Fatalf("%s: %v", r["name"], err)
		}
		if !after(t, engine.Snapshot{Pattern: cells}, r["period"]).Equal(cells.Translate(dx, dy)) {
			t.Errorf("%s is not back, moved by (%d, %d), after %s generations", r["name"], dx, dy, r["period"])
		}
	}
}

func TestEveryPresetGivesGollysResult(t *testing.T) {
	for _, r := range readTable(ruleTable) {
		parsed, err := rule.Parse(r["written"])
		if err != nil || parsed.String() != r["means"] {
			t.Errorf("%s: %s was read as %v, %v; want %s", r["name"], r["written"], parsed, err, r["means"])
			continue
		}
		end := after(t, engine.Snapshot{Pattern: cellsOf(t, r["start_rle"]), Rule: parsed}, r["generations"])
		got := fmt.Sprintf("%v cells in %dx%d", end.Population(), end.Bounds().Width, end.Bounds().Height)
		if want := r["population"] + " cells in " + r["width"] + "x" + r["height"]; got != want {
			t.Errorf("%s: %s, want %s", r["name"], got, want)
		}
	}
}
