// Package learn is the Learn tab. Package lesson holds its words and workings, and package puzzle its puzzles.
package learn

import (
	"fmt"

	"lifeboat/app/internal/page/command"
	"lifeboat/app/internal/page/learn/lesson"
	"lifeboat/app/internal/page/task"
	"lifeboat/app/internal/wire/protocol"
)

// The commands.
const (
	Act         command.Name = "learn"
	OpenExample command.Name = "open-example"
	PlayPuzzle  command.Name = "puzzle"
)

// Needs is what Learn depends on.
type Needs struct {
	Loop        *task.Loop
	OpenPattern func(*task.Task, protocol.Open) error
	// TurnToMachine is told the key of each page that the reader turns to in the Machines chapter.
	TurnToMachine func(t *task.Task, key string) error
	// Store keeps text for the next visit. It is nil in an embedded player.
	Store func(text string)
}

// Learn holds the reader's place.
type Learn struct {
	needs    Needs
	lesson   lesson.Lesson
	puzzles  puzzles
	progress progress
}

// New returns the tab where the stored text says that the reader left it.
func New(needs Needs, stored string) *Learn {
	l := &Learn{needs: needs, progress: openProgress(stored, needs.Store)}
	var bookmark lesson.Bookmark
	l.progress.read(lessonSection, &bookmark)
	l.lesson = lesson.Resume(bookmark)
	return l
}

// Commands lists what a reader can do.
func (l *Learn) Commands() []command.Command {
	return []command.Command{
		{Name: Act, Label: "Learn", Summary: "Work through the lesson", ButtonsOnly: true, Action: command.With(command.Text("ACTION"), l.act)},
		{Name: PlayPuzzle, Label: "Puzzles", Summary: "Work on a puzzle", ButtonsOnly: true, Action: command.With(command.Text("ACTION"), l.playPuzzle)},
		{
			Name: OpenExample, Label: "Open on the big board", Summary: "Replace the world with this example. Undo brings yours back",
			Action: command.With(command.Parsed("TOPIC", findExample), l.openExample),
		},
	}
}

// Lesson returns the reader's place.
func (l *Learn) Lesson() lesson.Lesson { return l.lesson }

func (l *Learn) act(t *task.Task, action string) error {
	before := l.lesson.Machine()
	if err := l.lesson.Do(lesson.Action(action)); err != nil {
		return err
	}
	err := l.progress.write(lessonSection, l.lesson.Bookmark())
	if key := l.lesson.Machine(); err == nil && before != "" && key != "" && key != before {
		return l.needs.TurnToMachine(t, key)
	}
	return err
}

func findExample(topic string) (lesson.Example, error) {
	example, found := lesson.FindExample(topic)
	if !found {
		return example, fmt.Errorf("the tour has no example of %q", topic)
	}
	return example, nil
}

func (l *Learn) openExample(t *task.Task, example lesson.Example) error {
	return l.needs.OpenPattern(t, protocol.Open{Source: "the example", Data: []byte(example.RLE())})
}
