package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"lifeboat/app/internal/page/command"
	"lifeboat/app/internal/page/learn"
	"lifeboat/app/internal/page/learn/puzzle"
)

// puzzlePanel draws the open puzzle. Its parts keep their places from phase to phase, so that the focus stays put.
type puzzlePanel struct {
	app.Compo
	Card  *puzzle.Card
	Shown bool

	title string // of the puzzle last shown
}

func (p *puzzlePanel) OnMount(ctx app.Context) { p.OnUpdate(ctx) }

// OnUpdate brings the whole of a new puzzle into view.
func (p *puzzlePanel) OnUpdate(ctx app.Context) {
	title := ""
	if p.Shown {
		title = p.Card.Title
	}
	if p.Shown && title != p.title {
		ctx.Defer(func(app.Context) {
			p.JSValue().Get("firstElementChild").Call("scrollIntoView", map[string]any{"block": "nearest"})
		})
	}
	p.title = title
}

func (p *puzzlePanel) Render() app.UI {
	c := p.Card
	return box("puzzles",
		box("puzzle",
			box("puzzle-head",
				puzzleIcon(c.Previous, "left"),
				app.Div().Aria("live", "polite").Body(app.H2().Text(c.Title), app.P().Class("about").Text(c.Limit)),
				puzzleIcon(c.Next, "right"),
			),
			app.P().Class("task").Aria("live", "polite").Text(c.Task),
			puzzleBoard(c),
			app.P().ID("puzzle-status").Role("status").Body(app.Span().Text(c.Status), span("unseen", " "+c.Held)),
			box("puzzle-tools", puzzleTools(c)...),
			box("choices", each(c.Choices, func(b puzzle.Button) app.UI {
				if b == c.Choices[0] {
					return puzzleButton(b).Class("primary")
				}
				return puzzleButton(b)
			})...),
		).DataSet("phase", c.Phase).DataSet("pieces", strconv.FormatBool(c.Cells == nil)),
		app.H2().ID("puzzle-progress").Text(c.Progress),
		box("puzzle-list", each(c.All, puzzleEntry)...).Role("group").Aria("label", "All puzzles"),
	)
}

func puzzleButton(b puzzle.Button) app.HTMLButton {
	element := bareButton(learn.PlayPuzzle, string(b.Action)).Text(b.Label)
	if b.Action == "" {
		element = element.Disabled(true)
	}
	return element
}

// puzzleIcon returns a button that shows an arrow, which the style sheet turns to point the given way.
func puzzleIcon(b puzzle.Button, way string) app.UI {
	return puzzleButton(b).Class("icon-only").DataSet("way", way).Aria("label", b.Label).Body(icon("arrow"))
}

func puzzleTools(c *puzzle.Card) (tools []app.UI) {
	if c.Cells != nil {
		return nil
	}
	for _, way := range []string{"left", "up", "down", "right"} {
		step, _ := command.Direction(way)
		tools = append(tools, puzzleIcon(puzzle.Button{Label: "Move " + way, Action: puzzle.Nudge(step)}, way))
	}
	if c.Turns {
		tools = append(tools,
			puzzleButton(puzzle.Button{Label: "Turn", Action: puzzle.Turn}).Title("Turn the piece (T)"),
			puzzleButton(puzzle.Button{Label: "Flip", Action: puzzle.Flip}).Title("Flip the piece (F)"),
		)
	}
	return tools
}

// puzzleBoard returns the picture. A cell puzzle lays buttons over it; any other takes pointers and keys itself.
func puzzleBoard(c *puzzle.Card) app.UI {
	picture := svg("puzzle", c.Picture.ViewBox, "").Body(each(c.Picture.Layers, func(l puzzle.Layer) app.UI {
		return svgPath("M0 0"+l.Path).DataSet("layer", l.Name)
	})...)
	cells := make([]app.UI, len(c.Cells))
	for i, b := range c.Cells {
		cell := marked(bareButton(learn.PlayPuzzle, string(b.Action)), "pressed", b.On).Aria("label", b.Label).TabIndex(-1)
		if i == len(cells)/2 {
			cell = cell.TabIndex(0)
		}
		cells[i] = cell
	}
	board := box("puzzle-board", picture, box("cells", cells...), span("counter", c.Counter), box("cheer")).Aria("label", c.Description)
	if c.Cells != nil {
		return board.Role("group")
	}
	return board.Role("application").TabIndex(0)
}

func puzzleEntry(e puzzle.Entry) app.UI {
	b := marked(puzzleButton(e.Button), "current", e.On).Aria("label", e.Label).Title(e.Label)
	return b.DataSet("solved", strconv.FormatBool(e.Solved)).Body(app.Span().Text(e.Number), app.If(e.Solved, icon("tick")))
}
