package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"lifeboat/app/internal/control"
	"lifeboat/app/internal/history"
)

const graphID = "graph"

// timeline is the population graph with a slider over it. The glue keeps both up to date.
type timeline struct {
	app.Compo
	Compact bool
	Past    control.Past
}

func (t *timeline) Render() app.UI {
	return app.Section().Class("timeline").Aria("label", "Population over the run").Body(
		available(iconOnlyButton(control.Reset, "reset").Class("quiet"), t.Past.CanRewind),
		app.Div().Class("track").Body(
			svg("graph", "0 -24 "+strconv.Itoa(history.GraphColumns-1)+" 284", "M0 0").ID(graphID).Attr("preserveAspectRatio", "none"),
			input(control.Scrub, "range").Aria("label", control.Scrub.Command().Label).Title(control.Scrub.Command().Summary),
		),
		app.If(t.Compact, undoButtons(t.Past)),
	)
}

// undoButtons are in the top bar, or beside the timeline where that has no room.
func undoButtons(past control.Past) app.HTMLDiv {
	return app.Div().Class("undo-buttons").Body(
		available(iconOnlyButton(control.Undo, "undo").Class("quiet"), past.CanUndo),
		available(iconOnlyButton(control.Redo, "redo").Class("quiet"), past.CanRedo),
	)
}

// available dims a button that has nothing to do. It is not disabled, which would drop the keyboard's focus, and lose a
// click that comes before the worker's next frame.
func available(b app.HTMLButton, yes bool) app.HTMLButton {
	if yes {
		return b
	}
	return b.Class("idle")
}
