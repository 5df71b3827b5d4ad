package learn

import (
	"encoding/json"
	"strconv"
)

const (
	progressVersion = 1
	lessonSection   = "lesson"
	puzzlesSection  = "puzzles"
)

// progress is what Learn stores: a version, and a section for each of its parts. A new part takes a new section, and
// needs no new version, since sections that this page does not know are written back as they are.
type progress struct {
	sections map[string]json.RawMessage
	store    func(text string) // nil if nothing may be written
}

// openProgress reads stored text. Damaged text counts as none. A later version's is neither read nor replaced.
func openProgress(text string, store func(string)) progress {
	p := progress{store: store}
	version := 0
	if json.Unmarshal([]byte(text), &p.sections) == nil {
		p.read("version", &version)
	}
	if version > progressVersion {
		p.store = nil
	}
	if version != progressVersion {
		p.sections = map[string]json.RawMessage{"version": json.RawMessage(strconv.Itoa(progressVersion))}
	}
	return p
}

// read fills value with as much of a section as can be read.
func (p progress) read(section string, value any) { _ = json.Unmarshal(p.sections[section], value) }

// write replaces a section, and stores the whole.
func (p progress) write(section string, value any) (err error) {
	if p.sections[section], err = json.Marshal(value); err != nil || p.store == nil {
		return err
	}
	text, err := json.Marshal(p.sections)
	if err == nil {
		p.store(string(text))
	}
	return err
}
