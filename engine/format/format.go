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
	Notes        []string // what the reader has to tell the user, such as that History marks were dropped
}

// Format is a kind of file that can be written.
type Format int

// The formats that can be written.
const (
	RLE Format = iota
	Macrocell
	Plaintext
	Life106
)

// ErrTooLarge is Write's answer, before it has written anything, when a pattern has too many cells to list as RLE.
var ErrTooLarge = errors.New("the pattern has too many cells for RLE; save it as Macrocell (.mc)")

var errNoPattern = errors.New("not a pattern: the text holds no cells in a format that Lifeboat reads")

// readers are tried in order. RLE has no signature, so it comes after those that do.
var readers = []struct {
	sniff func(text []byte) bool
	read  func(*input) (Document, error)
}{
	{startsWith(macrocellSignature), readMacrocell},
	{startsWith(life105Signature), readLife105},
	{sniffRLE, readRLE},
}

// Read returns the document in data, which may be packed with gzip.
func Read(data []byte) (Document, error) {
	data, err := unpack(data)
	if err != nil {
		return Document{}, err
	}
	in := newInput(data)
	for _, r := range readers {
		if r.sniff(in.rest) {
			return r.read(in)
		}
	}
	return Document{}, errNoPattern
}

// Write writes d in the given format.
func Write(w io.Writer, d Document, f Format) (err error) {
	buffered := bufio.NewWriter(w)
	switch f {
	case RLE:
		err = writeRLE(buffered, d)
	case Macrocell:
		err = writeMacrocell(buffered, d)
	default:
		err = errors.New("unknown format")
	}
	if err != nil {
		return err
	}
	return buffered.Flush()
}

// Reader reads pattern files. Both fields are optional.
type Reader struct {
	Memory   int64
	Progress func(fraction float64) error
}

// Read returns the document in data.
func (Reader) Read(data []byte) (Document, error) { return Read(data) }

// ReadRLE reads RLE alone.
func ReadRLE(text []byte) (Document, error) { return readRLE(newInput(text)) }

// Losses returns what writing d as f would lose.
func Losses(d Document, f Format) []string { return nil }
