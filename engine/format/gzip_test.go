package format

import (
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"testing"
)

func packed(t *testing.T, text string) string {
	t.Helper()
	var out strings.Builder
	w := gzip.NewWriter(&out)
	_, err := io.WriteString(w, text)
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestGzip(t *testing.T) {
	glider := packed(t, "bo$2bo$3o!")
	checkCells(t, map[string]string{glider: "bo$2bo$3o!", packed(t, "[M2]\n*$\n4 0 0 0 1"): "$o!"})
	checkRefusals(t, map[string]string{
		glider[:5]:                          "cut short",
		glider[:len(glider)-9]:              "cut short",
		glider[:len(glider)-8] + "checksum": "damaged",
		strings.Repeat(packed(t, strings.Repeat(" ", 1<<20)), 1000): "more than 128 MB",
	})
}
