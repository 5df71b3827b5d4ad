package format

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

const gzipSignature = "\x1f\x8b"

// unpack returns what a gzip file holds, and any other data as it is.
// It measures before it keeps anything, so that a file which unpacks without end takes no memory.
func unpack(data []byte, work *job) ([]byte, error) {
	if !bytes.HasPrefix(data, []byte(gzipSignature)) {
		return data, nil
	}
	size, err := gunzip(io.Discard, data, work)
	if err != nil {
		return nil, err
	}
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = gunzip(text, data, work)
	return text.Bytes(), err
}

func gunzip(w io.Writer, data []byte, work *job) (size int64, err error) {
	const share = 8 // a pass is about an eighth of the whole read
	defer work.nextStage()
	packed := bytes.NewReader(data)
	r, err := gzip.NewReader(packed)
	if err != nil {
		return 0, gzipError(err)
	}
	for {
		n, err := io.CopyN(w, r, reportBytes)
		switch size += n; {
		case size > MaxBytes:
			return 0, fmt.Errorf("the gzip file is too large: it unpacks to more than %d MB", MaxBytes>>20)
		case errors.Is(err, io.EOF):
			return size, nil
		case err != nil:
			return 0, gzipError(err)
		}
		if err := work.report(len(data)-packed.Len(), share*len(data)); err != nil {
			return 0, err
		}
	}
}

func gzipError(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the gzip file is cut short")
	}
	return fmt.Errorf("the gzip file is damaged: %w", err)
}
