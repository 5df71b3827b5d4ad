package lesson

import "math"

// Bookmark is a Lesson as it is stored. docs/storage.md describes the fields.
type Bookmark struct {
	Chapter string           `json:"chapter"`
	Places  map[string]Place `json:"places"`
	Seed    uint64           `json:"seed,string"`
	Right   int              `json:"right"`
	Asked   int              `json:"asked"`
}

// Place is the page reached in a chapter, and the work done on it.
type Place struct {
	Page     int   `json:"page"`
	Changed  Board `json:"changed,omitempty"`
	Guess    Board `json:"guess,omitempty"`
	Answered bool  `json:"answered,omitempty"`
}

// chapterKeys name the chapters in storage, whatever their labels and order become.
var chapterKeys = [chapterCount]string{Basics: "basics", Practice: "practice", Mistakes: "mistakes", Tour: "tour", Machines: "machines", Puzzles: "puzzles"}

// Bookmark returns all that Resume needs to give l back.
func (l Lesson) Bookmark() Bookmark {
	b := Bookmark{Chapter: chapterKeys[l.chapter], Places: map[string]Place{}, Seed: l.seed, Right: l.right, Asked: l.asked}
	for chapter, w := range l.work {
		if place := (Place{l.places[chapter], w.changed, w.guess, w.answered}); Chapter(chapter) <= Tour || place != (Place{}) {
			b.Places[chapterKeys[chapter]] = place
		}
	}
	return b
}

// Resume returns the Lesson at a bookmark. A part of it that makes no sense starts afresh.
func Resume(b Bookmark) Lesson {
	l := Lesson{seed: b.Seed}
	if 0 <= b.Right && b.Right <= b.Asked && b.Asked < math.MaxInt32 {
		l.right, l.asked = b.Right, b.Asked
	}
	for chapter := range chapterCount {
		key := chapterKeys[chapter]
		if key == b.Chapter {
			l.chapter = chapter
		}
		p, pages := b.Places[key], Lesson{chapter: chapter}.pageCount()
		if p.Page >= 0 && p.Page < min(pages, math.MaxInt32) && (p.Changed|p.Guess)>>cellCount == 0 {
			l.places[chapter], l.work[chapter] = p.Page, work{p.Changed, p.Guess, p.Answered}
		}
	}
	return l
}
