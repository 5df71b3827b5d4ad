//go:build js

package dom

import (
	"syscall/js"

	"lifeboat/app/internal/page"
	"lifeboat/app/internal/page/command"
	"lifeboat/app/internal/page/learn"
	"lifeboat/app/internal/page/learn/puzzle"
	"lifeboat/engine/geom"
)

const (
	piecePuzzle = ".puzzle[data-pieces=true]"
	pieceBoard  = piecePuzzle + " .puzzle-board"
)

// listenToPuzzle lets one pointer at a time put down and drag a puzzle's pieces.
func listenToPuzzle(p *page.Page) {
	var board js.Value // under the pointer that is down, if one is
	var pointer int
	var last geom.Point
	cellOf := func(e js.Value) geom.Point {
		toPicture := board.Get("firstElementChild").Call("getScreenCTM").Call("inverse")
		at := window.Get("DOMPoint").New(e.Get("clientX"), e.Get("clientY")).Call("matrixTransform", toPicture)
		return puzzle.CellAt(at.Get("x").Float(), at.Get("y").Float())
	}
	dragging := func(e js.Value) bool { return board.Truthy() && e.Get("pointerId").Int() == pointer }
	noFling := callback(func(e js.Value) { e.Call("preventDefault") }) // a fling would swallow the next tap
	listen(document, "pointerdown", func(e js.Value) {
		if pressed := closest(e, pieceBoard); pressed.Truthy() && e.Get("button").Int() == 0 && e.Get("isPrimary").Bool() {
			board, pointer = pressed, e.Get("pointerId").Int()
			board.Call("addEventListener", "touchmove", noFling, map[string]any{"passive": false, "once": true})
			last = cellOf(e)
			p.Run(learn.PlayPuzzle, string(puzzle.Press(last)))
		}
	})
	listen(document, "pointermove", func(e js.Value) {
		if !dragging(e) {
			return
		}
		if !e.Get("buttons").Truthy() || !board.Call("matches", pieceBoard).Bool() || !board.Get("offsetParent").Truthy() {
			board = js.Null()
		} else if at := cellOf(e); at != last {
			last = at
			p.Run(learn.PlayPuzzle, string(puzzle.Drag(at)))
		}
	})
	for _, event := range []string{"pointerup", "pointercancel"} {
		listen(document, event, func(e js.Value) {
			if dragging(e) {
				board = js.Null()
			}
		})
	}
}

// pressInPuzzle plays a key that was pressed in a puzzle with pieces. A button there keeps Enter and Space.
func pressInPuzzle(p *page.Page, e js.Value, k command.KeyPress) (taken bool) {
	action, bound := puzzle.ForKey(k.Name())
	if !bound || !closest(e, piecePuzzle).Truthy() || action == puzzle.Run && !closest(e, pieceBoard).Truthy() {
		return false
	}
	if _, arrow := command.Direction(k.Name()); arrow || !k.Repeat {
		p.Run(learn.PlayPuzzle, string(action))
	}
	return true
}
