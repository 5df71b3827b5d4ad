package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"lifeboat/app/internal/control"
	"lifeboat/engine/rule"
)

var worlds = []choice[control.World]{
	{control.Wrap, "Wrap", "wrap", "What leaves by one edge comes back by the opposite one."},
	{control.Walls, "Walls", "walls", "Everything beyond the edges stays dead."},
	{control.Infinite, "Infinite", "loop", "There are no edges: patterns grow and travel without end."},
}

// worldPanel sets the world's edges and size, and the density of Randomize.
type worldPanel struct {
	app.Compo
	Compact       bool
	Grid, Bounded rule.Grid
	Density       int
	Problem       control.Problem
}

func (w *worldPanel) Render() app.UI {
	kind := control.WorldOf(w.Grid)
	aboutSize := "From 1 to " + control.Grouped(strconv.Itoa(control.MaxSide)) + " cells a side."
	if kind == control.Infinite {
		aboutSize += " Resizing gives this world edges."
	}
	current := chosen(worlds, kind)
	width, height := w.Bounded.Size()
	return app.Div().Body(
		section("Edges: "+current.label, current.hint, app.If(w.Compact, segmented(control.SetWorld, kind, worlds).Class("wide"))),
		section("Size", aboutSize, form(control.SetSize).Body(
			app.Div().Class("row size").Body(
				w.sideField("width", "Width", width), w.sideField("height", "Height", height),
				app.Button().Type("submit").Text(control.SetSize.Command().Label),
			),
			alert(w.Problem),
		)),
		section("Randomize", "It fills a world with edges, or the view of an infinite one.",
			slider(control.SetDensity, control.MinDensity, control.MaxDensity, w.Density, strconv.Itoa(w.Density)+"%"),
		),
	)
}

func (w *worldPanel) sideField(id, name string, cells int64) app.UI {
	return app.Div().Body(app.Label().For(id).Text(name), textField(id, w.Problem).Attr("inputmode", "numeric").Value(cells))
}
