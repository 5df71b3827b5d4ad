package format

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"strconv"

	"lifeboat/engine/rule"
)

const life106Signature = "#Life 1.06"

// readLife106 reads the place of one live cell from each line.
func readLife106(in *input) (Document, error) {
	r, canvas := reader{input: in}, newCanvas(in, rule.Grid{})
	in.next() // the signature
	err := in.eachLine(func(line []byte) error {
		switch {
		case len(line) == 0:
			return nil
		case bytes.HasPrefix(line, []byte("#P ")):
			return errors.New("#P starts a block of Life 1.05, and has no meaning in Life 1.06")
		case line[0] == '#':
			err := r.readLifeTag(line)
			canvas.setGrid(r.doc.Grid)
			return err
		}
		at, err := parsePoint(string(line))
		if err != nil {
			return err
		}
		return canvas.addRun(at.X, at.Y, 1, 1)
	})
	if err != nil {
		return Document{}, err
	}
	return r.finish(canvas.pattern())
}

func writeLife106(w *bufio.Writer, d Document) error {
	live := d.Pattern.LimitStates(2)
	box := live.Bounds()
	longestLine := len(fmt.Sprintln(-max(-box.Left, box.Right()), -max(-box.Top, box.Bottom())))
	if hasMoreCells(live, MaxBytes/int64(longestLine)) {
		return ErrTooLarge
	}
	fmt.Fprintln(w, life106Signature)
	for at := range live.Cells() {
		line := append(strconv.AppendInt(w.AvailableBuffer(), at.X, 10), ' ')
		_, _ = w.Write(append(strconv.AppendInt(line, at.Y, 10), '\n')) // a bufio.Writer keeps its error for Flush
	}
	return nil
}
