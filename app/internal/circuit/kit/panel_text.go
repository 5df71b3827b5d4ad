package kit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lifeboat/engine/geom"
)

// Panel is what a user works a circuit by. It says where things are, and never how they stand: only the cells say that.
// A file holds it in comments, which docs/formats.md describes.
type Panel struct {
	Machine    string // the key of one of Learn's machines, or empty
	ReadyAt    int64  // generations from a flip until every lamp is right; 0 if that is not known
	Switches   []Switch
	Lamps      []Lamp
	Home       geom.Rect    // what to show first; empty for the whole
	Collisions []geom.Point // some of the places where a stream from the north-west cancels one from the north-east
}

// panelMark starts each line, and holds the version of the format.
const panelMark = "panel/1 "

// Limits on what is read, since every frame looks at each switch and lamp.
const maxOfAKind, maxLampSide, maxNameBytes = 256, 64, 200

var headingNames = []string{SouthEast: "se", SouthWest: "sw", NorthWest: "nw", NorthEast: "ne"}

// Lines returns the panel as comments. The zero Panel has none.
func (p Panel) Lines() (lines []string) {
	add := func(format string, args ...any) { lines = append(lines, panelMark+fmt.Sprintf(format, args...)) }
	if p.Machine != "" {
		add("machine %s", p.Machine)
	}
	if p.ReadyAt > 0 {
		add("ready %d", p.ReadyAt)
	}
	if r := p.Home; !r.Empty() {
		add("home %d %d %d %d", r.Left, r.Top, r.Width, r.Height)
	}
	for _, s := range p.Switches {
		add("switch %d %d %s %s", s.At.X, s.At.Y, headingNames[s.Heading], s.Name)
	}
	for _, l := range p.Lamps {
		add("lamp %d %d %d %d %s", l.Area.Left, l.Area.Top, l.Area.Width, l.Area.Height, l.Name)
	}
	for _, at := range p.Collisions {
		add("collision %d %d", at.X, at.Y)
	}
	return lines
}

// ReadPanel returns the panel in comments, and the other comments. A line that it cannot use is one of those.
func ReadPanel(comments []string) (p Panel, others []string) {
	for _, line := range comments {
		if rest, marked := strings.CutPrefix(line, panelMark); !marked || !p.read(strings.Fields(rest)) {
			others = append(others, line)
		}
	}
	return p, others
}

func (p *Panel) read(words []string) (used bool) {
	if len(words) < 2 {
		return false
	}
	kind, words := words[0], words[1:]
	const largest = geom.Limit / 4 // so that no sum leaves the plane
	var n []int64
	for _, word := range words {
		number, err := strconv.ParseInt(word, 10, 64)
		if err != nil || number < -largest || number > largest {
			break
		}
		n = append(n, number)
	}
	named := func(from int) bool { return len(words) > from && len(strings.Join(words[from:], " ")) <= maxNameBytes }
	switch {
	case kind == "machine" && len(words) == 1:
		p.Machine = words[0]
	case kind == "ready" && len(n) == 1 && n[0] > 0:
		p.ReadyAt = n[0]
	case kind == "home" && len(n) == 4 && min(n[2], n[3]) > 0:
		p.Home = geom.Rect{Left: n[0], Top: n[1], Width: n[2], Height: n[3]}
	case kind == "switch" && len(n) == 2 && named(3) && slices.Contains(headingNames, words[2]) && len(p.Switches) < maxOfAKind:
		heading := Heading(slices.Index(headingNames, words[2]))
		p.Switches = append(p.Switches, Switch{strings.Join(words[3:], " "), geom.Point{X: n[0], Y: n[1]}, heading})
	case kind == "lamp" && len(n) >= 4 && named(4) && min(n[2], n[3]) > 0 && max(n[2], n[3]) <= maxLampSide && len(p.Lamps) < maxOfAKind:
		p.Lamps = append(p.Lamps, Lamp{strings.Join(words[4:], " "), geom.Rect{Left: n[0], Top: n[1], Width: n[2], Height: n[3]}})
	case kind == "collision" && len(n) == 2 && len(p.Collisions) < maxOfAKind:
		p.Collisions = append(p.Collisions, geom.Point{X: n[0], Y: n[1]})
	default:
		return false
	}
	return true
}

// Moved returns the panel of the same cells after a shift.
func (p Panel) Moved(by geom.Point) Panel {
	move := func(r *geom.Rect) { r.Left, r.Top = r.Left+by.X, r.Top+by.Y }
	p.Switches, p.Lamps, p.Collisions = slices.Clone(p.Switches), slices.Clone(p.Lamps), slices.Clone(p.Collisions)
	for i, s := range p.Switches {
		p.Switches[i].At = plus(s.At, by)
	}
	for i := range p.Lamps {
		move(&p.Lamps[i].Area)
	}
	for i, at := range p.Collisions {
		p.Collisions[i] = plus(at, by)
	}
	if !p.Home.Empty() {
		move(&p.Home)
	}
	return p
}
