package format

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

const (
	gzipSignature = "\x1f\x8b"
	maxUnpacked   = 128 << 20
)

// unpack returns what a gzip file holds, and any other data as it is.
// It measures before it keeps anything, so that a file which unpacks without end takes no memory.
func unpack(data []byte) ([]byte, error) {
	if !bytes.HasPrefix(data, []byte(gzipSignature)) {
		return data, nil
	}
	size, err := gunzip(io.Discard, data)
	if err != nil {
		return nil, err
	}
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = gunzip(text, data)
	return text.Bytes(), err
}

func gunzip(w io.Writer, data []byte) (size int64, err error) {
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		size, err = io.Copy(w, io.LimitReader(r, maxUnpacked+1))
	}
	switch {
	case size > maxUnpacked:
		return 0, fmt.Errorf("the gzip file is too large: it unpacks to more than %d MB", maxUnpacked>>20)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return 0, errors.New("the gzip file is cut short")
	case err != nil:
		return 0, fmt.Errorf("the gzip file is damaged: %w", err)
	}
	return size, nil
}
