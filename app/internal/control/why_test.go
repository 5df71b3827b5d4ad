package control

import (
	"testing"

	"lifeboat/app/internal/gesture"
)

func TestLensShowsPlainLargeCells(t *testing.T) {
	r := newRig(t, Visit{})
	r.do(SelectAll, "")
	r.do(SetTool, string(gesture.Why))
	if size := r.board.camera.CellSize(); size != 50 || r.board.shownStyle.Trails || !r.Selection().Empty() {
		t.Errorf("cells of %v pixels in the style %+v, with %v selected", size, r.board.shownStyle, r.Selection())
	}
	r.do(SetTool, string(gesture.Draw))
	if !r.board.shownStyle.Trails {
		t.Error("the trails did not come back")
	}
}
