package format

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"lifeboat/engine"
	"lifeboat/engine/internal/quad"
	"lifeboat/engine/rule"
)

// reader is what the readers of all formats share: the text, and the document so far.
type reader struct {
	*input
	doc      Document
	ruleText string
}

// startsWith returns a test for a format's signature, in any case and after any space.
func startsWith(signature string) func(text []byte) bool {
	return func(text []byte) bool {
		text = bytes.TrimSpace(text)
		return bytes.EqualFold(text[:min(len(text), len(signature))], []byte(signature))
	}
}

// skipSignature takes the first line that is not blank.
func (r *reader) skipSignature() {
	for line, ok := r.next(); ok && len(line) == 0; {
		line, ok = r.next()
	}
}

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

func (r *reader) setRule(text string) error {
	text = strings.TrimSpace(text)
	if text == "" {
		return nil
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
	return nil
}

// finish returns the document with the given cells, if they fit its grid.
func (r *reader) finish(cells quad.Pattern) (Document, error) {
	if grid := r.doc.Grid; !grid.Infinite() && !grid.Bounds().Covers(cells.Bounds()) {
		return Document{}, r.withLine(outsideError(grid))
	}
	r.doc.Pattern = engine.Pattern(cells)
	return r.doc, nil
}

var (
	errOffThePlane  = errors.New("the cells reach past the edge of the plane, 2^61 cells from the centre")
	errTreeTooLarge = errors.New("the pattern is too large to hold in memory")
)

// maxTreeBytes is the most memory that a file's cells may take.
const maxTreeBytes = 256 << 20

// outsideError says that cells lie outside a grid.
func outsideError(grid rule.Grid) error {
	if grid.Infinite() {
		return errOffThePlane
	}
	width, height := grid.Size()
	return fmt.Errorf("the cells do not fit the %d by %d grid", width, height)
}

// strayError names the character at the start of text.
func strayError(text []byte) error {
	stray, _ := utf8.DecodeRune(text)
	return fmt.Errorf("stray character %q among the cells", stray)
}

// cutTag splits a line such as "#R B3/S23" after its second character.
func cutTag(line []byte) (tag, text string) {
	end := min(len(line), 2)
	return string(line[:end]), string(bytes.TrimSpace(line[end:]))
}
