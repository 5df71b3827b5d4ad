package saves_test

import (
	"strings"
	"testing"
	"time"

	"lifeboat/app/internal/page"
	"lifeboat/app/internal/page/board/gesture"
	"lifeboat/app/internal/page/editor"
	"lifeboat/app/internal/page/run"
	"lifeboat/app/internal/page/saves"
	"lifeboat/app/internal/page/saves/store"
	"lifeboat/app/internal/page/settings"
	"lifeboat/app/internal/testkit/pagerig"
)

func TestAnEditIsUnsavedOnlyUntilItIsStoredAtOnce(t *testing.T) {
	r := withGlider(t)
	r.Drag(gesture.Primary, r.PointOf(-3, -3), r.PointOf(-3, -3))
	onItsWay := r.Unsaved()
	r.Settle()
	made := r.Unsaved()
	r.Advance(0)
	if r.Settle(); !onItsWay || !made || r.Unsaved() {
		t.Errorf("unsaved on its way %v, once made %v, once stored %v", onItsWay, made, r.Unsaved())
	}
	r.Browser.Open(r.Note, still).WantCounts(1, "6")
}

func TestAnEditDuringAGoToIsStoredAtOnce(t *testing.T) {
	r := withGlider(t)
	r.SlowWorker()
	r.Do(settings.SetStepper, "tile")
	r.Do(run.GoTo, "1e12")
	r.DragCells(-9, -9, -8, -9)
	if !r.Unsaved() {
		t.Fatal("the stroke changed nothing")
	}
	start := r.Browser.Now()
	for r.Unsaved() && r.Browser.Now().Sub(start) < time.Minute {
		r.Pass(50 * time.Millisecond)
	}
	if took := r.Browser.Now().Sub(start); took > time.Second || !r.State.World.Seeking {
		t.Errorf("stored after %v, seeking %v", took, r.State.World.Seeking)
	}
}

func TestARunOrAPlayerHasNothingUnsaved(t *testing.T) {
	r := drawing(t)
	r.Pass(time.Second)
	r.Browser.WriteError = store.ErrFull
	r.Run(run.Play, "")
	if r.Pass(4 * time.Second); r.Unsaved() {
		t.Error("a run is unsaved")
	}
	player := pagerig.OpenStill(t, "#pattern=Block&embed=1")
	if player.Do(editor.Randomize, ""); !player.State.Shell.Embedded || player.Unsaved() {
		t.Error("a player has unsaved work")
	}
}

func TestEverySpellOfFailureIsToldRetriedAndWithdrawn(t *testing.T) {
	r := drawing(t)
	for _, row := range []int64{2, 4} {
		r.Browser.WriteError = store.ErrFull
		r.DragCells(0, row, 6, row)
		if r.Pass(time.Minute); !strings.Contains(r.State.Saves.Trouble.Message, "full") || !r.Unsaved() {
			t.Errorf("said %+v, unsaved %v", r.State.Saves.Trouble, r.Unsaved())
		}
		r.Browser.WriteError = nil
		if r.Pass(30 * time.Second); r.State.Saves.Trouble != (saves.Trouble{}) || r.State.Saves.Failing || r.Unsaved() {
			t.Errorf("after recovery %+v, unsaved %v", r.State.Saves, r.Unsaved())
		}
	}
	r.Reload(still).WantCounts(0, "21")
}

func TestAWorldReplacedWhileStorageIsFullIsStoredLater(t *testing.T) {
	r := drawing(t)
	r.Browser.WriteError = store.ErrFull
	if act(r, editor.Clear, ""); !r.Unsaved() {
		t.Error("the drawing counts as saved")
	}
	r.Browser.WriteError = nil
	r.Pass(2 * time.Second)
	r = r.Reload(still)
	r.WantCounts(0, "0")
	wantEarlier(t, r, "7")
}

func TestARunComesBackPausedAfterAnUncleanEnd(t *testing.T) {
	for _, clean := range []bool{true, false} {
		for _, sameTab := range []bool{true, false} {
			r := withGlider(t)
			r.Run(run.Play, "")
			if r.Pass(4 * time.Second); clean {
				r.Close()
			}
			if next := r.Browser.Open(map[bool]string{true: r.Note}[sameTab], page.Visit{}); next.State.World.Playing != clean {
				t.Errorf("clean %v, same tab %v: playing %v", clean, sameTab, next.State.World.Playing)
			}
		}
	}
}
