package learn_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"lifeboat/app/internal/page"
	"lifeboat/app/internal/page/learn"
	"lifeboat/app/internal/page/learn/puzzle"
	"lifeboat/app/internal/testkit/pagerig"
)

func TestAPuzzleRunsByTheClockAndAWinSurvivesAReload(t *testing.T) {
	r := pagerig.Open(t, page.Visit{ReducedMotion: true})
	r.Do(learn.Act, "chapter 5")
	r.Do(learn.PlayPuzzle, "tap 2 2")
	r.Do(learn.PlayPuzzle, "run")
	if c := r.State.Puzzle; c.Phase != puzzle.Running {
		t.Fatalf("the run is %s at once", c.Phase)
	}
	for range 10 {
		r.Pass(300 * time.Millisecond)
	}
	if c := r.State.Puzzle; c.Phase != puzzle.Won {
		t.Fatalf("the run is %s: %s", c.Phase, c.Status)
	}
	if c := r.Reload(page.Visit{Progress: r.StoredProgress}).State.Puzzle; !c.All[0].Solved || c.All[1].Solved || !c.Cells[12].On {
		t.Errorf("came back to %s, from %s", c.Progress, r.StoredProgress)
	}
}

func TestTheGoldenPuzzlesOpenAndAreWrittenBack(t *testing.T) {
	golden, err := os.ReadFile("testdata/puzzles-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	r := pagerig.Open(t, page.Visit{Progress: string(golden)})
	if c := r.State.Puzzle; !strings.HasSuffix(c.Title, "Feeding time") || !strings.HasPrefix(c.Progress, "1 of") ||
		c.Held != "Your eater at row 21, column 23, taking gliders that fly down and left." {
		t.Errorf("opened at %q, %q, %q", c.Title, c.Progress, c.Held)
	}
	if r.Do(learn.PlayPuzzle, "hint"); r.StoredProgress+"\n" != string(golden) {
		t.Errorf("wrote %s", r.StoredProgress)
	}
}

func TestDamagedPuzzlesStartAfresh(t *testing.T) {
	for _, section := range []string{
		`7`, `{"current":"gone","solved":3,"placed":[]}`, `{"placed":{"still":[{"x":2,"y":2},{"x":3,"y":3}]}}`,
		`{"placed":{"still":[{"x":9223372036854775807,"y":2}]}}`, `{"placed":{"still":[{"x":2,"y":2,"orientation":8}]}}`,
	} {
		r := pagerig.Open(t, page.Visit{Progress: `{"version":1,"lesson":{"chapter":"puzzles"},"puzzles":` + section + `}`})
		if c := r.State.Puzzle; !c.All[0].On || !strings.HasPrefix(c.Status, "Tap an empty square") {
			t.Errorf("%s opened at %q, %q", section, c.Title, c.Status)
		}
	}
}
