package control

import (
	"fmt"
	"slices"
)

// Name identifies a command.
type Name string

// The commands.
const (
	Play      Name = "play"
	FullSpeed Name = "full-speed"
	Step      Name = "step"
	Faster    Name = "faster"
	Slower    Name = "slower"
	SetSpeed  Name = "speed"
	AskGoTo   Name = "ask-goto"
	GoTo      Name = "goto"

	CancelGoTo Name = "cancel-goto"
	SetLeap    Name = "leap"
	Accelerate Name = "accelerate"
	SetStepper Name = "stepper"
	SetMemory  Name = "memory"

	Randomize      Name = "randomize"
	SetDensity     Name = "density"
	Clear          Name = "clear"
	AddPattern     Name = "add"
	SetRule        Name = "rule"
	ToggleBirth    Name = "birth"
	ToggleSurvival Name = "survival"
	SetWorld       Name = "world"
	SetSize        Name = "size"
	SetGrid        Name = "grid"
	ConfirmCut     Name = "confirm-cut"
	CancelCut      Name = "cancel-cut"

	SetTool Name = "tool"
	ZoomIn  Name = "zoom-in"
	ZoomOut Name = "zoom-out"
	Fit     Name = "fit"
	Follow  Name = "follow"
	PanView Name = "pan"

	SetTheme        Name = "theme"
	SetLiveColour   Name = "live-colour"
	SetDeadColour   Name = "dead-colour"
	ResetColours    Name = "reset-colours"
	ToggleGridLines Name = "grid-lines"
	ToggleTrails    Name = "trails"

	Open        Name = "open"
	AskText     Name = "ask-text"
	OpenText    Name = "open-text"
	CancelOpen  Name = "cancel-open"
	ShowAbout   Name = "show-about"
	ConfirmLoss Name = "confirm-loss"
	CancelLoss  Name = "cancel-loss"
	Save        Name = "save"
	AskFormat   Name = "ask-format"
	ShowPanel   Name = "panel"
	Menu        Name = "menu"
	Help        Name = "help"
	CloseDialog Name = "close"
	Dismiss     Name = "dismiss"
	Update      Name = "update"
	SkipUpdate  Name = "skip-update"
)

// Command is something a user can ask for.
type Command struct {
	Name    Name
	Label   string // on its button or field
	Summary string // in Help and in its tooltip
	Keys    []Binding

	repeats bool // while its key is held
	typed   bool // its argument comes from a text field, where a refusal shows
	run     action
}

// action carries out a command. If it returns an error it has changed nothing.
type action func(p *Page, arg string) error

// plain makes an action of a method that takes no argument and cannot fail.
func plain(method func(*Page)) action {
	return func(p *Page, _ string) error {
		method(p)
		return nil
	}
}

