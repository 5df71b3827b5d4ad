package ui

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"lifeboat/app/internal/circuit/exhibit"
	"lifeboat/app/internal/circuit/machine"
	"lifeboat/app/internal/circuit/program"
	"lifeboat/app/internal/page/machines"
	"lifeboat/app/internal/page/messages"
)

// machinePanel is the controls of one exhibit, or the button that opens it.
type machinePanel struct {
	app.Compo
	Key     string
	State   machines.State
	Playing bool
	Problem messages.Problem
}

// firstControl finds the top row of a machinePanel.
const firstControl = ".machine :is(.joined, .bank:not(:empty), .number, .registers, .choices:not(:empty))"

func (p *machinePanel) Render() app.UI {
	s := p.State
	e, _ := exhibit.Find(p.Key)
	var entry, controls, actions []app.UI
	if p.Key == exhibit.Formula {
		entry = append(entry, formulaForm(cmp.Or(s.Formula, exhibit.FirstFormula), p.Problem.In(machines.Compile)))
	}
	switch {
	case s.Shows(p.Key):
		controls = p.controls()
		actions = append(viewButtons(s), button(machines.Open).DataSet("arg", p.Key).Text("Start again"))
		if p.Key == exhibit.Formula {
			actions = viewButtons(s)
		}
	case e.Opens() && p.Key != exhibit.Formula:
		actions = append(actions, button(machines.Open).DataSet("arg", p.Key).Class("primary"))
	}
	if s.Panel != nil && s.Panel.Machine != "" {
		actions = append(actions, button(machines.Leave))
	}
	return box("machine",
		app.Div().Body(entry...), box("controls", controls...),
		app.P().ID("machine-status").Role("status").Text(p.status()), box("choices", actions...),
	)
}

func (p *machinePanel) status() string {
	switch s := p.State; {
	case s.Building:
		return "Building…"
	case !s.Shows(p.Key):
		return ""
	case s.Settled && p.Key == exhibit.Adder:
		return fmt.Sprintf("Settled: %d + %d = %d", machine.ReadNumber("a", machine.AdderBits, s.On),
			machine.ReadNumber("b", machine.AdderBits, s.On), machine.ReadNumber("sum", machine.AdderBits+1, s.Lit))
	case s.Settled:
		return "Settled."
	case !p.Playing:
		return "Paused. Press Play to go on."
	case s.WarmingUp:
		return "Warming up: the first instruction is the slowest."
	case s.Panel.ReadyAt > 0:
		return "The gliders are on their way…"
	}
	return ""
}

func (p *machinePanel) controls() []app.UI {
	s := p.State
	switch p.Key {
	case exhibit.Adder:
		return adderControls(s, p.Problem.In(machines.Add))
	case exhibit.Computer:
		return computerControls(s, p.Problem.In(machines.Program))
	}
	var row []app.UI
	for _, one := range s.Panel.Switches {
		row = append(row, switchButton(s, one.Name, one.Name))
	}
	for _, one := range s.Panel.Lamps {
		row = append(row, lamp(s, one.Name, one.Name))
	}
	if s.HasTable() {
		return []app.UI{box("bank", row...), truthTable(s)}
	}
	return []app.UI{box("bank", row...)}
}

func viewButtons(s machines.State) (buttons []app.UI) {
	add := func(view machines.View, text string) {
		buttons = append(buttons, bareButton(machines.Look, string(view)).Text(text))
	}
	if len(s.Panel.Lamps) == 0 {
		return nil
	}
	add(machines.Whole, "Whole machine")
	if s.Shows(exhibit.Counter) {
		add(machines.Home, "The digit")
	} else if s.Shows(exhibit.Computer) {
		add(machines.Controls, "Switches and lamps")
	}
	if len(s.Panel.Collisions) > 0 {
		add(machines.Collision, "One collision")
	}
	return buttons
}

func switchButton(s machines.State, name, text string) app.UI {
	spoken := strings.TrimSpace(strings.TrimSuffix(name, text) + " " + text) // the text is a word of its own, for voice control
	return marked(bareButton(machines.Flip, name), "pressed", s.On(name)).Class("lever").Aria("label", "Switch "+spoken).Text(text)
}

func lamp(s machines.State, name, text string) app.UI {
	class, state := "lamp", "dark"
	if s.Lit(name) {
		class, state = "lamp on", "lit"
	}
	return app.Span().Class(class).Role("img").Aria("label", "Lamp "+name+": "+state).Text(text)
}

