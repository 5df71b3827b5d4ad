package format

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"lifeboat/engine"
	"lifeboat/engine/geom"
	"lifeboat/engine/internal/quad"
	"lifeboat/engine/rule"
)

// reader is what the readers of all formats share: the text, and the document so far.
type reader struct {
	*input
	doc      Document
	ruleText string
	marks    int // the number of states in the file, under a History or Super rule
}

func (d *Document) addNote(note string) {
	if !slices.Contains(d.Notes, note) {
		d.Notes = append(d.Notes, note)
	}
}

// readComment reads a line that starts with #.
func (r *reader) readComment(line []byte) {
	if len(line) < 2 {
		return
	}
	switch tag, text := line[1], line[2:]; {
	case tag == 'N' && r.doc.Name == "":
		r.doc.Name = decode(text)
	case tag == 'O' && r.doc.Author == "":
		r.doc.Author = decode(text)
	case tag == 'P' || tag == 'R': // old position hints
	case strings.IndexByte("CcDNO", tag) >= 0:
		r.doc.addComment(text)
	default:
		r.doc.addComment(line[1:])
	}
}

const longestRule = 200

func (r *reader) setRule(text string) error {
	switch text = strings.TrimSpace(text); {
	case text == "" || text == r.ruleText:
		return nil
	case len(text) > longestRule:
		return fmt.Errorf("rule %.40s…: too long to be a rule", text)
	}
	parsed, grid, err := rule.ParseWithGrid(text)
	if err != nil {
		return err
	}
	if r.ruleText != "" && (parsed != r.doc.Rule || !r.doc.Grid.Infinite() && !grid.Infinite() && grid != r.doc.Grid) {
		return fmt.Errorf("the file gives two different rules, %s and %s", r.ruleText, text)
	}
	r.doc.Rule, r.ruleText = parsed, text
	if !grid.Infinite() {
		r.doc.Grid = grid
	}
	if marks := rule.Marks(text); marks > 0 && r.marks == 0 {
		r.marks = marks
		name, _, _ := strings.Cut(text, ":")
		r.doc.addNote(fmt.Sprintf("%s runs as %s: its marks were dropped, and its live cells kept.", name, parsed))
	}
	return r.tell() // a rule takes long to parse, for its length
}

// cellState turns a state in the file into the engine's. Letters, if any, are how the file spells it.
func (r *reader) cellState(state int64, letters string) (uint8, error) {
	const wall = 6
	states := int64(cmp.Or(r.marks, r.doc.Rule.States()))
	switch {
	case state >= states:
		name := strconv.FormatInt(state, 10)
		if letters != "" {
			name = letters + " (" + name + ")"
		}
		return 0, fmt.Errorf("state %s: the rule %s has only %d states, 0 to %d", name, cmp.Or(r.ruleText, r.doc.Rule.String()), states, states-1)
	case r.marks == 0:
		return uint8(state), nil
	case state == wall:
		return 0, fmt.Errorf("state 6 of %s is a wall that kills the cells beside it, and walls are not simulated", r.ruleText)
	}
	return uint8(state % 2), nil
}

// finish returns the document with the given cells, if they fit its grid.
func (r *reader) finish(cells quad.Pattern) (Document, error) {
	if err := r.doc.Grid.Check(cells.Bounds()); err != nil {
		return Document{}, r.withLine(err)
	}
	r.doc.Pattern = engine.Pattern(cells)
	return r.doc, nil
}

// strayError names the character at the start of text.
func strayError(text []byte) error {
	stray, size := utf8.DecodeRune(text)
	if size == 1 {
		stray = rune(text[0]) // as Latin-1, if it is not UTF-8
	}
	return fmt.Errorf("stray character %q among the cells", stray)
}

// cutTag splits a line such as "#R B3/S23" after its second character.
func cutTag(line []byte) (tag, text string) {
	end := min(len(line), 2)
	return string(line[:end]), string(bytes.TrimSpace(line[end:]))
}

// parsePoint reads two numbers with space or a comma between them.
func parsePoint(text string) (geom.Point, error) {
	end := strings.IndexAny(text, " \t,")
	if end < 0 {
		return geom.Point{}, errors.New("missing coordinate: a position is two whole numbers, x and y")
	}
	x, xErr := strconv.ParseInt(text[:end], 10, 64)
	y, yErr := strconv.ParseInt(strings.TrimLeft(text[end:], " \t,"), 10, 64)
	p := geom.Point{X: x, Y: y}
	if xErr != nil || yErr != nil || !geom.Everywhere().Contains(p) {
		return p, errors.New("a position is two whole numbers, each within 2^61 of 0")
	}
	return p, nil
}
