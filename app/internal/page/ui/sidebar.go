package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"lifeboat/app/internal/page"
	"lifeboat/app/internal/page/library"
	"lifeboat/app/internal/page/shell"
)

// sidebar is the tabs beside the board. In a small window it is a strip of patterns, until a panel is opened.
type sidebar struct {
	app.Compo
	State page.State

	// searching keeps the results above an on-screen keyboard. It outlasts the field's focus, or a result would move
	// away under the finger that taps it.
	searching bool
}

func (b *sidebar) Render() app.UI {
	s := b.State.Shell
	b.searching = b.searching && s.Shows(shell.PatternsPanel)
	aside := app.Aside().Class("sidebar").Aria("label", "Patterns and settings").On("focusin", b.noticeSearch)
	switch {
	case s.PanelOpen && (s.Panel == shell.LearnPanel && b.State.Lesson.Machine() == "" || b.searching):
		aside = aside.Class("over-board")
	case s.PanelOpen:
		aside = aside.Class("beside-board")
	}
	return aside.Body(&tabs{State: b.State}, app.If(s.Compact, &strip{Rule: b.State.World.Rule, Catalog: b.State.Saves.Catalog}))
}

func (b *sidebar) noticeSearch(_ app.Context, e app.Event) {
	b.searching = b.searching || e.Get("target").Get("id").String() == string(library.Search)
}
