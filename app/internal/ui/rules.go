package ui

import (
	"slices"
	"strconv"
	"sync"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"lifeboat/app/internal/control"
	"lifeboat/engine/rule"
	"lifeboat/patterns"
)

// rulesPanel edits the rule as text, as neighbour counts or by preset.
type rulesPanel struct {
	app.Compo
	Rule    rule.Rule
	Problem control.Problem
}

func (r *rulesPanel) Render() app.UI {
	text := r.Rule.String()
	if r.Problem.Message != "" {
		text = r.Problem.Text
	}
	birth, survival, _ := r.Rule.Counts()
	return app.Div().Body(
		form(control.SetRule).Body(
			label(control.SetRule).Class("heading"),
			app.Div().Class("joined").Body(
				textField(string(control.SetRule), r.Problem).Value(text).Placeholder("B36/S23 or 23/36"),
				app.Button().Type("submit").Text("Set rule"),
			),
			alert(r.Problem),
		),
		countToggles(control.ToggleBirth, "A dead cell is born with this many live neighbours.", birth),
		countToggles(control.ToggleSurvival, "A live cell survives with this many.", survival),
		section("Presets", "", app.Div().Class("presets").Body(each(presets(), r.presetButton)...)),
	)
}

func countToggles(name control.Name, about string, counts rule.Counts) app.UI {
	title := name.Command().Label
	var toggles []app.UI
	for n := range control.MaxNeighbours + 1 {
		digit := strconv.Itoa(n)
		toggle := marked(bareButton(name, digit), "pressed", counts.Has(n)).Aria("label", title+" "+digit).Text(digit)
		if name == control.ToggleBirth && n == 0 {
			toggle = toggle.Disabled(true).Title("Rules with B0 are not supported")
		}
		toggles = append(toggles, toggle)
	}
	return section(title, about, app.Div().Class("counts").Body(toggles...))
}

func (r *rulesPanel) presetButton(p preset) app.UI {
	return app.Div().Class("preset").Body(
		marked(bareButton(control.SetRule, p.Rule), "pressed", p.parsed == r.Rule).Aria("describedby", p.id+"-rule "+p.id).Text(p.Name),
		app.Span().ID(p.id+"-rule").Class("notation").Text(p.parsed.String()),
		app.Span().ID(p.id).Class("about").Text(p.Blurb),
	)
}

type preset struct {
	patterns.Preset
	parsed rule.Rule
	id     string
}

// presets puts Life first, so that the way back is always in sight.
var presets = sync.OnceValue(func() []preset {
	var all []preset
	for i, p := range patterns.Presets() {
		if parsed, err := rule.Parse(p.Rule); err == nil {
			place := len(all)
			if parsed == (rule.Rule{}) {
				place = 0
			}
			all = slices.Insert(all, place, preset{p, parsed, "preset-" + strconv.Itoa(i)})
		}
	}
	return all
})

func ruleName(r rule.Rule) string {
	for _, p := range presets() {
		if p.parsed == r {
			return p.Name
		}
	}
	return "Custom"
}
