package control

import (
	"strings"
	"testing"
)

func (r *rig) strike(key string, shift bool) {
	r.Press(KeyPress{Key: key, Shift: shift})
	r.settle()
}

func (r *rig) wantSpoken(ending string) {
	r.t.Helper()
	if !strings.HasSuffix(r.visible.Spoken, ending) {
		r.t.Errorf("said %q, want it to end %q", r.visible.Spoken, ending)
	}
}

func TestCursorDrawsAndSelects(t *testing.T) {
	r := newRig(t, Visit{})
	r.do(Clear, "")
	r.SetCursor(true)
	r.wantSpoken("dead.")
	r.strike("Enter", false)
	r.wantSpoken("alive.")
	r.strike("ArrowRight", false)
	r.wantSpoken("dead.")
	r.strike("Enter", false)
	r.wantCounts(0, "2")
	r.strike("Enter", false)
	r.wantCounts(0, "1")
	r.strike("ArrowLeft", true)
	r.strike("ArrowLeft", true)
	r.strike("ArrowUp", true)
	r.wantSpoken("3 by 2 selected.")
	r.strike("Delete", false)
	r.wantCounts(0, "0")

	r.SetCursor(false)
	r.strike("Enter", false)
	if !r.visible.Playing {
		t.Error("without the cursor, Enter did not play")
	}
}

func TestCursorStaysInTheWorldAndInView(t *testing.T) {
	r := newRig(t, Visit{})
	r.SetCursor(true)
	for range 120 {
		r.strike("ArrowLeft", false)
	}
	if cell := r.cursor.cell; cell.X != r.visible.Grid.Bounds().Left || !r.board.camera.View(0).Contains(cell) {
		t.Errorf("the cursor is at %v, in a view of %v", cell, r.board.camera.View(0))
	}
}

func TestOnlyTheLastOfQuickChangesIsAnnounced(t *testing.T) {
	r := newRig(t, Visit{})
	r.do(Clear, "")
	r.do(Step, "")
	r.do(Step, "")
	const want = "Paused at generation 2 with population 0."
	for _, fire := range r.timers {
		if fire(); r.visible.Spoken != "" {
			r.wantSpoken(want)
		}
	}
	r.wantSpoken(want)
}
