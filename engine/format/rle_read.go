package format

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lifeboat/engine"
	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

func sniffRLE(text []byte) bool {
	for line := range bytes.Lines(text) {
		if line = bytes.TrimSpace(line); len(line) > 0 && line[0] != '#' {
			return isRLEHeader(line) || looksLikeRuns(line)
		}
	}
	return false
}

func isRLEHeader(line []byte) bool {
	key, _, ok := cutHeaderKey(line)
	return ok && (key == "x" || key == "y" || key == "rule")
}

// cutHeaderKey splits "key = rest", after any commas.
func cutHeaderKey(text []byte) (key string, rest []byte, ok bool) {
	const longestKey = 40 // with its spaces
	text = bytes.TrimLeft(text, ", \t")
	equals := bytes.IndexByte(text[:min(len(text), longestKey)], '=')
	if equals < 0 {
		return "", text, false
	}
	return strings.ToLower(string(bytes.TrimSpace(text[:equals]))), bytes.TrimSpace(text[equals+1:]), true
}

// rleReader holds what the lines before the cells have said.
type rleReader struct {
	reader
	width, height int64
	position      *geom.Point
}

func readRLE(in *input) (Document, error) {
	r := &rleReader{reader: reader{input: in}}
	line, err := r.readPreamble()
	if err != nil {
		return Document{}, err
	}
	body := newRuns(r.corner(), r.doc.Grid)
	for ok := true; ok; line, ok = in.next() {
		switch {
		case body.ended:
			r.doc.addComment(line)
		case bytes.HasPrefix(line, []byte("#")):
			r.readComment(line)
		default:
			after, err := body.read(line)
			if err != nil {
				return Document{}, in.withLine(err)
			}
			r.doc.addComment(after)
		}
	}
	if err := body.checkWhole(r.height); err != nil {
		return Document{}, in.withLine(err)
	}
	r.doc.Pattern = engine.Pattern(body.cells.Pattern())
	return r.doc, nil
}

// readPreamble reads the comments and the header, and returns the first text after them.
func (r *rleReader) readPreamble() (line []byte, err error) {
	for len(line) == 0 && err == nil {
		var ok bool
		if line, ok = r.next(); !ok {
			return nil, nil
		}
		if isRLEHeader(line) {
			line, err = r.readHeader(line)
		} else if bytes.HasPrefix(line, []byte("#")) {
			line, err = nil, r.readTagged(line)
		}
	}
	if err != nil {
		return nil, r.withLine(err)
	}
	return line, nil
}

func (r *rleReader) readTagged(line []byte) error {
	if settings, ok := bytes.CutPrefix(line, []byte("#CXRLE")); ok {
		return r.readSettings(string(settings))
	}
	if ruleText, ok := bytes.CutPrefix(line, []byte("#r ")); ok {
		return r.setRule(string(ruleText))
	}
	r.readComment(line)
	return nil
}

// readSettings reads Golly's extension, such as "Pos=-3,4 Gen=100".
func (r *rleReader) readSettings(text string) error {
	for field := range strings.FieldsSeq(text) {
		var err error
		switch key, value, _ := strings.Cut(field, "="); strings.ToLower(key) {
		case "pos":
			xText, yText, _ := strings.Cut(value, ",")
			r.position, err = parsePoint(xText, yText)
		case "gen":
			r.doc.Generation, err = engine.ParseGenerations(value)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", field, err)
		}
	}
	return nil
}

func parsePoint(xText, yText string) (*geom.Point, error) {
	x, xErr := strconv.ParseInt(xText, 10, 64)
	y, yErr := strconv.ParseInt(yText, 10, 64)
	p := geom.Point{X: x, Y: y}
	if xErr != nil || yErr != nil || !geom.Everywhere().Contains(p) {
		return nil, errors.New("a position is two whole numbers, each within 2^61 of 0")
	}
	return &p, nil
}

// readHeader reads "x = 3, y = 3, rule = B3/S23" and returns whatever follows it on the line.
func (r *rleReader) readHeader(line []byte) (rest []byte, err error) {
	for err == nil {
		key, value, ok := cutHeaderKey(line)
		switch {
		case !ok:
			return value, nil
		case key == "x":
			r.width, line, err = cutSize(key, value)
		case key == "y":
			r.height, line, err = cutSize(key, value)
		case key == "rule":
			var ruleText string
			ruleText, line = cutRule(value)
			err = r.setRule(ruleText)
		default:
			return line, nil
		}
	}
	return nil, err
}

func cutSize(key string, text []byte) (size int64, rest []byte, err error) {
	rest = bytes.TrimLeft(text, "0123456789")
	if size, err = strconv.ParseInt(string(text[:len(text)-len(rest)]), 10, 64); err != nil {
		return 0, nil, fmt.Errorf("the header's %s is not a size", key)
	}
	return size, rest, nil
}

// cutRule splits a rule from the cells or header fields that may share its line. A rule's name may hold spaces.
func cutRule(text []byte) (ruleText string, rest []byte) {
	const longestRule = 200
	end := min(len(text), longestRule)
	for i := end; i > 0; i-- {
		if i < len(text) && strings.IndexByte(", \t", text[i]) < 0 {
			continue
		}
		rest = bytes.TrimLeft(text[i:], ", \t")
		if len(rest) > 0 && !isRLEHeader(rest) && (text[i] == ',' && isDigit(text[i+1]) || !looksLikeRuns(rest)) {
			continue
		}
		end = i
		if _, _, err := rule.ParseWithGrid(string(text[:i])); err == nil {
			break
		}
	}
	return strings.TrimRight(string(text[:end]), ", \t"), text[end:]
}

// corner returns where the first cell goes, as Golly would place it.
func (r *rleReader) corner() geom.Point {
	if r.position != nil {
		return *r.position
	}
	if r.doc.Grid.Infinite() {
		return geom.Point{}
	}
	width, height := r.width, r.height
	if grid := r.doc.Grid.Bounds(); min(width, height) == 0 || width > grid.Width || height > grid.Height {
		width, height = r.doc.Grid.Size()
	}
	return geom.Point{X: -(width / 2), Y: -(height / 2)}
}
