package lesson

import (
	"fmt"
	"math/bits"
	"slices"

	"lifeboat/app/internal/circuit/exhibit"
)

// Card is everything that the Learn tab shows at one moment.
type Card struct {
	Chapters       []Button
	Title, Text    string
	Figures        []Figure
	Example        string // the topic of the tour's example to run, if any
	Choices        []Button
	Mark, Feedback string // Mark is Right, Wrong or empty
	Previous, Next Button
	Progress       string
	Topics         []Button // of the tour, or of the machines
}

// The marks of an answer.
const (
	Right = "Right!"
	Wrong = "Not quite."
)

// Button is a label and what pressing it does. With no Action it does nothing.
type Button struct {
	Label  string
	Action Action
	On     bool
}

// Card describes the page that the reader is on.
func (l Lesson) Card() Card {
	p, n := l.page(), l.place()
	c := Card{
		Title: p.title, Text: p.text, Progress: fmt.Sprintf("%d of %d", n+1, l.pageCount()),
		Previous: Button{Label: "Previous"}, Next: Button{Label: "Next", Action: action(verbPage, n+1)},
	}
	for i, name := range chapterNames {
		c.Chapters = append(c.Chapters, Button{name, action(verbChapter, i), Chapter(i) == l.chapter})
	}
	if l.chapter == Puzzles {
		return Card{Chapters: c.Chapters}
	}
	if n+1 == l.pageCount() {
		c.Next.Action = action(verbChapter, int((l.chapter+1)%chapterCount))
	}
	if l.chapter == Practice {
		c.Progress = fmt.Sprintf("%d right of %d", l.right, l.asked)
	} else if n > 0 {
		c.Previous.Action = action(verbPage, n-1)
	}
	if l.chapter == Tour {
		c.Example = p.title
		if i := slices.IndexFunc(exhibit.All(), func(e exhibit.Exhibit) bool { return e.Key == examples[n].machine }); i >= 0 {
			c.Choices = []Button{{Label: "Try it in Machines", Action: action(verbMachine, i)}}
		}
		for i, e := range examples {
			c.Topics = append(c.Topics, Button{e.Topic, action(verbPage, i), i == n})
		}
	}
	if l.chapter == Machines {
		for i, e := range exhibit.All() {
			c.Topics = append(c.Topics, Button{e.Title, action(verbPage, i), i == n})
		}
	}
	c.setTask(p, l.work[l.chapter])
	return c
}

func (c *Card) setTask(p page, w work) {
	b := p.board ^ w.changed
	switch p.kind {
	case counting:
		c.Figures = []Figure{figure("Now", b).tappable().ringed()}
		c.Feedback = fmt.Sprintf("Alive around the ring: %d of 8.", b.neighbours(middle))
	case exploring:
		c.Figures, c.Feedback = []Figure{figure("Now", b).tappable().ringed()}, b.reason(middle)
	case stepping:
		c.Figures = []Figure{figure("Now", b).tappable().counted(b)}
		c.Choices = []Button{{Label: "Next generation", Action: action(verbStep, 1)}, {Label: "Start again", Action: action(verbRestart, 0)}}
		c.Feedback = "Draw a shape of your own, too. Cells beyond this little board stay dead."
	case cellQuiz:
		c.askCell(b, w)
	case boardQuiz:
		c.askBoard(b, w)
	case mistake:
		c.compare(b, p.wrongly(b))
	case invitation:
		c.Choices = []Button{{Label: "Try some questions", Action: action(verbChapter, int(Practice))}, {Label: "Take the tour", Action: action(verbChapter, int(Tour))}}
	case watching:
	}
}

func (c *Card) mark(right bool) {
	if c.Mark = Wrong; right {
		c.Mark = Right
	}
}

func (c *Card) askCell(b Board, w work) {
	c.Figures = []Figure{figure("Now", b).ringed()}
	alive := w.guess.alive(middle)
	c.Choices = []Button{{"Alive", action(verbAnswer, 1), w.answered && alive}, {"Dead", action(verbAnswer, 0), w.answered && !alive}}
	if w.answered {
		c.Figures = append(c.Figures, figure("Next generation", b.next()).ringed())
		c.Feedback = b.reason(middle)
		c.mark(alive == b.lives(middle))
	}
}

func (c *Card) askBoard(b Board, w work) {
	c.Choices = []Button{{"Check", action(verbAnswer, 0), w.answered}}
	if !w.answered {
		c.Figures = []Figure{figure("Now", b), figure("Your guess", w.guess).tappable()}
		return
	}
	wrong := w.guess ^ b.next()
	c.Figures = []Figure{figure("Now", b).counted(b), figure("Next generation", b.next()), figure("Your guess", w.guess).crossed(wrong)}
	c.mark(wrong == 0)
	c.Feedback = "Every cell is as the rules say."
	if wrong != 0 {
		c.Feedback = crosses(b, wrong)
	}
}

func (c *Card) compare(b, mistaken Board) {
	wrong := mistaken ^ b.next()
	c.Figures = []Figure{figure("Now: tap to change it", b).tappable(), figure("True result", b.next()), figure("With the mistake", mistaken).crossed(wrong)}
	c.Feedback = "On this board the mistake happens to do no harm. Try another shape."
	if wrong != 0 {
		c.Feedback = crosses(b, wrong)
	}
}

// crosses counts the wrong cells, and explains the true fate of the first.
func crosses(b, wrong Board) string {
	first := bits.TrailingZeros32(uint32(wrong))
	return fmt.Sprintf("Wrong cells, marked ×: %d. Look at %s. %s", wrong.size(), position(first), b.reason(first))
}
