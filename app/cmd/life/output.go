package main

import (
	"compress/gzip"
	"io"
	"strings"

	"lifeboat/engine/format"
)

// writeAs writes d in the format that a file's name asks for: Macrocell for .mc and otherwise RLE, packed if .gz follows.
func writeAs(path string, w io.Writer, d format.Document) error {
	name, pack := strings.CutSuffix(strings.ToLower(path), ".gz")
	kind := format.RLE
	if strings.HasSuffix(name, ".mc") {
		kind = format.Macrocell
	}
	if !pack {
		return format.Write(w, d, kind)
	}
	packer := gzip.NewWriter(w)
	if err := format.Write(packer, d, kind); err != nil {
		return err
	}
	return packer.Close()
}
