package format

import (
	"bufio"
	"fmt"
	"strconv"
)

// maxRLECells make about 128 MB of RLE.
const maxRLECells = 50_000_000

func writeRLE(w *bufio.Writer, d Document) error {
	if population := d.Pattern.Population(); !population.IsInt64() || population.Int64() > maxRLECells {
		return ErrTooLarge
	}
	bounds := d.Pattern.Bounds()
	// Golly looks for this line only at the very top.
	fmt.Fprintf(w, "#CXRLE Pos=%d,%d", bounds.Left, bounds.Top)
	if d.Generation > 0 {
		fmt.Fprintf(w, " Gen=%d", d.Generation)
	}
	fmt.Fprint(w, "\n", d.notes())
	fmt.Fprintf(w, "x = %d, y = %d, rule = %s\n", bounds.Width, bounds.Height, d.ruleText())

	out := runWriter{w: w}
	x, y := bounds.Left, bounds.Top
	for at := range d.Pattern.Cells() {
		if at.Y > y {
			out.add(at.Y-y, "$")
			x, y = bounds.Left, at.Y
		}
		out.add(at.X-x, "b")
		out.add(1, "o")
		x = at.X + 1
	}
	out.add(1, "!")
	out.endRun()
	out.endLine()
	return nil
}

func (d Document) ruleText() string {
	if d.Grid.Infinite() {
		return d.Rule.String()
	}
	return d.Rule.String() + ":" + d.Grid.String()
}

// runWriter merges equal items into runs and breaks lines between runs.
type runWriter struct {
	w         *bufio.Writer
	item      string
	count     int64
	run, line []byte
}

func (r *runWriter) add(count int64, item string) {
	if count > 0 && item != r.item {
		r.endRun()
		r.item = item
	}
	r.count += count
}

func (r *runWriter) endRun() {
	const lineLength = 70
	r.run = r.run[:0]
	if r.count > 1 {
		r.run = strconv.AppendInt(r.run, r.count, 10)
	}
	r.run, r.count = append(r.run, r.item...), 0
	if len(r.line)+len(r.run) > lineLength {
		r.endLine()
	}
	r.line = append(r.line, r.run...)
}

func (r *runWriter) endLine() {
	_, _ = r.w.Write(append(r.line, '\n')) // a bufio.Writer keeps its error for Flush
	r.line = r.line[:0]
}
