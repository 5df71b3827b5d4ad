package machines

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lifeboat/app/internal/circuit/exhibit"
	"lifeboat/app/internal/circuit/formula"
	"lifeboat/app/internal/circuit/kit"
	"lifeboat/app/internal/circuit/machine"
	"lifeboat/app/internal/circuit/program"
	"lifeboat/app/internal/page/command"
	"lifeboat/app/internal/page/task"
	"lifeboat/app/internal/wire/protocol"
)

// The commands.
const (
	Open    command.Name = "machine"
	Leave   command.Name = "leave-machines"
	Flip    command.Name = "switch"
	Compile command.Name = "formula"
	Add     command.Name = "add-numbers"
	Program command.Name = "program"
	Look    command.Name = "machine-view"
)

var errNoCircuit = errors.New("this world has no switches. Learn has some, under Machines")

// Commands lists what can be done with machines.
func (m *Machines) Commands() []command.Command {
	var machines []string
	for _, e := range exhibit.All() {
		if e.Opens() {
			machines = append(machines, e.Key)
		}
	}
	key := command.OneOf(machines...)
	key.Usage = "KEY" // all of them would not fit a line
	return []command.Command{
		{
			Name: Open, Label: "Open on the big board", Summary: "Replace the world with one of Learn’s machines. Undo brings yours back",
			Action: command.With(key, func(t *task.Task, key string) error { return m.open(t, protocol.OpenMachine{Key: key}) }),
		},
		{Name: Leave, Label: "Back to my world", Summary: "Undo everything since the first machine was opened", Action: command.Plain(m.leave)},
		{
			Name: Flip, Label: "Switch", Summary: "Flip a circuit’s switch, by its number or its name",
			Keys: digitKeys(), Action: command.With(command.Text("NAME [on|off]"), m.flip),
		},
		{Name: Compile, Label: "Formula", Summary: "Build a circuit from a formula", Field: true, Action: command.With(freeText("FORMULA", parseFormula), m.open)},
		{Name: Add, Label: "Add", Summary: "Set the adder’s two numbers", Field: true, Action: command.With(command.Parsed("A B", parseNumbers), m.setOn(exhibit.Adder))},
		{
			Name: Program, Label: "Run program", Summary: "Give the computer an example by its name, or lines parted by semicolons", Field: true,
			Action: command.With(freeText("PROGRAM", parseProgram), m.setOn(exhibit.Computer)),
		},
		{Name: Look, Label: "View", Summary: "Look at a part of the machine", Action: command.With(command.OneOf(Whole, Controls, Home, Collision), m.look)},
	}
}

func digitKeys() (keys []command.Key) {
	for _, digit := range strings.Split("123456789", "") {
		keys = append(keys, command.Key{Name: digit, Arg: digit})
	}
	return keys
}

func freeText[T any](usage string, parse func(string) (T, error)) command.Arg[T] {
	return command.Arg[T]{Syntax: command.Syntax{Usage: usage, FreeText: true}, Parse: parse}
}

func parseFormula(text string) (protocol.OpenMachine, error) {
	_, err := formula.Parse(text)
	return protocol.OpenMachine{Key: exhibit.Formula, Formula: text}, err
}

func parseNumbers(text string) (map[string]bool, error) {
	numbers, on := strings.Fields(text), map[string]bool{}
	if len(numbers) != 2 {
		return nil, errors.New("the adder takes two numbers")
	}
	for i, name := range []string{"a", "b"} {
		value, err := command.Number(name, 0, 1<<machine.AdderBits-1).Parse(numbers[i])
		if err != nil {
			return nil, err
		}
		for digit := range machine.AdderBits {
			on[machine.DigitName(name, digit)] = value>>digit&1 != 0
		}
	}
	return on, nil
}

// parseProgram takes an empty field of the editor as a stop, so that the lines after it keep their numbers.
func parseProgram(text string) (map[string]bool, error) {
	if text == "" {
		return nil, errors.New("give a program, or the name of an example")
	}
	for _, example := range program.Examples {
		if strings.EqualFold(text, example.Name) {
			text = example.Text
		}
	}
	lines := strings.Split(text, command.FieldSeparator)
	for i, line := range lines {
		if strings.TrimSpace(line) == "" {
			lines[i] = "stop"
		}
	}
	p, err := program.Parse(strings.Join(lines, "\n"))
	return machine.Switches(p), err
}

// Turn opens an exhibit if another is on the board, so that the board keeps up with a reader who turns the pages.
func (m *Machines) Turn(t *task.Task, key string) error {
	if e, _ := exhibit.Find(key); !e.Opens() || m.state.Panel == nil || m.state.Panel.Machine == "" || m.state.Shows(key) && !m.building.Pending() {
		return nil
	}
	return m.open(t, protocol.OpenMachine{Key: key})
}

func (m *Machines) open(t *task.Task, c protocol.OpenMachine) error {
	b := m.needs.Board
	own, before, place := m.state.Panel == nil, m.status.Version.World, b.Camera.Place()
	m.building.Cancel() // a reader who pages on need not wait for each
	request := m.needs.World.Send(t, c)
	m.building = request
	if _, err := request.Wait(t); err != nil {
		return err
	}
	if own {
		b.ReturnWith(before, place)
	}
	m.needs.Messages.Dismiss()
	m.showHome()
	return nil
}

func (m *Machines) leave(t *task.Task) error {
	return m.needs.World.StopWith(t, protocol.LeaveMachines{})
}

func (m *Machines) flip(t *task.Task, text string) error {
	if m.state.Panel == nil || len(m.state.Panel.Switches) == 0 {
		return errNoCircuit
	}
	switches := m.state.Panel.Switches
	find := func(name string) int {
		if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(switches) {
			return n - 1
		}
		return slices.IndexFunc(switches, func(s kit.Switch) bool { return s.Name == name })
	}
	var c protocol.SetSwitches
	for _, way := range []struct {
		suffix string
		names  *[]string
	}{{"", &c.Flip}, {" on", &c.On}, {" off", &c.Off}} {
		if name, found := strings.CutSuffix(text, way.suffix); found && find(name) >= 0 {
			name = switches[find(name)].Name
			*way.names = []string{name}
			return m.set(t, name, c)
		}
	}
	return fmt.Errorf("there is no switch %q. This world has %d, and the first is %q", text, len(switches), switches[0].Name)
}

// set changes one switch, and tells a screen reader how it stands.
func (m *Machines) set(t *task.Task, name string, c protocol.SetSwitches) error {
	if err := m.needs.World.Do(t, c); err != nil || m.state.Panel == nil {
		return err
	}
	if m.state.On(name) {
		m.needs.Messages.Speak(name + " is on")
	} else {
		m.needs.Messages.Speak(name + " is off")
	}
	return nil
}

// setOn returns the action that sets the switches of an exhibit, and plays.
func (m *Machines) setOn(key string) func(*task.Task, map[string]bool) error {
	return func(t *task.Task, on map[string]bool) error {
		if !m.state.Shows(key) {
			return fmt.Errorf("the %s is not on the board. Learn has it, under Machines", key)
		}
		var c protocol.SetSwitches
		for name, set := range on {
			if set {
				c.On = append(c.On, name)
			} else {
				c.Off = append(c.Off, name)
			}
		}
		if err := m.needs.World.Do(t, c); err != nil {
			return err
		}
		m.needs.World.SetPlaying(t, true)
		return nil
	}
}
