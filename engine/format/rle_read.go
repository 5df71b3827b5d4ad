package format

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lifeboat/engine"
	"lifeboat/engine/geom"
)

func isRLEHeader(line []byte) bool {
	key, _, ok := cutHeaderKey(line)
	return ok && (key == "x" || key == "y" || key == "rule")
}

// indexHeader finds a header such as "x = 3, y = 3" after other words on a line, or returns -1.
func indexHeader(line []byte) int {
	for at, c := range line {
		if c|0x20 != 'x' || at > 0 && isLetter(line[at-1]) {
			continue
		}
		if key, value, _ := cutHeaderKey(line[at:]); key == "x" {
			if key, _, _ = cutHeaderKey(bytes.TrimLeft(value, digits)); key == "y" {
				return at
			}
		}
	}
	return -1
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
	hasHeader     bool
	width, height int64
	position      *geom.Point
	body          *runs // nil until the cells start
}

func readRLE(in *input) (Document, error) {
	r := &rleReader{reader: reader{input: in}}
	if err := in.eachLine(r.readLine); err != nil {
		return Document{}, err
	}
	if r.body == nil {
		if !r.hasHeader {
			return Document{}, errNoPattern
		}
		r.startBody()
	}
	if err := r.body.end(r.height); err != nil {
		return Document{}, in.withLine(err)
	}
	r.doc.Pattern = engine.Pattern(r.body.canvas.pattern())
	return r.doc, nil
}

func (r *rleReader) startBody() {
	r.body = &runs{dialect: rleDialect, file: &r.reader, canvas: newCanvas(r.input, r.doc.Grid), corner: r.corner()}
}

func (r *rleReader) readLine(line []byte) (err error) {
	switch {
	case len(line) == 0:
		return nil
	case r.body == nil:
		if line, err = r.readPreamble(line); len(line) == 0 || err != nil {
			return err
		}
		r.startBody()
	case line[0] == '#':
		r.readComment(line)
		return nil
	case r.body.ended && startsAnother(head(line, longestProseLine)):
		r.doc.addNote(noteMorePatterns)
	}
	after, err := r.body.read(line)
	if len(after) > 0 {
		r.doc.addComment(after)
	}
	return err
}

// startsAnother reports whether a line after the closing ! belongs to a further pattern.
func startsAnother(line []byte) bool {
	return indexHeader(line) >= 0 || looksLikeRuns(line) && bytes.Contains(line, []byte("$")) && bytes.HasSuffix(line, []byte("!"))
}

// readPreamble reads a line that comes before the cells, and returns any that start on it.
func (r *rleReader) readPreamble(line []byte) (cells []byte, err error) {
	switch {
	case line[0] == '#':
		return nil, r.readTagged(line)
	case line[0] == '!' && (r.reached < r.start || !r.hasHeader && r.start == 0 && r.at < len(r.text)):
		r.doc.addComment(line[1:]) // in the style of plaintext
		return nil, nil
	case bytes.HasPrefix(line, []byte(scriptStart)):
		r.doc.addComment(line)
		return nil, nil
	case isRLEHeader(line):
		r.hasHeader = true
		return r.readHeader(line)
	}
	return line, nil
}

func (r *rleReader) readTagged(line []byte) error {
	const settings = "#CXRLE"
	switch tag, text := cutTag(line); {
	case hasPrefixFold(line, settings):
		return r.readSettings(string(head(line, longestProseLine)[len(settings):]))
	case tag == "#r" && text != "" && (isSpace(line[2]) || isDigit(line[2])):
		return r.setRule(text)
	case tag == "#R" && isRule(text): // otherwise it is an old position hint
		return r.setRule(text)
	}
	r.readComment(line)
	return nil
}

var tightSettings = strings.NewReplacer(" = ", "=", " =", "=", "= ", "=", " , ", ",", " ,", ",", ", ", ",")

// readSettings reads Golly's extension, such as "Pos=-3,4 Gen=100".
func (r *rleReader) readSettings(text string) error {
	for field := range strings.FieldsSeq(tightSettings.Replace(strings.Join(strings.Fields(text), " "))) {
		var err error
		switch key, value, _ := strings.Cut(field, "="); strings.ToLower(key) {
		case "pos":
			r.position = new(geom.Point)
			*r.position, err = parsePoint(value)
		case "gen":
			r.doc.Generation, err = engine.ParseGenerations(value)
		}
		if err != nil {
			return fmt.Errorf("%.60s: %w", field, err)
		}
	}
	return nil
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
			if err = r.setRule(ruleText); err != nil && strings.ContainsAny(ruleText, "$!") {
				err = errors.New("the rule and the cells have run together; put a line break after the rule")
			}
		default:
			return line, nil
		}
	}
	return nil, err
}

func cutSize(key string, text []byte) (size int64, rest []byte, err error) {
	rest = bytes.TrimLeft(text, digits)
	if size, err = strconv.ParseInt(string(text[:len(text)-len(rest)]), 10, 64); err != nil {
		return 0, nil, fmt.Errorf("the header's %s is not a size", key)
	}
	return size, rest, nil
}

// cutRule splits a rule from the cells or header fields that may share its line. A rule's name may hold spaces.
func cutRule(text []byte) (ruleText string, rest []byte) {
	end := min(len(text), longestRule)
	for i := end; i > 0; i-- {
		if i < len(text) && strings.IndexByte(", \t", text[i]) < 0 {
			continue
		}
		rest = bytes.TrimLeft(text[i:], ", \t")
		if len(rest) > 0 && !isRLEHeader(rest) && (text[i] == ',' && isDigit(text[i+1]) || !bytes.ContainsAny(head(rest, longestRule), "$!") && !looksLikeRuns(rest)) {
			continue
		}
		end = i
		if isRule(string(text[:i])) {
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
