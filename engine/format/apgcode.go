package format

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"lifeboat/engine/rule"
)

const (
	base36      = digits + "abcdefghijklmnopqrstuvwxyz"
	stripHeight = 5
)

// looksLikeApgcode reports whether line starts like xq4_153.
func looksLikeApgcode(line []byte) bool {
	return len(line) > 2 && line[0] == 'x' && strings.IndexByte("spq", line[1]) >= 0 && isDigit(line[2]) &&
		bytes.HasPrefix(bytes.TrimLeft(line[2:], digits), []byte("_"))
}

// readApgcode reads Catagolue's name for a still life, an oscillator or a spaceship.
func readApgcode(in *input) (Document, error) {
	r, canvas := reader{input: in}, newCanvas(in, rule.Grid{})
	var kind []byte
	err := in.eachLine(func(line []byte) error {
		switch {
		case len(line) == 0:
		case line[0] == '#':
			return r.readLifeTag(line)
		case kind == nil && !looksLikeApgcode(line):
			return strayError(line)
		case kind == nil:
			code, words, _ := bytes.Cut(line, []byte(" "))
			r.doc.addComment(words)
			if r.doc.Name == "" {
				r.doc.Name = decode(code)
			}
			kind, code, _ = bytes.Cut(code, []byte("_"))
			return readStrips(code, canvas)
		case looksLikeApgcode(line):
			r.doc.addNote(noteMorePatterns)
		case consistsOf(line, base36):
			return errors.New("this may be more of the apgcode above; put an apgcode on one line")
		default:
			r.doc.addComment(line)
		}
		return nil
	})
	if err != nil {
		return Document{}, err
	}
	cells := canvas.pattern()
	if named, still := bytes.CutPrefix(kind, []byte("xs")); still && string(named) != cells.Population().String() {
		r.doc.addNote(fmt.Sprintf("The apgcode names %.20s cells but holds %d, so it may be damaged.", named, cells.Population()))
	}
	return r.finish(cells)
}

// readStrips reads columns of five cells, in strips from the top down.
func readStrips(code []byte, canvas *canvas) error {
	errCutShort := errors.New("the apgcode is cut short")
	if len(code) == 0 {
		return errCutShort
	}
	var x, top int64
	for i := 0; i < len(code); i++ {
		switch column := strings.IndexByte(base36, code[i]); code[i] {
		case 'w':
			x += 2
		case 'x':
			x += 3
		case 'y':
			if i++; i == len(code) {
				return errCutShort
			}
			gap := strings.IndexByte(base36, code[i])
			if gap < 0 {
				return strayError(code[i:])
			}
			x += 4 + int64(gap)
		case 'z':
			x, top = 0, top+stripHeight
		default:
			if column < 0 {
				return strayError(code[i:])
			}
			for y := top; column != 0; y, column = y+1, column>>1 {
				if column&1 == 0 {
					continue
				}
				if err := canvas.addRun(x, y, 1, 1); err != nil {
					return err
				}
			}
			x++
		}
	}
	return nil
}
