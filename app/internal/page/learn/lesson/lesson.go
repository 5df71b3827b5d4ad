package lesson

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"lifeboat/app/internal/circuit/exhibit"
)

// Chapter is a part of the Learn tab.
type Chapter uint8

// The chapters, in order.
const (
	Basics Chapter = iota
	Practice
	Mistakes
	Tour
	Machines
	Puzzles // package puzzle has its pages
	chapterCount
)

var chapterNames = [chapterCount]string{"Lesson", "Practice", "Mistakes", "Tour", "Machines", "Puzzles"}

// Action is what a button does: a verb and a number.
type Action string

const (
	verbChapter = "chapter"
	verbPage    = "page"
	verbTap     = "tap"
	verbStep    = "step"
	verbRestart = "restart"
	verbAnswer  = "answer"  // 1 for alive
	verbMachine = "machine" // a page of that chapter
)

func action(verb string, n int) Action { return Action(verb + " " + strconv.Itoa(n)) }

// Lesson is a reader's progress. The zero Lesson is on the first page.
type Lesson struct {
	chapter      Chapter
	places       [chapterCount]int // the page reached in each chapter
	work         [chapterCount]work
	seed         uint64 // of the practice questions; 0 until they are first opened
	right, asked int    // in practice
}

// work is what the reader has done on a page.
type work struct {
	changed  Board // the cells that differ from the page's own
	guess    Board
	answered bool
}

// Chapter returns the chapter that is open.
func (l Lesson) Chapter() Chapter { return l.chapter }

func (l Lesson) place() int { return l.places[l.chapter] }

func (l Lesson) pageCount() int {
	return [chapterCount]int{len(basics), math.MaxInt, len(mistakes), len(examples), len(exhibit.All()), 0}[l.chapter]
}

func (l Lesson) page() page {
	switch l.chapter {
	case Practice:
		return practice(l.seed, l.place())
	case Mistakes:
		return mistakes[l.place()]
	case Tour:
		e := examples[l.place()]
		return page{kind: watching, title: e.Topic, text: e.text}
	case Machines:
		e := exhibit.All()[l.place()]
		return page{kind: watching, title: e.Title, text: e.Text}
	default:
		return basics[l.place()]
	}
}

// Machine returns the key of the exhibit whose page the reader is on, or "".
func (l Lesson) Machine() string {
	if l.chapter != Machines {
		return ""
	}
	return exhibit.All()[l.place()].Key
}

// Do carries out the action of one of the Card's buttons.
func (l *Lesson) Do(a Action) error {
	verb, number, _ := strings.Cut(string(a), " ")
	n, err := strconv.Atoi(number)
	p, w := l.page(), &l.work[l.chapter]
	below := func(limit int) bool { return err == nil && n >= 0 && n < limit }
	switch {
	case verb == verbChapter && below(int(chapterCount)):
		l.chapter = Chapter(n)
		if l.chapter == Practice && l.seed == 0 {
			l.seed = rand.Uint64() | 1
		}
	case verb == verbPage && below(l.pageCount()):
		l.places[l.chapter], *w = n, work{}
	case verb == verbMachine && below(len(exhibit.All())):
		l.chapter, l.places[Machines] = Machines, n
	case verb == verbTap && below(cellCount):
		w.tap(p, n)
	case verb == verbRestart:
		w.changed = 0
	case verb == verbStep:
		w.changed = (p.board ^ w.changed).next() ^ p.board
	case verb == verbAnswer && below(2):
		l.answer(p, n == 1)
	default:
		return fmt.Errorf("the lesson has no button %q", a)
	}
	return nil
}

func (w *work) tap(p page, cell int) {
	switch {
	case w.answered:
	case p.kind == boardQuiz:
		w.guess ^= 1 << cell
	default:
		w.changed ^= 1 << cell
	}
}

// answer marks a question, once.
func (l *Lesson) answer(p page, alive bool) {
	w := &l.work[l.chapter]
	if w.answered {
		return
	}
	if w.answered = true; p.kind == cellQuiz {
		w.guess = p.board.next().with(middle, alive)
	}
	if l.chapter == Practice {
		l.asked++
		if w.guess == p.board.next() {
			l.right++
		}
	}
}
