package main

import (
	"compress/gzip"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"lifeboat/app/internal/shared/document"
	"lifeboat/engine/format"
)

// formatOf returns the format that a file's name asks for, which is RLE unless the name says otherwise, and whether
// .gz follows.
func formatOf(path string) (kind format.Format, pack bool) {
	name, pack := strings.CutSuffix(strings.ToLower(path), ".gz")
	switch filepath.Ext(name) {
	case ".mc":
		return format.Macrocell, pack
	case ".cells":
		return format.Plaintext, pack
	case ".lif", ".life":
		return format.Life106, pack
	}
	return format.RLE, pack
}

// warnOfLosses says what the file at path, if there is to be one, will not keep, and what Golly would get wrong in it.
func warnOfLosses(stderr io.Writer, path string, d format.Document) {
	if path == "" {
		return
	}
	kind, _ := formatOf(path)
	if lost := format.Losses(d, kind); len(lost) > 0 {
		warn(stderr, path, "This format loses "+strings.Join(lost, ", ")+". RLE (.rle) keeps everything.")
	}
	if warning := document.GollyWarning(d, kind); warning != "" {
		warn(stderr, path, warning+" "+adviceForGolly(d))
	}
}

func adviceForGolly(d format.Document) string {
	switch kind, found := document.FormatForGolly(d); {
	case !found:
		return "No other format takes this world to Golly whole."
	case kind == format.Macrocell:
		return "For Golly, write Macrocell (.mc)."
	}
	return "For Golly, write RLE (.rle)."
}

func warn(stderr io.Writer, file, message string) {
	_, _ = fmt.Fprintf(stderr, "life: %s: %s\n", printable(file), printable(message)) // a run is not worth stopping for this
}

// writeAs writes d in the format that a file's name asks for.
func writeAs(path string, w io.Writer, d format.Document) error {
	kind, pack := formatOf(path)
	if !pack {
		return format.Write(w, d, kind)
	}
	packer := gzip.NewWriter(w)
	if err := format.Write(packer, d, kind); err != nil {
		return err
	}
	return packer.Close()
}

const errSharedOutput = usageError("--json and --out - cannot both use standard output")

// writeOutput writes d where --out says, if anywhere.
func writeOutput(path string, d format.Document, std streams) error {
	warnOfLosses(std.err, path, d)
	write := func(w io.Writer) error { return writeAs(path, w, d) }
	switch path {
	case "":
		return nil
	case standardStream:
		return write(std.out)
	}
	return replaceFile(path, write)
}
