package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"lifeboat/app/internal/page/learn"
	"lifeboat/app/internal/page/learn/lesson"
	"lifeboat/app/internal/page/learn/puzzle"
	"lifeboat/app/internal/page/machines"
	"lifeboat/app/internal/page/messages"
)

const feedbackID = "lesson-feedback"

// learnPanel draws the lesson's card. Its parts keep their places from card to card, so that the focus stays put.
type learnPanel struct {
	app.Compo
	Lesson lesson.Lesson
	Puzzle *puzzle.Card // in place of the lesson's card
	Shown  bool

	// For the Machines chapter.
	Machines machines.State
	Playing  bool
	Problem  messages.Problem

	title, mark string // of the card last shown
	opened      bool   // its machine was on the board
}

// OnUpdate brings the top of a new card into view. A small window then gives up as much of that as it must to show the
// boards, the buttons and the feedback.
func (p *learnPanel) OnUpdate(ctx app.Context) {
	var c lesson.Card
	if p.Shown {
		c = p.Lesson.Card()
	}
	opened := p.Machines.Shows(p.Lesson.Machine())
	if fromTop := c.Title != p.title || opened != p.opened; p.Shown && p.Puzzle == nil && (fromTop || c.Mark != p.mark) {
		ctx.Defer(func(app.Context) {
			if fromTop {
				p.JSValue().Call("scrollIntoView")
			}
			if control := p.JSValue().Call("querySelector", firstControl); control.Truthy() {
				control.Call("scrollIntoView", map[string]any{"block": "nearest"})
			}
			if len(c.Figures) > 0 {
				app.Window().GetElementByID(feedbackID).Call("scrollIntoView", map[string]any{"block": "nearest"})
			}
		})
	}
	p.title, p.mark, p.opened = c.Title, c.Mark, opened
}

func (p *learnPanel) Render() app.UI {
	c := p.Lesson.Card()
	chapters := box("segmented wide", each(c.Chapters, lessonToggle)...).Role("group").Aria("label", "Chapters")
	if p.Puzzle != nil {
		return box("learn", chapters, &puzzlePanel{Card: p.Puzzle, Shown: p.Shown})
	}
	figures := "figures"
	if f := c.Figures; len(f) >= 3 && f[0].Tappable && !f[1].Tappable && !f[2].Tappable {
		figures += " compared"
	}
	return box("learn",
		chapters,
		box("pager", lessonButton(c.Previous), app.Span().ID("lesson-progress").Text(c.Progress), lessonButton(c.Next).Class("primary")),
		box("words", app.H2().Text(c.Title), app.P().Text(c.Text)).Aria("live", "polite"),
		app.Div().Body(app.If(p.Lesson.Machine() != "", &machinePanel{Key: p.Lesson.Machine(), State: p.Machines, Playing: p.Playing, Problem: p.Problem})),
		box(figures, append(each(c.Figures, lessonFigure), app.If(c.Example != "", &demoPlayer{Topic: c.Example}))...),
		box("choices", each(c.Choices, func(b lesson.Button) app.UI { return lessonButton(b) })...),
		app.P().ID(feedbackID).Role("status").DataSet("mark", c.Mark).Text(strings.TrimSpace(c.Mark+" "+c.Feedback)),
		box("choices topics", each(c.Topics, lessonToggle)...),
		section("Where Life comes from", lesson.Credit, each(lesson.Sources(), func(s lesson.Source) app.UI {
			link := app.A().Href(s.URL).Target("_blank").Rel("noopener noreferrer").Title("Opens in a new tab").Text(s.Title)
			return app.P().Class("source").Body(link, app.Text(s.Note))
		})...),
	)
}

func lessonButton(b lesson.Button) app.HTMLButton {
	element := bareButton(learn.Act, string(b.Action)).Text(b.Label)
	if b.On {
		element = element.Class("on")
	}
	if b.Action == "" {
		element = element.Disabled(true)
	}
	return element
}

func lessonToggle(b lesson.Button) app.UI {
	return lessonButton(b).Aria("pressed", strconv.FormatBool(b.On))
}

// lessonFigure returns a board of buttons or, if it cannot be changed, one picture with a description.
func lessonFigure(f lesson.Figure) app.UI {
	cells := box("cells", each(f.Cells, func(c lesson.Cell) app.UI {
		if f.Tappable {
			cell := marked(bareButton(learn.Act, string(c.Action)), "pressed", c.On).Aria("label", c.Label).Class(c.Role).Text(c.Sign)
			if c.TabStop {
				return cell.TabIndex(0)
			}
			return cell.TabIndex(-1)
		}
		cell := app.Span().Class(c.Role).Text(c.Sign)
		if c.On {
			cell = cell.Class("on")
		}
		return cell
	})...)
	role, name := "img", f.Description()
	if f.Tappable {
		role, name = "group", f.Caption
	}
	return box("figure "+role, app.P().Text(f.Caption), cells).Role(role).Aria("label", name)
}
