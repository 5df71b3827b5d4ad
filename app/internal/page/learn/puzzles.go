package learn

import (
	"lifeboat/app/internal/page/learn/lesson"
	"lifeboat/app/internal/page/learn/puzzle"
	"lifeboat/app/internal/page/task"
)

// puzzles is the game, and what the page needs to run it.
type puzzles struct {
	game  *puzzle.Game // nil until it is first wanted
	card  *puzzle.Card // nil when the game has changed
	timer task.Timer
}

func (l *Learn) game() *puzzle.Game {
	if l.puzzles.game == nil {
		var record puzzle.Record
		l.progress.read(puzzlesSection, &record)
		l.puzzles.game = puzzle.Resume(record)
	}
	return l.puzzles.game
}

// Puzzle returns the open puzzle, or nil in another chapter. It is the same pointer until the game changes.
func (l *Learn) Puzzle() *puzzle.Card {
	if l.lesson.Chapter() != lesson.Puzzles {
		return nil
	}
	if l.puzzles.card == nil {
		l.puzzles.card = l.game().Card()
	}
	return l.puzzles.card
}

func (l *Learn) playPuzzle(_ *task.Task, action string) error {
	if err := l.game().Do(puzzle.Action(action)); err != nil {
		return err
	}
	l.gameChanged()
	return l.storeGame()
}

func (l *Learn) storeGame() error { return l.progress.write(puzzlesSection, l.game().Record()) }

// gameChanged shows the game afresh, and keeps a run going.
func (l *Learn) gameChanged() {
	l.puzzles.card = nil
	if wait, running := l.game().Wait(); running {
		l.needs.Loop.After(&l.puzzles.timer, wait, func() {
			if l.game().Tick() {
				_ = l.storeGame() // a Record always has a JSON form
			}
			l.gameChanged()
		})
	}
}
