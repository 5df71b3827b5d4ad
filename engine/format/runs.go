package format

import (
	"bytes"
	"fmt"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/quad"
	"lifeboat/engine/rule"
)

// looksLikeRuns tells run-length cells from prose, going by the start of the text.
func looksLikeRuns(text []byte) bool {
	const enough = 80
	runs, _, ended := bytes.Cut(text[:min(len(text), enough)], []byte("!"))
	return len(bytes.Trim(runs, "0123456789bo$. \t")) == 0 && (ended || bytes.ContainsAny(runs, "bo$"))
}

func isDigit(c byte) bool { return c-'0' <= 9 }

// runs decodes run-length cells, a line at a time.
type runs struct {
	cells  *quad.Builder
	grid   rule.Grid
	bounds geom.Rect
	corner geom.Point

	x, y  int64 // from the corner
	count int64 // as read so far; it may go on across a line break
	ended bool
}

func newRuns(corner geom.Point, grid rule.Grid) *runs {
	return &runs{cells: quad.NewBuilder(), grid: grid, bounds: grid.Bounds(), corner: corner}
}

const longestRun = 2 * geom.Limit

// read decodes a line and returns any text after the closing "!".
func (r *runs) read(line []byte) (after []byte, err error) {
	for i, c := range line {
		if isDigit(c) {
			if r.count > longestRun/10 {
				return nil, errOffThePlane
			}
			r.count = r.count*10 + int64(c-'0')
			continue
		}
		length := max(r.count, 1)
		switch c {
		case ' ', '\t':
			continue
		case 'b', '.':
			r.x += length
		case 'o', 'A', 'x', 'y':
			err = r.add(length)
		case '$':
			r.x, r.y = 0, r.y+length
		case '!':
			r.ended = true
			return line[i+1:], nil
		default:
			err = strayError(line[i:])
		}
		if err != nil {
			return nil, err
		}
		if uint64(r.x) > longestRun || uint64(r.y) > longestRun {
			return nil, errOffThePlane
		}
		r.count = 0
	}
	return nil, nil
}

func (r *runs) add(length int64) error {
	x, y := r.corner.X+r.x, r.corner.Y+r.y
	if !r.bounds.Contains(geom.Point{X: x, Y: y}) || length > r.bounds.Right()-x {
		return outsideError(r.grid)
	}
	if length > maxTreeBytes/8 || r.cells.Bytes() > maxTreeBytes {
		return errTreeTooLarge
	}
	r.cells.AddRun(x, y, length, 1)
	r.x += length
	return nil
}

// checkWhole tells a file that merely lacks its "!" from one that was cut short.
func (r *runs) checkWhole(declaredRows int64) error {
	rows := r.y + min(r.x, 1)
	switch {
	case r.ended:
		return nil
	case rows < declaredRows:
		return fmt.Errorf("the file is cut short: it has no closing !, and %d of %d rows", rows, declaredRows)
	case r.count > 0:
		return fmt.Errorf("the file is cut short: it has no closing !, and ends in the count %d", r.count)
	}
	return nil
}
