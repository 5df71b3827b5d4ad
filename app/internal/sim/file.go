package sim

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"strings"
	"unicode"

	"lifeboat/app/internal/document"
	"lifeboat/app/internal/protocol"
	"lifeboat/engine"
	"lifeboat/engine/format"
)

// maxFileName, in characters, keeps a name within the 255 bytes that file systems allow.
const maxFileName = 60

func (s *Sim) open(c protocol.Open) error {
	d, err := document.Read(c.Data, c.Rule)
	if err == nil {
		err = s.replace(d.Snapshot)
	}
	if err != nil {
		return fmt.Errorf("could not open %s: %w", cmp.Or(c.Source, "the pattern"), err)
	}
	s.stop()
	d.Snapshot = engine.Snapshot{}
	s.about = d
	if extension := path.Ext(c.Source); extension != "" { // a link is a source too, but no file
		s.file = strings.TrimSuffix(c.Source, extension)
	}
	s.send(protocol.Opened{Name: d.Name, Status: s.status()})
	return nil
}

func (s *Sim) save() error {
	d := s.about
	d.Snapshot = s.world.Snapshot()
	var file bytes.Buffer
	if err := format.Write(&file, d, format.RLE); err != nil {
		return fmt.Errorf("could not save: %w", err)
	}
	name := cmp.Or(safeName(s.file), safeName(strings.TrimSuffix(d.Name, ".rle")), "lifeboat")
	s.send(protocol.Saved{FileName: name + ".rle", Data: file.Bytes()})
	return nil
}

// safeName joins the words of name with hyphens, leaving out whatever a file system might refuse.
func safeName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' })
	joined := []rune(strings.Join(words, "-"))
	return string(joined[:min(len(joined), maxFileName)])
}