var commands = []Command{
	{Name: Play, Label: "Play", Summary: "Play or pause", Keys: keys("Space", "Enter"), run: plain((*Page).togglePlaying)},
	{Name: FullSpeed, Label: "Full speed", Summary: "Full speed, or back to normal", Keys: keys("Shift+Space"), run: plain((*Page).toggleFullSpeed)},
	{Name: Step, Label: "Step", Summary: "Stop, and step one generation", Keys: keys("N", "S"), repeats: true, run: plain((*Page).step)},
	{Name: Faster, Label: "Faster", Summary: "Run faster", Keys: keys("+", "="), repeats: true, run: shiftSpeed(+1)},
	{Name: Slower, Label: "Slower", Summary: "Run slower", Keys: keys("-"), repeats: true, run: shiftSpeed(-1)},
	{Name: SetSpeed, Label: "Speed", Summary: "Set the speed", run: (*Page).chooseSpeed},
	{Name: AskGoTo, Label: "Go to", Summary: "Go to a generation", Keys: keys("G"), run: plain((*Page).askGoTo)},
	{Name: GoTo, Label: "Go to generation", Summary: "Run to this generation and pause", typed: true, run: (*Page).goTo},

	{Name: CancelGoTo, Label: "Cancel", Summary: "Pause at the generation reached so far", run: plain((*Page).cancelGoTo)},
	{Name: SetLeap, Label: "Leap", Summary: "Set how many generations a frame takes", run: (*Page).setLeap},
	{Name: Accelerate, Label: "Keep accelerating", Summary: "Keep accelerating, or back to normal", Keys: keys("H"), run: plain((*Page).toggleAccelerating)},
	{Name: SetStepper, Label: "Stepper", Summary: "Choose how generations are worked out", run: (*Page).setStepper},
	{Name: SetMemory, Label: "Budget in MB", Summary: "Set how much memory a run may use", typed: true, run: (*Page).setMemory},

	{Name: Randomize, Label: "Randomize", Summary: "Start again from random cells", Keys: keys("R"), run: plain((*Page).randomize)},
	{Name: SetDensity, Label: "Density", Summary: "Set how full Randomize makes the world", run: (*Page).setDensity},
	{Name: Clear, Label: "Clear", Summary: "Empty the world", Keys: keys("C"), run: plain((*Page).clear)},
	{Name: AddPattern, Label: "Add", Summary: "Add a pattern somewhere in view", run: (*Page).addPattern},
	{Name: SetRule, Label: "Rule", Summary: "Change the rule", typed: true, run: (*Page).setRule},
	{Name: ToggleBirth, Label: "Birth", Summary: "Change when a dead cell is born", run: (*Page).toggleBirth},
	{Name: ToggleSurvival, Label: "Survival", Summary: "Change when a live cell survives", run: (*Page).toggleSurvival},
	{Name: SetWorld, Label: "World", Summary: "Change what happens at the edges", run: (*Page).setWorld},
	{Name: SetSize, Label: "Resize", Summary: "Change the size of the world", typed: true, run: (*Page).setSize},
	{Name: SetGrid, Label: "Suffix", Summary: "Change the grid, written as in a rule", typed: true, run: (*Page).setGrid},
	{Name: ConfirmCut, Label: "Cut them off", Summary: "Change the world and lose the cells outside it", run: plain((*Page).confirmCut)},
	{Name: CancelCut, Label: "Cancel", Summary: "Leave the world as it is", run: plain((*Page).cancelCut)},

	{Name: SetTool, Label: "Tool", Summary: "Choose what dragging does", run: (*Page).setTool},
	{Name: ZoomIn, Label: "Zoom in", Summary: "Zoom in", Keys: keys("]"), repeats: true, run: zoomBy(2)},
	{Name: ZoomOut, Label: "Zoom out", Summary: "Zoom out", Keys: keys("["), repeats: true, run: zoomBy(0.5)},
	{Name: Fit, Label: "Fit", Summary: "Fit the pattern in view", Keys: keys("F"), run: plain((*Page).fit)},
	{Name: Follow, Label: "Follow", Summary: "Keep the pattern in view as it grows or moves", run: plain((*Page).toggleFollow)},
	{Name: PanView, Label: "Pan", Summary: "Move the view", repeats: true, run: (*Page).panView,
		Keys: []Binding{{"ArrowLeft", "left"}, {"ArrowUp", "up"}, {"ArrowDown", "down"}, {"ArrowRight", "right"}}},

	{Name: SetTheme, Label: "Theme", Summary: "Choose dark or light", run: (*Page).setTheme},
	{Name: SetLiveColour, Label: "Live colour", Summary: "Choose the colour of live cells", run: (*Page).setLiveColour},
	{Name: SetDeadColour, Label: "Dead colour", Summary: "Choose the colour of dead cells", run: (*Page).setDeadColour},
	{Name: ResetColours, Label: "Reset colours", Summary: "Go back to the theme's colours", run: plain((*Page).resetColours)},
	{Name: ToggleGridLines, Label: "Grid lines", Summary: "Show or hide the lines between cells", run: plain((*Page).toggleGridLines)},
	{Name: ToggleTrails, Label: "Trails", Summary: "Switch between trails and two plain colours", run: plain((*Page).toggleTrails)},

	{Name: Open, Label: "Open", Summary: "Open a pattern file", run: plain((*Page).pickFile)},
	{Name: AskText, Label: "Paste", Summary: "Paste or type a pattern", run: plain((*Page).askText)},
	{Name: OpenText, Label: "Open text", Summary: "Open a pattern from its text", run: (*Page).openText},
	{Name: CancelOpen, Label: "Cancel", Summary: "Stop opening, and keep the world as it is", run: plain((*Page).cancelOpen)},
	{Name: ShowAbout, Label: "About this pattern", Summary: "Show the pattern's name, author and comments", run: showDialog(AboutDialog)},
	{Name: Save, Label: "Save", Summary: "Save the world as a file", run: (*Page).save},
	{Name: AskFormat, Label: "Choose a format", Summary: "Save in a format of your choice", run: showDialog(SaveDialog)},
	{Name: ConfirmLoss, Label: "Save anyway", Summary: "Save what this format can hold", run: plain((*Page).confirmLoss)},
	{Name: CancelLoss, Label: "Cancel", Summary: "Save nothing", run: plain((*Page).cancelLoss)},
	{Name: ShowPanel, Label: "Panels", Summary: "Show a panel", run: (*Page).showPanel},
	{Name: Menu, Label: "Menu", Summary: "Rules, world, speed, colours and files", run: showDialog(MenuDialog)},
	{Name: Help, Label: "Help", Summary: "Show the rules of Life and the controls", Keys: keys("?"), run: showDialog(HelpDialog)},
	{Name: CloseDialog, Label: "Close", Summary: "Close", run: showDialog(NoDialog)},
	{Name: Dismiss, Label: "Dismiss", Summary: "Dismiss a message", Keys: keys("Escape"), run: plain((*Page).dismiss)},
	{Name: Update, Label: "Update", Summary: "Reload into the new version", run: plain((*Page).update)},
	{Name: SkipUpdate, Label: "Later", Summary: "Keep this version for now", run: plain((*Page).skipUpdate)},
}

// Commands returns every command, in the order that Help lists them.
func Commands() []Command { return slices.Clone(commands) }

// Command returns the table's entry for n, or the zero Command.
func (n Name) Command() Command {
	if i := slices.IndexFunc(commands, func(c Command) bool { return c.Name == n }); i >= 0 {
		return commands[i]
	}
	return Command{}
}

// Run carries out a command, or shows why it cannot.
func (p *Page) Run(name Name, arg string) {
	defer p.publish()
	c := name.Command()
	if c.run == nil {
		p.Fail(fmt.Sprintf("there is no command %q", name))
		return
	}
	switch err := c.run(p, arg); {
	case err == nil:
		p.solved(name)
	case c.typed:
		p.state.Problem = Problem{Message: sentence(err.Error()), Field: name, Text: arg}
	default:
		p.Fail(err.Error())
	}
}
