package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"lifeboat/app/internal/control"
)

// cutDialog asks before a change of world loses cells. It is open while there is a Cut.
type cutDialog struct {
	app.Compo
	Cut control.Cut
}

func (c *cutDialog) Render() app.UI {
	cells := control.Grouped(c.Cut.Cells) + " live cells lie"
	if c.Cut.Cells == "1" {
		cells = "1 live cell lies"
	}
	width, height := c.Cut.Grid.Size()
	return app.Dialog().ID("cut").Class("question").Role("alertdialog").Aria("labelledby", "cut-title").Aria("describedby", "cut-text").
		DataSet("cancel", string(control.CancelCut)).Body(
		app.Div().Class("dialog-body").Body(
			app.H2().ID("cut-title").Text("Cut cells off?"),
			app.P().ID("cut-text").Text(fmt.Sprintf("%s outside a world of %d × %d, and would be lost.", cells, width, height)),
			app.Div().Class("row").Body(button(control.CancelCut), button(control.ConfirmCut).Class("danger")),
		),
	)
}

// OnUpdate opens the dialog only once its words are in place.
func (c *cutDialog) OnUpdate(app.Context) {
	switch element := c.JSValue(); {
	case c.Cut == control.Cut{}:
		element.Call("close")
	case !element.Get("open").Bool():
		element.Call("showModal")
	}
}
