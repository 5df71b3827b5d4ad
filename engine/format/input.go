package format

import (
	"bytes"
	"fmt"
)

// reportBytes of text are a few milliseconds of work.
const reportBytes = 128 << 10

// input is text being read line by line. A copy reads ahead without moving the original.
type input struct {
	*job
	text    []byte
	at      int // where the next line starts
	line    int // the number of the line last taken
	indent  int // how many bytes were cut from its start
	start   int // where the pattern starts; of the prose before it, only lines that start with # or ! are taken
	reached int // how far the reader has come, which may be within the line last taken
	told    int // how far it had come at the last report
}

func newInput(data []byte, work *job) (*input, error) {
	text, err := evenOut(fromUTF16(data), work)
	return &input{job: work, text: text}, err
}

// next takes a line, without the space around it or the marks that quote it in a reply.
func (in *input) next() (line []byte, ok bool) {
	if in.at >= len(in.text) {
		return nil, false
	}
	from, to := in.at, len(in.text)
	if n := bytes.IndexByte(in.text[from:], '\n'); n >= 0 {
		to = from + n
	}
	margin := from
	in.at, in.line = to+1, in.line+1
	for from < to && (isSpace(in.text[from]) || in.text[from] == '>') {
		from++
	}
	if from < min(in.start, to) && (in.start <= to || in.text[from] != '#' && in.text[from] != '!') {
		from = min(in.start, to)
	}
	for from < to && isSpace(in.text[to-1]) {
		to--
	}
	in.indent, in.reached = from-margin, from
	return in.text[from:to], true
}

// eachLine hands over the remaining lines, and names the line in any error.
func (in *input) eachLine(read func(line []byte) error) error {
	for line, ok := in.next(); ok; line, ok = in.next() {
		err := read(line)
		if err == nil && in.reached-in.told > reportBytes {
			err = in.tell()
		}
		if err != nil {
			return in.withLine(err)
		}
	}
	return nil
}

// tell reports progress.
func (in *input) tell() error {
	in.told = in.reached
	return in.report(in.reached, len(in.text))
}

// withLine makes an error name the line last taken.
func (in *input) withLine(err error) error {
	return fmt.Errorf("line %d: %w", in.line, err)
}
