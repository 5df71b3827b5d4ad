package control

import (
	"fmt"
	"slices"

	"lifeboat/engine/geom"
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

	Undo  Name = "undo"
	Redo  Name = "redo"
	Back  Name = "back"
	Reset Name = "reset"
	Scrub Name = "scrub"

	Randomize      Name = "randomize"
	SetDensity     Name = "density"
	Clear          Name = "clear"
	AddPattern     Name = "add"
	SearchLibrary  Name = "search"
	TurnLibrary    Name = "library"
	OpenAlone      Name = "alone"
	TryPreset      Name = "try-rule"
	SetRule        Name = "rule"
	ToggleBirth    Name = "birth"
	ToggleSurvival Name = "survival"
	SetWorld       Name = "world"
	SetSize        Name = "size"
	SetGrid        Name = "grid"
	ConfirmCut     Name = "confirm-cut"
	CancelCut      Name = "cancel-cut"

	SelectAll     Name = "select-all"
	CutCells      Name = "cut"
	CopyCells     Name = "copy"
	PasteCells    Name = "paste"
	DeleteCells   Name = "delete"
	RotateLeft    Name = "rotate-left"
	RotateRight   Name = "rotate-right"
	FlipLeftRight Name = "flip-across"
	FlipUpDown    Name = "flip-down"
	FillCells     Name = "fill"
	CropCells     Name = "crop"
	PlacePattern  Name = "place"
	DropGhost     Name = "drop"
	LetGo         Name = "let-go"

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

	Open           Name = "open"
	AskText        Name = "ask-text"
	OpenText       Name = "open-text"
	CancelOpen     Name = "cancel-open"
	ShowAbout      Name = "show-about"
	ConfirmLoss    Name = "confirm-loss"
	CancelLoss     Name = "cancel-loss"
	Save           Name = "save"
	AskFormat      Name = "ask-format"
	ShowKept       Name = "saved-worlds"
	SaveNamed      Name = "save-named"
	LoadNamed      Name = "load-named"
	OpenKept       Name = "open-kept"
	AddKept        Name = "add-kept"
	DownloadKept   Name = "download-kept"
	DeleteKept     Name = "delete-kept"
	ConfirmKept    Name = "confirm-kept"
	CancelKept     Name = "cancel-kept"
	DismissTrouble Name = "dismiss-trouble"

	Learn       Name = "learn"
	OpenExample Name = "open-example"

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
	{Name: Back, Label: "Back", Summary: "Stop, and go one generation back", Keys: keys("B", "Backspace"), repeats: true, run: plain((*Page).back)},
	{Name: Reset, Label: "Reset", Summary: "Go back to the start of the run", Keys: keys("Home"), run: plain((*Page).reset)},
	{Name: Scrub, Label: "Timeline", Summary: "Drag to move through the run", run: (*Page).scrub},
	{Name: Undo, Label: "Undo", Summary: "Undo", Keys: keys("Control+Z"), repeats: true, run: plain((*Page).undo)},
	{Name: Redo, Label: "Redo", Summary: "Redo", Keys: keys("Control+Shift+Z", "Control+Y"), repeats: true, run: plain((*Page).redo)},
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
	{Name: SearchLibrary, Label: "Search", Summary: "Find patterns by name, kind, period or speed", run: (*Page).searchLibrary},
	{Name: TurnLibrary, Label: "Library", Summary: "Show a page of the pattern library", run: (*Page).turnLibrary},
	{Name: OpenAlone, Label: "Open alone", Summary: "Open a pattern alone, on the infinite plane under Life", run: (*Page).openAlone},
	{Name: TryPreset, Label: "Try it", Summary: "Play a world that shows a preset rule off", run: (*Page).tryPreset},
	{Name: SetRule, Label: "Rule", Summary: "Change the rule", typed: true, run: (*Page).setRule},
	{Name: ToggleBirth, Label: "Birth", Summary: "Change when a dead cell is born", run: (*Page).toggleBirth},
	{Name: ToggleSurvival, Label: "Survival", Summary: "Change when a live cell survives", run: (*Page).toggleSurvival},
	{Name: SetWorld, Label: "World", Summary: "Change what happens at the edges", run: (*Page).setWorld},
	{Name: SetSize, Label: "Resize", Summary: "Change the size of the world", typed: true, run: (*Page).setSize},
	{Name: SetGrid, Label: "Suffix", Summary: "Change the grid, written as in a rule", typed: true, run: (*Page).setGrid},
	{Name: ConfirmCut, Label: "Cut them off", Summary: "Change the world and lose the cells outside it", run: plain((*Page).confirmCut)},
	{Name: CancelCut, Label: "Cancel", Summary: "Leave the world as it is", run: plain((*Page).cancelCut)},

	{Name: SelectAll, Label: "Select all", Summary: "Select the whole pattern", Keys: keys("Control+A"), run: plain((*Page).selectAll)},
	{Name: CutCells, Label: "Cut", Summary: "Cut the selection", run: cutSelection},
	{Name: CopyCells, Label: "Copy", Summary: "Copy the selection as RLE", run: copySelection},
	{Name: PasteCells, Label: "Paste cells", Summary: "Paste cells from the clipboard", run: plain((*Page).paste)},
	{Name: DeleteCells, Label: "Delete", Summary: "Delete the selected cells", Keys: keys("Delete"), run: deleteSelection},
	{Name: RotateLeft, Label: "Rotate left", Summary: "Rotate anticlockwise", Keys: keys("<"), run: orient(geom.Anticlockwise)},
	{Name: RotateRight, Label: "Rotate right", Summary: "Rotate clockwise", Keys: keys(">"), run: orient(geom.Clockwise)},
	{Name: FlipLeftRight, Label: "Flip left to right", Summary: "Flip left to right", Keys: keys("X"), run: orient(geom.FlipLeftRight)},
	{Name: FlipUpDown, Label: "Flip top to bottom", Summary: "Flip top to bottom", Keys: keys("Y"), run: orient(geom.FlipUpDown)},
	{Name: FillCells, Label: "Fill at random", Summary: "Fill the selection at random", run: fillSelection},
	{Name: CropCells, Label: "Crop", Summary: "Delete everything outside the selection", run: cropToSelection},
	{Name: PlacePattern, Label: "Place", Summary: "Pick a pattern up, to place it by hand", run: (*Page).placePattern},
	{Name: DropGhost, Label: "Drop", Summary: "Drop the pattern where it is", run: (*Page).dropGhost},
	{Name: LetGo, Label: "Let go", Summary: "Let go, and change nothing", run: plain((*Page).letGo)},

	{Name: SetTool, Label: "Tool", Summary: "Choose what dragging does", run: (*Page).setTool},
	{Name: ZoomIn, Label: "Zoom in", Summary: "Zoom in", Keys: keys("]"), repeats: true, run: zoomBy(2)},
	{Name: ZoomOut, Label: "Zoom out", Summary: "Zoom out", Keys: keys("["), repeats: true, run: zoomBy(0.5)},
	{Name: Fit, Label: "Fit", Summary: "Fit the pattern in view", Keys: keys("F"), run: plain((*Page).fit)},
	{Name: Follow, Label: "Follow", Summary: "Keep the pattern in view as it grows or moves", run: plain((*Page).toggleFollow)},
	{Name: PanView, Label: "Pan", Summary: "Move the view", repeats: true, run: (*Page).panView,
		Keys: []Binding{{"ArrowLeft", "left"}, {"ArrowUp", "up"}, {"ArrowDown", "down"}, {"ArrowRight", "right"}}},

	{Name: Analyze, Label: "Analyze", Summary: "Find out what becomes of the world, or of the selection", run: plain((*Page).analyze)},
	{Name: CancelAnalyze, Label: "Cancel", Summary: "Stop analyzing", run: plain((*Page).cancelAnalyze)},
	{Name: Settle, Label: "Run until it settles", Summary: "Go to the generation that the verdict names", run: (*Page).settle},
	{Name: ShowObjects, Label: "Show objects", Summary: "Outline the objects in a row of the census", run: (*Page).showObjects},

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
	{Name: Share, Label: "Share", Summary: "Make a link, an embedded player or a picture", run: plain((*Page).askForLink)},
	{Name: CopyShare, Label: "Copy", Summary: "Copy the link that Share shows", run: (*Page).copyShare},
	{Name: ExportPNG, Label: "Export PNG", Summary: "Download a picture of the view", run: plain((*Page).exportPNG)},
	{Name: ExportGIF, Label: "Export GIF", Summary: "Download an animation of so many generations", typed: true, run: (*Page).exportGIF},
	{Name: CancelGIF, Label: "Cancel", Summary: "Stop making the GIF", run: plain((*Page).cancelGIF)},

	{Name: OpenConsole, Label: "Console", Summary: "Type commands in the console", Keys: keys("/"), run: plain((*Page).openConsole)},
	{Name: RunLine, Label: "Command", Summary: "Run a line", typed: true, run: (*Page).runLine},
	{Name: SuggestLine, Label: "Suggest", Summary: "Show what a line could become", run: (*Page).suggestLine},
	{Name: CompleteLine, Label: "Tab", Summary: "Complete the line", run: (*Page).completeLine},
	{Name: RecallLine, Label: "Earlier command", Summary: "Bring back an earlier line", run: (*Page).recallLine},
	{Name: CloseConsole, Label: "Close the console", Summary: "Close the console (Esc)", run: plain((*Page).closeConsole)},

	{Name: ShowKept, Label: "Your worlds", Summary: "Save this world by name, or open a stored one", run: stores((*Page).showKept)},
	{Name: SaveNamed, Label: "Name for this world", Summary: "Save the world in this browser", typed: true, run: stores((*Page).saveNamed)},
	{Name: LoadNamed, Label: "Load", Summary: "Open the world saved under a name", run: stores((*Page).loadNamed)},
	{Name: OpenKept, Label: "Open", Summary: "Replace the world with this one", run: onKept((*Page).openKept)},
	{Name: AddKept, Label: "Add", Summary: "Add its cells somewhere in view", run: onKept((*Page).addKept)},
	{Name: DownloadKept, Label: "Download", Summary: "Download it as a Macrocell file", run: (*Page).downloadKept},
	{Name: DeleteKept, Label: "Delete", Summary: "Delete it from this browser", run: stores((*Page).askDelete)},
	{Name: ConfirmKept, Label: "Confirm", Summary: "Replace or delete the stored world", run: plain((*Page).confirmKept)},
	{Name: CancelKept, Label: "Cancel", Summary: "Leave the stored world as it is", run: plain((*Page).cancelKept)},
	{Name: DismissTrouble, Label: "Dismiss", Summary: "Dismiss this warning", run: plain((*Page).dismissTrouble)},

	{Name: Learn, Label: "Learn", Summary: "Work through the lesson", run: (*Page).learn},
	{Name: OpenExample, Label: "Open on the big board", Summary: "Replace the world with this example. Undo brings yours back", run: (*Page).openExample},

	{Name: ShowPanel, Label: "Panels", Summary: "Show a panel", run: (*Page).showPanel},
	{Name: Menu, Label: "Menu", Summary: "Rules, world, speed, colours and files", run: showDialog(MenuDialog)},
	{Name: Help, Label: "Help", Summary: "Show the rules of Life and the controls", Keys: keys("?"), run: showDialog(HelpDialog)},
	{Name: CloseDialog, Label: "Close", Summary: "Close", run: showDialog(NoDialog)},
	{Name: Dismiss, Label: "Dismiss", Summary: "Dismiss a message, or else let go of the selection", Keys: keys("Escape"), run: plain((*Page).dismiss)},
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
