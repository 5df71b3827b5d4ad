//go:build browser

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/chromedp/kb"

	"lifeboat/app/internal/page/settings"
	"lifeboat/app/internal/testkit/browser"
)

// fence keeps the monkey on the page, out of the browser's own pickers, and to the memory budget it was given.
const fence = `
	addEventListener("click", e => e.target.closest?.("a[href], [type=file], [type=color]") && e.preventDefault(), true)
	addEventListener("submit", e => {
		if (e.target.dataset.command === "` + string(settings.SetMemory) + `") { e.preventDefault(); e.stopPropagation() }
	}, true)`

// pickControl takes a number from 0 to 1, scrolls to that one of the controls on show, and describes it.
const pickControl = `(share => {
	const controls = [...(document.querySelector(":modal") ?? document).querySelectorAll("button, input, textarea, summary, select")]
		.filter(c => !c.disabled && c.checkVisibility({visibilityProperty: true}))
	const c = controls[Math.floor(share * controls.length)] ?? document.body
	c.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"})
	const box = c.getBoundingClientRect()
	return {Name: (c.ariaLabel || c.id || c.textContent).slice(0, 40), Type: c.type ?? "", Box: {X: box.x, Y: box.y, Width: box.width, Height: box.height}}
})(%v)`

var (
	monkeyKeys = append(strings.Split("  nsbghrcxyfdemvpltwi+-<>[][]/?123", ""),
		kb.Enter, kb.Escape, kb.Escape, kb.Tab, kb.Home, kb.Delete, kb.Backspace, kb.ArrowLeft, kb.ArrowUp, kb.ArrowRight, kb.ArrowDown)
	monkeyTexts = []string{
		"", "0", "-1", "7", "64", "1000", "1e9", "99999999999999999999", "glider", "gun", "<b>é", "help", "step 100",
		"B36/S23", "B2/S", "B0/S8", "B3/S23:T40,30", "B3/S23:K16*,16", "B2-a/S12", "B3/S23:P1,1", "bo$2bo$3o!",
	}
	monkeyFiles = []string{
		walkerFile,
		"x = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!",
		"x = 2, y = 2, rule = B2/S\n2o$2o!",
		"x = 3, y = 3, rule = B1357/S1357\nbo$2bo$3o!",
		"#CXRLE Pos=-4000000000,4000000000 Gen=123456789012\nx = 0, y = 0\n3o1000000$1000000b3o!",
		"x = 0, y = 0, rule = B3/S23:T300,200\n" + strings.Repeat("2ob3o2bo5b40ob2o$o2b2o3b7obo$", 60) + "!",
		"!Name: R\n.OO\nOO.\n.O.\n",
		"#Life 1.06\n0 0\n1 0\n2 0\n",
		"[M2]\n#R B3/S23\n.*$..*$***$\n4 1 1 0 1\n5 2 2 2 2\n6 3 0 3 3\n",
		"[M2]\n4 9 9 9 9\n", "x = 3, y = 3, rule = nonsense\n3o!", "\x00\xff", "",
	}
	monkeyScreens = []browser.Screen{
		browser.Desktop, browser.Desktop, browser.Phone,
		{Width: 320, Height: 480, PixelRatio: 2}, {Width: 844, Height: 390, PixelRatio: 1.5}, {Width: 1023, Height: 767, PixelRatio: 1.25},
	}
)

// monkey uses the page at random. Each of its moves returns an account of itself.
type monkey struct {
	player
	random *rand.Rand
	folder string // for the files it opens
	budget int    // in MB
}

func oneOf[T any](m monkey, choices ...T) T { return choices[m.random.IntN(len(choices))] }

func (m monkey) move() string {
	return oneOf(m, m.click, m.click, m.click, m.click, m.click, m.click, m.click, m.click,
		m.press, m.press, m.press, m.shortcut, m.stroke, m.stroke, m.zoom, m.race, m.race, m.load, m.resize)()
}

func (m monkey) pointIn(box browser.Box) browser.Point {
	return browser.Point{X: box.X + m.random.Float64()*box.Width, Y: box.Y + m.random.Float64()*box.Height}
}

func (m monkey) click() string {
	target := browser.Eval[struct {
		Name, Type string
		Box        browser.Box
	}](m.Tab, fmt.Sprintf(pickControl, m.random.Float64()))
	at, text := m.pointIn(target.Box), oneOf(m, monkeyTexts...)
	m.Drag(browser.Left, at)
	switch target.Type {
	case "text", "search", "number", "textarea":
		m.Exec("document.activeElement.select?.()")
		m.Press(text + kb.Enter)
		return fmt.Sprintf("type %q in %q", text, target.Name)
	case "select-one":
		m.Press(kb.ArrowDown + kb.Enter)
	}
	return fmt.Sprintf("click %q", target.Name)
}

func (m monkey) press() string {
	key := oneOf(m, monkeyKeys...)
	m.Press(key)
	return fmt.Sprintf("press %q", key)
}

func (m monkey) shortcut() string {
	key := oneOf(m, "a", "c", "v", "x", "y", "z", "z")
	m.Press(key, kb.ModifierCtrl)
	return "press Control+" + key
}

func (m monkey) stroke() string {
	board, button := m.Box("#board"), oneOf(m, browser.Left, browser.Left, browser.Middle, browser.Right)
	path := []browser.Point{m.pointIn(board), m.pointIn(board), m.pointIn(board)}[:1+m.random.IntN(3)]
	m.Drag(button, path...)
	return fmt.Sprintf("drag %s through %.0f", button, path)
}

func (m monkey) zoom() string {
	turn := oneOf(m, -900.0, -200, 200, 900)
	m.Wheel(m.pointIn(m.Box("#board")), turn)
	return fmt.Sprint("wheel ", turn)
}

// focusBoard leaves any dialog or field.
func (m monkey) focusBoard() {
	m.Press(kb.Escape)
	m.Exec(`document.getElementById("board").focus()`)
}

// race asks for full speed, since many other moves pause.
func (m monkey) race() string {
	m.focusBoard()
	m.Press("n") // stops, because full speed is a toggle
	m.Press(" ", kb.ModifierShift)
	watch := oneOf(m, 0, 0, 0, 0, 300*time.Millisecond, 3*time.Second) // lets patterns grow into the budget
	time.Sleep(watch)
	return fmt.Sprint("full speed for ", watch)
}

func (m monkey) load() string {
	n := m.random.IntN(len(monkeyFiles))
	path := filepath.Join(m.folder, fmt.Sprintf("%d.rle", n))
	must(m.t, os.WriteFile(path, []byte(monkeyFiles[n]), 0o600))
	m.Upload("input#open-file", path)
	return fmt.Sprintf("open %.40q", monkeyFiles[n])
}

func (m monkey) resize() string {
	screen := oneOf(m, monkeyScreens...)
	m.SetScreen(screen)
	return fmt.Sprint("resize to ", screen)
}