func truthTable(s machines.State) app.UI {
	var head, rows []app.UI
	for _, one := range s.Panel.Switches {
		head = append(head, app.Th().Scope("col").Text(one.Name))
	}
	for _, one := range s.Panel.Lamps {
		head = append(head, app.Th().Scope("col").Class("output").Text(one.Name))
	}
	inputs := len(s.Panel.Switches)
	for number, seen := range s.Table[:1<<inputs] {
		var cells []app.UI
		for i := range inputs {
			cells = append(cells, app.Td().Text(strconv.Itoa(number>>(inputs-1-i)&1)))
		}
		for i := range s.Panel.Lamps {
			text := "?"
			if i < len(seen) {
				text = string(seen[i : i+1])
			}
			cells = append(cells, app.Td().Class("output").Text(text))
		}
		rows = append(rows, app.Tr().Aria("current", strconv.FormatBool(number == s.Row())).Body(cells...))
	}
	return app.Table().Class("truth").Aria("label", "Truth table").Body(app.THead().Body(app.Tr().Body(head...)), app.TBody().Body(rows...))
}

func formulaForm(text string, problem messages.Problem) app.UI {
	return form(machines.Compile).Body(
		box("joined",
			factField(string(machines.Compile), text, problem).Aria("label", describe(machines.Compile).Label),
			app.Button().Type("submit").Class("primary").Text("Build"),
		),
		alert(problem),
	)
}

// digits returns a row of switches or lamps for a number, the highest digit first.
func digits(s machines.State, number string, bits int, draw func(s machines.State, name, text string) app.UI) (row []app.UI) {
	for digit := bits - 1; digit >= 0; digit-- {
		row = append(row, draw(s, machine.DigitName(number, digit), strconv.Itoa(1<<digit)))
	}
	return row
}

func adderControls(s machines.State, problem messages.Problem) []app.UI {
	number := func(name string) app.UI {
		id, value := "number-"+name, machine.ReadNumber(name, machine.AdderBits, s.On)
		field := []app.UI{app.Label().For(id).Text(name), factField(id, strconv.Itoa(value), problem).Attr("inputmode", "numeric")}
		return box("number", append(field, digits(s, name, machine.AdderBits, switchButton)...)...)
	}
	sum := append([]app.UI{app.Button().Type("submit").Text(describe(machines.Add).Label)}, digits(s, "sum", machine.AdderBits+1, lamp)...)
	return []app.UI{form(machines.Add).Body(number("a"), number("b"), box("number", sum...), alert(problem))}
}

func computerControls(s machines.State, problem messages.Problem) []app.UI {
	code, now := machine.ReadProgram(s.On), machine.ReadState(s.Lit)
	register := func(name string, bits, value int) app.UI {
		lamps := digits(s, name, bits, func(s machines.State, name, _ string) app.UI { return lamp(s, name, "") })
		return app.Div().Body(app.Dt().Text(name), app.Dd().Body(app.B().ID("register-"+name).Text(strconv.Itoa(value)), app.Span().Body(lamps...)))
	}
	registers := []app.UI{register("line", 3, now.Line)}
	for word, value := range now.Memory {
		registers = append(registers, register(program.WordName(word), program.WordBits, value))
	}
	var lines, examples, switches []app.UI
	for line := range program.Lines {
		id := "program-" + strconv.Itoa(line)
		lines = append(lines, app.Div().Aria("current", strconv.FormatBool(line == now.Line)).Body(
			app.Label().For(id).Body(span("unseen", "Line "), app.Text(strconv.Itoa(line))), factField(id, code.Text(line), problem),
		))
	}
	purpose := ""
	for _, example := range program.Examples {
		own, _ := program.Parse(example.Text)
		if own == code {
			purpose = example.Purpose + " "
		}
		examples = append(examples, marked(bareButton(machines.Program, example.Name), "pressed", own == code).Text(example.Name))
	}
	for _, one := range s.Panel.Switches {
		switches = append(switches, switchButton(s, one.Name, one.Name))
	}
	return []app.UI{
		app.Dl().Class("registers").Body(registers...),
		form(machines.Program).Body(
			box("listing", lines...), app.Div().Body(alert(problem)),
			box("choices", append(examples, app.Button().Type("submit").Class("primary").Text(describe(machines.Program).Label))...),
		),
		app.P().Class("about").Text(purpose + "A line is like: set a 5, set a b, add a -1, add a b, jump 3, jump 3 if a (if a is not 0), or stop. Numbers wrap at 16."),
		app.Details().Body(app.Summary().Text("The program’s switches"), box("bank", switches...)),
	}
}
