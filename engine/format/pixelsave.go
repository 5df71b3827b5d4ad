package format

import (
	"bytes"
	"errors"
	"fmt"

	"lifeboat/engine/rule"
)

// A pixel save comes from DavidJerman's GameOfLife. It has a line for each row, of which only the first third counts,
// and then a line for each setting.
const (
	pixelSide      = 128
	pixelRowLength = 3 * pixelSide
	pixelWallsLine = 2 // among the settings, after the density and whether it runs
	pixelSettings  = 8
)

func looksLikePixelSave(line []byte) bool {
	return len(line) >= pixelSide && consistsOf(line[:pixelSide], "01")
}

func readPixelSave(in *input) (Document, error) {
	r, canvas := reader{input: in}, newCanvas(in, rule.Grid{})
	var rows, settings int
	var walls bool
	var lastTwo [2][]byte // colours are raw bytes, line ends among them, so the rule is found from the end
	err := in.eachLine(func(line []byte) error {
		switch {
		case len(line) == 0 && (rows < pixelSide || settings <= pixelWallsLine):
			return nil
		case rows < pixelSide:
			rows++
			return readPixelRow(line, int64(rows-1-pixelSide/2), canvas)
		case settings == pixelWallsLine:
			if walls = string(line) == "1"; !walls && string(line) != "0" {
				return errors.New("the pixel save should have 1 here for walls, or 0 for wraparound")
			}
		case len(line) > 0:
			lastTwo = [2][]byte{lastTwo[1], line}
		}
		settings++
		return nil
	})
	switch {
	case err != nil:
		return Document{}, err
	case settings < pixelSettings:
		return Document{}, in.withLine(errors.New("the pixel save is cut short: it needs 128 rows and 8 settings"))
	}
	if err := r.setPixelRule(lastTwo, walls); err != nil {
		return Document{}, in.withLine(err)
	}
	return r.finish(canvas.pattern())
}

func readPixelRow(line []byte, y int64, canvas *canvas) error {
	if stray := bytes.TrimLeft(line, "01"); len(stray) > 0 {
		return strayError(stray)
	}
	if len(line) != pixelRowLength {
		return fmt.Errorf("a row of a pixel save has %d digits, and this has %d", pixelRowLength, len(line))
	}
	for x, c := range line[:pixelSide] {
		if c == '0' {
			continue
		}
		if err := canvas.addRun(int64(x-pixelSide/2), y, 1, 1); err != nil {
			return err
		}
	}
	return nil
}

// setPixelRule reads the flags for birth and for survival.
func (r *reader) setPixelRule(flags [2][]byte, walls bool) (err error) {
	var counts [2]rule.Counts
	for i, line := range flags {
		if len(line) != 9 || !consistsOf(line, "01") {
			return errors.New("a pixel save ends with its rule: two lines of nine digits, each 0 or 1")
		}
		for n, c := range line {
			counts[i] |= rule.Counts(c-'0') << n
		}
	}
	topology := rule.Torus
	if walls {
		topology = rule.Plane
	}
	if r.doc.Rule, err = rule.Totalistic(counts[0], counts[1]); err == nil {
		r.doc.Grid, err = rule.NewGrid(topology, pixelSide, pixelSide)
	}
	return err
}
