//go:build js

package dom

import (
	"syscall/js"

	"lifeboat/app/internal/page"
	"lifeboat/app/internal/page/command"
)

// listenToKeys hands keys to the page, with the kind of element they were pressed in.
func listenToKeys(p *page.Page) {
	// :focus-visible cannot tell how a button was reached, since any key turns it on.
	pointing := false
	listen(document, "pointerdown", func(js.Value) { pointing = true })
	// Some tools send a key's character even when its keydown was prevented, and G would type itself into Go to.
	taken := false
	listen(document, "keyup", func(js.Value) { taken = false })
	listen(document, "keypress", func(e js.Value) {
		if taken {
			e.Call("preventDefault")
		}
	})
	listen(document, "keydown", func(e js.Value) {
		if !e.Get("key").Truthy() { // autofill sends events with no key
			return
		}
		key := e.Get("key").String()
		pointing = pointing && key != "Tab"
		press := command.KeyPress{
			Key: key, Repeat: e.Get("repeat").Truthy(), Focus: focusOf(e, pointing),
			Shift: e.Get("shiftKey").Truthy(), Ctrl: e.Get("ctrlKey").Truthy(), Alt: e.Get("altKey").Truthy(), Meta: e.Get("metaKey").Truthy(),
		}
		if key == "Escape" && press.Focus == command.InText {
			focusBoard()
			press.Focus = command.OnBoard
		}
		if moveInLessonBoard(e, press) || pressInPuzzle(p, e, press) {
			pointing = false
			e.Call("preventDefault")
			return
		}
		if !pointing && moveAlongTabs(e, key) {
			e.Call("preventDefault")
			return
		}
		if taken = p.Press(press); !taken {
			return
		}
		e.Call("preventDefault")
		if pointing && document.Get("activeElement").Equal(closest(e, "button")) {
			focusBoard() // or the clicked button would now show a focus ring that Space does not honour
		}
	})
}

const textFields = "input[type=text], input[type=search], textarea"

func focusOf(e js.Value, pointing bool) command.Focus {
	switch {
	case document.Call("querySelector", "dialog[open]").Truthy():
		return command.InDialog
	case closest(e, textFields+", select").Truthy():
		return command.InText
	case closest(e, "input[type=range]").Truthy():
		return command.OnSlider
	case !pointing && closest(e, "button, input, a").Truthy():
		return command.OnButton
	}
	return command.OnBoard
}

var tabMoves = map[string]struct{ next, around string }{
	"ArrowRight": {"nextElementSibling", "firstElementChild"},
	"ArrowLeft":  {"previousElementSibling", "lastElementChild"},
}

// moveAlongTabs chooses the neighbouring tab, if the key is an arrow pressed on a tab.
func moveAlongTabs(e js.Value, key string) (moved bool) {
	move, arrow := tabMoves[key]
	current := closest(e, "[role=tab]")
	if !arrow || !current.Truthy() {
		return false
	}
	next := current.Get(move.next)
	if !next.Truthy() {
		next = current.Get("parentElement").Get(move.around)
	}
	next.Call("focus")
	next.Call("click")
	return true
}
