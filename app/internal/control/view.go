package control

import (
	"fmt"
	"slices"

	"lifeboat/app/internal/camera"
	"lifeboat/app/internal/gesture"
	"lifeboat/app/internal/paint"
	"lifeboat/app/internal/protocol"
	"lifeboat/engine/geom"
)

// panStep is how far an arrow key moves the view, in CSS pixels.
const panStep = 60

// Gestures returns the recognizer that pointer events go to.
func (p *Page) Gestures() *gesture.Recognizer { return p.gestures }

// PressPointer starts a gesture with the chosen tool.
func (p *Page) PressPointer(press gesture.Press) {
	p.presses++
	p.awaitTap(press)
	p.gestures.Press(press, p.pressTool())
}

// Resize changes the size of the view, never that of the world.
func (p *Page) Resize(s camera.Screen) {
	defer p.publish()
	p.board.camera.Resize(s)
}

// Paint draws the board. Only now may the worker make its next frame, so frames never come faster than they show.
func (p *Page) Paint(to paint.Surface) {
	p.steer()
	p.watch()
	if animating := p.board.scene.Paint(to, &p.board.camera, p.state.Grid.Bounds(), p.host.Now()); animating {
		p.host.RequestPaint()
	}
}

func (p *Page) watch() {
	if p.holding() || p.keeper.restoring != nil {
		return // there is no world to show yet
	}
	b := &p.board
	if v, l := b.camera.Layout().Viewport, p.wantedLens(); !b.watching || v != b.watched || l != b.watchedLens {
		b.watched, b.watchedLens, b.watching = v, l, true
		p.host.Send(protocol.Watch{Viewport: v, Lens: l})
	}
}

func (p *Page) publishBoard() {
	b := &p.board
	if b.camera != b.shownCamera {
		b.shownCamera, b.changed = b.camera, true
		p.host.ShowCamera(&b.camera)
	}
	if style := p.state.Settings.Style(); style != b.shownStyle {
		b.shownStyle, b.changed = style, true
		b.scene.SetStyle(style)
	}
	if b.changed {
		b.changed = false
		p.host.RequestPaint()
	}
}

func (p *Page) setTool(arg string) error {
	err := choose(&p.state.Tool, arg, gesture.Draw, gesture.Erase, gesture.Select, gesture.Place, gesture.Pan, gesture.Why)
	if err == nil && p.state.Tool != gesture.Place {
		p.editor.ghost = ghost{} // or it would take the next press
	}
	if err == nil && p.state.Tool == gesture.Why {
		p.openLens()
	}
	return err
}

func (p *Page) fit() { p.board.fit(p.status.Bounds, p.state.Grid.Bounds()) }

func zoomBy(factor float64) action {
	return plain(func(p *Page) { p.zoom(factor, p.board.camera.Screen().Middle()) })
}

var directions = map[string]camera.Point{"left": {X: -1}, "right": {X: 1}, "up": {Y: -1}, "down": {Y: 1}}

func (p *Page) panView(direction string) error {
	towards, known := directions[direction]
	if !known {
		return fmt.Errorf("%q is not left, right, up or down", direction)
	}
	p.pan(-towards.X*panStep, -towards.Y*panStep)
	return nil
}

// pointerTarget carries out gestures on a page.
type pointerTarget struct{ *Page }

func (p pointerTarget) Stroke(from, to camera.Point, alive bool) {
	defer p.publish()
	world := p.state.Grid.Bounds()
	cells := slices.DeleteFunc(p.board.camera.Line(from, to), func(cell geom.Point) bool { return !world.Contains(cell) })
	if len(cells) > 0 {
		p.stroke(cells, alive)
	}
}

// stroke sets cells as part of the latest press.
func (p *Page) stroke(cells []geom.Point, alive bool) {
	p.state.Following = false // or the board would slide under the pen
	p.serial++
	d := protocol.Draw{Cells: cells, Alive: alive, Serial: p.serial, Stroke: p.presses}
	p.board.draw(d)
	p.host.Send(d)
}

func (p pointerTarget) Pan(dx, dy float64) {
	defer p.publish()
	p.pan(dx, dy)
}

func (p pointerTarget) Zoom(factor float64, about camera.Point) {
	defer p.publish()
	p.zoom(factor, about)
}
