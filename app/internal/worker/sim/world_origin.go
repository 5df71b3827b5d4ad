package sim

import (
	"path"
	"strings"

	"lifeboat/app/internal/circuit/kit"
	"lifeboat/app/internal/shared/viewerscript"
	"lifeboat/app/internal/wire/protocol"
	"lifeboat/engine"
	"lifeboat/engine/format"
)

// The page shows so many bytes of a file's words. Save writes them all.
const maxShownLine, maxShownComments = 300, 100_000

// origin is where a world came from. It is zero for a world from no file. Undo brings it back with the cells.
type origin struct {
	source string          // what the page calls it
	file   string          // the file's name, without its extensions
	words  format.Document // its name, author, comments and notes, without its cells
	script viewerscript.Script
	panel  kit.Panel // its switches and lamps
}

func newOrigin(source, file string, d format.Document) origin {
	script, d := viewerscript.Open(d)
	panel, comments := kit.ReadPanel(d.Comments)
	d.Snapshot, d.Comments = engine.Snapshot{}, comments
	return origin{source: source, file: file, words: d, script: script, panel: panel}
}

// fileOf returns the bare name of the file that source names, or "" if it names none, as for a link.
func fileOf(source string) string {
	extension := path.Ext(source)
	if extension == "" {
		return ""
	}
	return withoutFormat(strings.TrimSuffix(source, extension)) // as in name.mc.gz
}

func (o origin) about() protocol.About {
	return protocol.About{
		Source:   o.source,
		Name:     clipped(o.words.Name, maxShownLine),
		Author:   clipped(o.words.Author, maxShownLine),
		Comments: shownLines(o.words.Comments),
		Notes:    shownLines(o.words.Notes),
		View:     o.script.View,
		Playback: o.script.Playback,
		Ignored:  strings.Join(o.script.Ignored, ", "),
		Panel:    strings.Join(o.panel.Lines(), "\n"),
	}
}

func shownLines(lines []string) string { return clipped(strings.Join(lines, "\n"), maxShownComments) }

func clipped(text string, bytes int) string {
	if len(text) <= bytes {
		return text
	}
	return strings.ToValidUTF8(text[:bytes], "") + "…"
}
