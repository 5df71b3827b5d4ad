package page

import (
	"math"

	"lifeboat/app/internal/page/board"
	"lifeboat/app/internal/page/board/camera"
	"lifeboat/app/internal/page/board/gesture"
	"lifeboat/app/internal/page/editor"
	"lifeboat/app/internal/page/pen"
	"lifeboat/app/internal/page/why"
)

// pointerTarget passes each kind of gesture to the feature that it is for.
type pointerTarget struct {
	*pen.Pen
	*editor.Editor
	*board.Board
	*why.Why
}

func (p *Page) pointerOccupied() bool { return p.gestures.Active() || p.editor.Holding() }

// PressPointer starts a gesture with the chosen tool.
func (p *Page) PressPointer(press gesture.Press) {
	p.loop.Do(func() {
		tool := p.editor.PressTool()
		p.board.HoldStill()
		if p.board.PointAt(press.At); !p.gestures.Active() {
			p.pen.BeginStroke(press.Shift)
		} else if press.Finger {
			p.pen.EndStroke(false)
		}
		if own := p.machines.ToolFor(press, tool); own == tool {
			p.tips.Press(press, tool)
		} else {
			tool = own
			p.tips.HideTip()
		}
		p.gestures.Press(press, tool)
	})
}

// MovePointer takes the places that a pointer has passed over the board since the last call, of which there is at
// least one.
func (p *Page) MovePointer(id int, path ...camera.Point) {
	p.loop.Do(func() {
		if p.board.PointAt(path[len(path)-1]); !p.gestures.Active() {
			p.board.Pointer, p.board.Pointing = path[len(path)-1], true
			p.editor.Hover()
			p.tips.Hover()
			return
		}
		for _, at := range path {
			p.gestures.Move(id, at)
		}
	})
}

// LiftPointer ends a pointer's part in the gesture.
func (p *Page) LiftPointer(id int, at camera.Point) {
	p.loop.Do(func() {
		p.gestures.Release(id)
		p.pen.EndStroke(true)
		p.tips.Lift(at)
	})
}

// CancelPointer forgets a pointer that the browser has taken away.
func (p *Page) CancelPointer(id int) {
	p.loop.Do(func() {
		p.gestures.Cancel(id)
		p.pen.EndStroke(false)
	})
}

// Leave tells that the pointer has left the board.
func (p *Page) Leave() {
	p.loop.Do(func() {
		if p.board.Pointing { // a finger leaves as it lifts, and the tip that it asked for stays
			p.tips.HideTip()
			p.editor.EndHover()
			p.board.PointAway()
		}
		p.board.Pointing = false
	})
}

// Wheel takes a scroll of so many pixels. One that is mostly sideways pans; any other zooms, as does a trackpad's pinch.
func (p *Page) Wheel(dx, dy float64, pinch bool, about camera.Point) {
	p.loop.Do(func() {
		if !pinch && math.Abs(dx) > math.Abs(dy) {
			p.board.Pan(-dx, -dy)
		} else {
			p.gestures.Wheel(dy, pinch, about)
		}
	})
}
