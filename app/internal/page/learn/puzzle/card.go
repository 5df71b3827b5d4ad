package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lifeboat/engine/geom"
)

// Card is everything that the page shows of a game at one moment. It never changes.
type Card struct {
	Title, Limit, Task string
	Previous, Next     Button
	Picture            Picture
	Description        string   // of the board, for those who cannot see it
	Cells              []Button // of a cell puzzle's place, in reading order
	Turns              bool     // the pieces can be turned and flipped
	Choices            []Button // the first is the likeliest
	Phase              string
	Status             string
	Held               string // where the piece in hand is, for those who cannot see it
	Counter            string // of a run
	Progress           string
	All                []Entry
}

// The phases of a game.
const (
	Arranging = "arranging"
	Running   = "running"
	Won       = "won"
	Lost      = "lost"
)

// Button is a label and what pressing it does. With no Action it does nothing.
type Button struct {
	Label  string
	Action Action
	On     bool
}

// Entry is a puzzle in the list of them all. It is On while it is open.
type Entry struct {
	Button
	Number string
	Solved bool
}

// Card describes the game as it is now.
func (g *Game) Card() *Card {
	c := &Card{
		Title: strconv.Itoa(g.number+1) + ". " + g.title, Limit: "You have " + g.limit(), Task: g.task,
		Previous: Button{Label: "Previous puzzle"}, Next: Button{Label: "Next puzzle"},
		Picture: g.picture(), Description: g.description(), Cells: g.cellButtons(), Turns: g.kit[0].turns(), Held: g.heldWords(),
	}
	if g.number > 0 {
		c.Previous.Action = open(g.number - 1)
	}
	if g.number+1 < len(puzzles) {
		c.Next.Action = open(g.number + 1)
	}
	solved := 0
	for i, p := range puzzles {
		e := Entry{Button{strconv.Itoa(i+1) + ". " + p.title, open(i), i == g.number}, strconv.Itoa(i + 1), g.solved(p)}
		if e.Solved {
			e.Label += ", solved"
			solved++
		}
		c.All = append(c.All, e)
	}
	c.Progress = fmt.Sprintf("%d of %d solved", solved, len(puzzles))
	c.Choices = []Button{
		{Label: "Run", Action: Run},
		{Label: [...]string{noHint: "Hint", wordHint: "Show me", spotHint: "Hide hint"}[g.help], Action: Hint},
		{Label: "Take back", Action: Clear},
	}
	if len(g.kit) > 1 && !g.tapped() {
		c.Choices[2] = Button{Label: "Other piece", Action: Other}
	}
	g.describePhase(c)
	return c
}

func (g *Game) describePhase(c *Card) {
	r, first := g.run, &c.Choices[0]
	switch {
	case r == nil:
		c.Phase, c.Status = Arranging, g.advice()
		return
	case !r.over():
		c.Phase, c.Status, first.Label = Running, "Running…", "Stop"
	case !r.verdict.won:
		c.Phase, c.Status, first.Label = Lost, r.verdict.words, "Try again"
	default:
		c.Phase, c.Status, first.Label = Won, "Solved! "+r.verdict.words, "Play again"
		if n, found := g.nextUnsolved(); found {
			c.Choices[0], c.Choices[1] = Button{Label: "Next one", Action: open(n)}, *first
		} else {
			c.Status += " You have solved them all!"
		}
	}
	if c.Counter = "Generation " + strconv.Itoa(r.generation); g.lamp != nil {
		c.Counter += " · " + counted(r.arrivals, "hit")
	} else {
		c.Counter += " · " + strconv.Itoa(len(r.now)) + " alive"
	}
}

func (g *Game) nextUnsolved() (number int, found bool) {
	for i := range puzzles {
		if number = (g.number + i) % len(puzzles); !g.solved(puzzles[number]) {
			return number, true
		}
	}
	return 0, false
}

// advice says what to do next.
func (g *Game) advice() string {
	switch {
	case g.help == wordHint:
		return g.hint
	case g.help == spotHint && g.tapped():
		return "Tap where the outline is, then press Run."
	case g.help == spotHint:
		return "Drag each piece onto its outline, then press Run."
	case len(g.spots) < len(g.kit) && g.tapped():
		return "Tap an empty square in the dashed box."
	case g.tapped():
		return "Press Run to see what happens, or tap another square."
	}
	for i, p := range g.pieces(g.spots) {
		if p.in.exists() && !g.linedUp(i) {
			return "Drag and turn the " + p.name + " until its arrow follows a dotted line."
		}
	}
	last := g.kit[len(g.kit)-1]
	switch {
	case len(g.spots) > 0 && len(g.spots) < len(g.kit) && last == g.kit[0]:
		return "Tap in the dashed box to put down your other " + last.name + "."
	case len(g.spots) < len(g.kit):
		return "Tap in the dashed box to put down your " + g.kit[len(g.spots)].name + "."
	case g.lamp != nil && !slices.ContainsFunc(g.lanesBesides(-1), func(l lane) bool { return l.crosses(*g.lamp, lampRadius) }):
		return "Now slide or flip the " + last.name + " until its dotted line crosses the ring."
	case last.in.exists():
		return "Lined up! Press Run to see what happens."
	}
	return "Drag it, or use the arrows. Then press Run."
}

// position counts from the corner of the board, which for a cell puzzle is its place.
func position(at geom.Point) string { return fmt.Sprintf("row %d, column %d", at.Y+1, at.X+1) }

func (p piece) words() string {
	text := p.name + " at " + position(p.at())
	if p.in.exists() {
		text += ", taking gliders that fly " + p.entry().direction()
	}
	if p.out.exists() {
		text += ", sending gliders " + p.exit().direction()
	}
	return text
}

func (g *Game) heldWords() string {
	var parts []string
	if len(g.spots) > 0 && !g.tapped() {
		parts = append(parts, "Your "+g.inHand().words()+".")
	}
	if g.help == spotHint {
		for _, p := range g.pieces(g.solution) {
			parts = append(parts, "Outline: "+p.words()+".")
		}
	}
	return strings.Join(parts, " ")
}

func (g *Game) description() string {
	text := "Puzzle board."
	if g.tapped() {
		return text
	}
	for _, p := range g.scenery {
		text += " A " + p.words() + "."
	}
	if g.lamp != nil {
		text += " The goal is at " + position(*g.lamp) + "."
	}
	first, last := geom.Point{X: g.place.Left, Y: g.place.Top}, geom.Point{X: g.place.Right() - 1, Y: g.place.Bottom() - 1}
	return text + " Your box runs from " + position(first) + " to " + position(last) + ". Arrows move, T turns, F flips and Enter runs."
}

func (g *Game) cellButtons() (buttons []Button) {
	if !g.tapped() {
		return nil
	}
	fixed := g.fixed()
	for i := range int64(tapSide * tapSide) {
		at := geom.Point{X: i % tapSide, Y: i / tapSide}
		b := Button{position(at), action(verbTap, at), fixed[at] == 1 || slices.Contains(g.spots, Spot{X: at.X, Y: at.Y})}
		if fixed[at] == 1 {
			b.Label += ", fixed"
		}
		buttons = append(buttons, b)
	}
	return buttons
}
