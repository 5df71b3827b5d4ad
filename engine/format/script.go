package format

import "strings"

// A LifeViewer script stands between these marks, in a pattern's comments.
const scriptStart, scriptEnd = "[[", "]]"

// noteScript tells the user if a script would add cells, since the pattern is then not what its author sees.
func (d *Document) noteScript() {
	inScript := false
	for _, comment := range d.Comments {
		for word := range strings.FieldsSeq(comment) {
			switch {
			case word == scriptStart, word == scriptEnd:
				inScript = word == scriptStart
			case inScript && word == "PASTE":
				d.addNote("The LifeViewer script in the comments pastes more cells. Scripts are not run, so those are missing.")
				return
			}
		}
	}
}
