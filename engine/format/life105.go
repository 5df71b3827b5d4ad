package format

import (
	"bytes"
	"cmp"
	"strings"

	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

const life105Signature = "#Life 1.05"

// life105Reader reads blocks of rows of "." and "*", each placed by a "#P x y" line.
type life105Reader struct {
	reader
	body *runs
}

func readLife105(in *input) (Document, error) {
	r := &life105Reader{reader{input: in}, newRuns(geom.Point{}, rule.Grid{})}
	r.skipSignature()
	for line, ok := in.next(); ok; line, ok = in.next() {
		var err error
		if bytes.HasPrefix(line, []byte("#")) {
			err = r.readTagged(line)
		} else if len(line) > 0 {
			err = r.readRow(line)
		}
		if err != nil {
			return Document{}, in.withLine(err)
		}
	}
	return r.finish(r.body.cells.Pattern())
}

func (r *life105Reader) readTagged(line []byte) error {
	tag, text := cutTag(line)
	switch {
	case tag == "#P":
		return r.startBlock(text)
	case tag == "#R":
		err := r.setRule(text)
		r.body.grid, r.body.bounds = r.doc.Grid, r.doc.Grid.Bounds()
		return err
	case tag == "#N" && text == "": // "normal" rules, which are the default
	default:
		r.readComment(line)
	}
	return nil
}

func (r *life105Reader) startBlock(position string) error {
	xText, yText, _ := strings.Cut(strings.Join(strings.Fields(cmp.Or(position, "0 0")), " "), " ")
	corner, err := parsePoint(xText, yText)
	if err != nil {
		return err
	}
	r.body.corner, r.body.y = *corner, 0
	return nil
}

func (r *life105Reader) readRow(line []byte) error {
	for i, c := range line {
		switch c {
		case '.':
		case '*':
			r.body.x = int64(i)
			if err := r.body.add(1); err != nil {
				return err
			}
		default:
			return strayError(line[i:])
		}
	}
	r.body.y++
	return nil
}
