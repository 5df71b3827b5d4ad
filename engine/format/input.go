package format

import (
	"bytes"
	"fmt"
)

// input is text being read line by line.
type input struct {
	rest []byte
	line int // the number of the line last taken
}

func newInput(data []byte) *input {
	text := bytes.TrimPrefix(data, []byte("\ufeff"))
	text = replace(text, "\r\n", "\n")
	text = replace(text, "\r", "\n")
	return &input{rest: replace(text, "\u00a0", " ")}
}

// replace is bytes.ReplaceAll without the copy when there is nothing to replace.
func replace(text []byte, old, with string) []byte {
	if !bytes.Contains(text, []byte(old)) {
		return text
	}
	return bytes.ReplaceAll(text, []byte(old), []byte(with))
}

// next takes a line, without the space around it.
func (in *input) next() (line []byte, ok bool) {
	if len(in.rest) == 0 {
		return nil, false
	}
	line, in.rest, _ = bytes.Cut(in.rest, []byte("\n"))
	in.line++
	return bytes.TrimSpace(line), true
}

// withLine makes an error name the line last taken.
func (in *input) withLine(err error) error {
	return fmt.Errorf("line %d: %w", in.line, err)
}
