package lesson

import (
	"errors"
	"testing"
	"time"

	"lifeboat/engine"
	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

func (b Board) pattern() engine.Pattern {
	var live []geom.Point
	for cell := range cellCount {
		if b.alive(cell) {
			live = append(live, geom.Point{X: int64(cell % Side), Y: int64(cell / Side)})
		}
	}
	return engine.NewPattern(live...)
}

// advance runs a pattern on the real engine.
func advance(t *testing.T, p engine.Pattern, r rule.Rule, generations int64) engine.Pattern {
	t.Helper()
	w := engine.NewWorld()
	if err := errors.Join(w.Load(engine.Snapshot{Pattern: p, Rule: r}), w.Advance(generations, time.Now().Add(time.Hour))); err != nil {
		t.Fatal(err)
	}
	return w.Snapshot().Pattern
}

func trueNext(t *testing.T, b Board) (next Board) {
	t.Helper()
	for at := range advance(t, b.pattern(), conway, 1).Crop(geom.Rect{Width: Side, Height: Side}).Cells() {
		next = next.with(int(at.Y*Side+at.X), true)
	}
	return next
}

func do(t *testing.T, l *Lesson, a Action) {
	t.Helper()
	if err := l.Do(a); err != nil {
		t.Fatal(err)
	}
}

// attempt answers the open question as the engine would or, if not honest, with the middle cell wrong.
func attempt(t *testing.T, l *Lesson, honest bool) {
	t.Helper()
	before, guess := l.Card(), trueNext(t, l.page().board)
	if before.Mark != "" || before.Feedback != "" {
		t.Errorf("%s gives its answer away", before.Title)
	}
	if !honest {
		guess ^= 1 << middle
	}
	choice := 0
	if l.page().kind == boardQuiz {
		for cell, c := range before.Figures[1].Cells {
			if guess.alive(cell) {
				do(t, l, c.Action)
			}
		}
	} else if !guess.alive(middle) {
		choice = 1
	}
	do(t, l, before.Choices[choice].Action)
	do(t, l, before.Choices[0].Action) // a second answer changes nothing
	if c := l.Card(); (c.Mark == Right) != honest || c.Mark == "" || c.Feedback == "" {
		t.Errorf("%s, honest %v: %s %s", c.Title, honest, c.Mark, c.Feedback)
	}
}

func TestQuestionsAreMarkedAsTheEngineWould(t *testing.T) {
	for i, p := range basics {
		for _, honest := range []bool{true, false} {
			if p.kind == cellQuiz || p.kind == boardQuiz {
				attempt(t, &Lesson{places: [chapterCount]int{i}}, honest)
			}
		}
	}
	l, living := Lesson{chapter: Practice, seed: 7}, 0
	for i := range 300 {
		attempt(t, &l, i%3 != 0)
		if l.page().board.lives(middle) {
			living++
		}
		do(t, &l, l.Card().Next.Action)
	}
	if got := l.Card().Progress; got != "200 right of 300" || living < 100 || living > 200 {
		t.Errorf("score %q, with %d middle cells living", got, living)
	}
}

func TestEachRulePageShowsItsRule(t *testing.T) {
	for i, want := range []struct {
		title      string
		neighbours int
		now, next  bool
	}{{"Survival", 2, true, true}, {"Loneliness", 1, true, false}, {"Overcrowding", 4, true, false}, {"Birth", 2, false, false}} {
		p := basics[i+1]
		if b := p.board; p.title != want.title || b.neighbours(middle) != want.neighbours || b.alive(middle) != want.now || trueNext(t, b).alive(middle) != want.next {
			t.Errorf("%s does not show %+v", p.title, want)
		}
	}
}

func TestEachMistakeGoesWrongAsItsTextSays(t *testing.T) {
	for i, want := range []Board{inner(".o.ooo.o."), 0b00000_00110_01111_01111_00110, inner("ooooooooo"), inner(".ooo.o...")} {
		m := mistakes[i]
		if got := m.wrongly(m.board); got != want || got == trueNext(t, m.board) {
			t.Errorf("%s gives %025b, want %025b", m.title, got, want)
		}
	}
}

func TestNextLeadsThroughEveryPage(t *testing.T) {
	l := Lesson{}
	for range basics {
		do(t, &l, l.Card().Next.Action)
	}
	if l.chapter != Practice {
		t.Errorf("the lesson ends in chapter %d", l.chapter)
	}
	do(t, &l, l.Card().Chapters[Mistakes].Action)
	for range len(mistakes) + len(examples) - 1 {
		do(t, &l, l.Card().Next.Action)
	}
	if got := l.Card().Example; got != "Other rules" {
		t.Errorf("the tour ends at %q", got)
	}
}

func TestUnknownActionsChangeNothing(t *testing.T) {
	for _, a := range []Action{"", "page", "page -1", "page 99", "tap 25", "chapter 9", "answer 2", "fly 1"} {
		if l := (Lesson{}); l.Do(a) == nil || l != (Lesson{}) {
			t.Errorf("%q was accepted", a)
		}
	}
}
