package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"lifeboat/app/internal/control"
	"lifeboat/app/internal/keep"
	"lifeboat/patterns"
)

// patternsPanel offers the classic patterns, and the user's own.
type patternsPanel struct {
	app.Compo
	Place string // keeps ids apart where the panel appears twice
	Shelf *keep.Shelf
}

func (p *patternsPanel) Render() app.UI {
	groups := each(patterns.Classics(), func(g patterns.Group) app.UI {
		return section(g.Name, g.Blurb, app.Div().Class("cards").Body(each(g.Entries, p.card)...))
	})
	return app.Div().Class("patterns").Body(append(groups, keptCards(p.Shelf))...)
}

func (p *patternsPanel) card(e patterns.Entry) app.UI {
	blurbID := p.Place + "-about-" + strings.ReplaceAll(e.Name, " ", "-")
	return app.Div().Class("card").Body(
		bareButton(control.AddPattern, e.Name).Aria("describedby", blurbID).Body(thumbnail(e.RLE, 5), app.Span().Text(e.Name)),
		app.P().ID(blurbID).Class("blurb").Text(e.Blurb),
	)
}
