package format

import (
	"bufio"
	"errors"
	"io"

	"lifeboat/engine"
)

// Document is a world and what a file says about it.
type Document struct {
	engine.Snapshot
	Name, Author string
	Comments     []string
}

// Format is a kind of file that can be written.
type Format int

// The formats that can be written.
const (
	RLE Format = iota
	Macrocell
)

var errNoPattern = errors.New("not a pattern: the text holds no cells in a format that Lifeboat reads")

// Read returns the document in data.
func Read(data []byte) (Document, error) {
	in := newInput(data)
	if !sniffRLE(in.rest) {
		return Document{}, errNoPattern
	}
	return readRLE(in)
}

// Write writes d in the given format.
func Write(w io.Writer, d Document, f Format) error {
	if f != RLE {
		return errors.New("unknown format")
	}
	buffered := bufio.NewWriter(w)
	writeRLE(buffered, d)
	return buffered.Flush()
}
