package engine

import (
	"errors"
	"fmt"
	"time"

	"lifeboat/engine/internal/auto"
	"lifeboat/engine/internal/hashlife"
	"lifeboat/engine/internal/limit"
	"lifeboat/engine/internal/quad"
)

// The reasons that a run stops short.
var (
	ErrMemory = limit.ErrMemory
	ErrRange  = limit.ErrRange

	errLastGeneration = errors.New("1e18 is the last generation")
)

// stepper holds a working copy of the cells, and advances it.
type stepper interface {
	cells
	Load(p quad.Pattern, generation, memory int64) error
	Advance(generations, memory int64, stop func() bool) (int64, error)
	Snapshot() quad.Pattern
}

// Advance runs until the world reaches the target generation or the deadline passes; the zero deadline never does.
// A stepper may meet the deadline in mid-step, with no generation to show yet: the next call goes on from there.
// If the run cannot go on, Advance says why, and the world stays whole at the last generation it reached.
func (w *World) Advance(target int64, deadline time.Time) error {
	if target < w.current.Generation {
		return fmt.Errorf("generation %d has passed", target)
	}
	if err := w.algorithm.Check(w.current.Rule, w.current.Grid); err != nil {
		return err
	}
	for w.current.Generation < target {
		if w.current.Generation == MaxGeneration {
			return errLastGeneration
		}
		if err := w.takeTurn(min(target, MaxGeneration), deadline); err != nil {
			return err
		}
		if !deadline.IsZero() && !w.now().Before(deadline) {
			break
		}
	}
	return nil
}

// takeTurn runs one stepper for a moment, and lets the chooser know how it did. A stepper that outgrows the budget
// leaves the run to the other, with no more trials; only when both have is that an error.
func (w *World) takeTurn(target int64, deadline time.Time) error {
	if w.chooser == nil {
		w.chooser = auto.New(w.firstChoice())
	}
	choice, remaining := w.chooser.Next(), target-w.current.Generation
	generations := remaining
	// Before a trial, tiles take the odd generations that would cost HashLife several short steps.
	odd := remaining % (auto.WholeStep / hashlife.Scale(w.current.Rule))
	if choice == auto.HashLife && odd > 0 && odd < remaining && w.onTiles() && w.mayChoose() && !w.outgrown[auto.Tiles] {
		choice, generations = auto.Tiles, odd
	}
	lap, err := w.run(choice, generations, deadline)
	lap.Remaining = remaining - lap.Generations
	if errors.Is(err, ErrMemory) && choice == auto.Tiles && w.freeGarbage() {
		return nil
	}
	switch {
	case !w.mayChoose() || errors.Is(err, ErrRange):
		return err
	case errors.Is(err, ErrMemory):
		if w.outgrown[choice] = true; w.outgrown[choice.Other()] {
			w.outgrown = [2]bool{}
			return err
		}
		w.chooser = auto.New(choice.Other())
	case w.outgrown[choice.Other()]:
	case lap.Remaining > 0 || lap.Took >= auto.Turn/4 || choice == auto.HashLife: // tiles that keep up with ease need no rival
		w.chooser.Record(choice, lap, gauge{w})
	}
	return nil
}

func (w *World) onTiles() bool { return w.tiles != nil && w.active == w.tiles }

// after returns a function that reports whether a time has come.
func (w *World) after(end time.Time) func() bool { return func() bool { return !w.now().Before(end) } }

func (w *World) run(choice auto.Stepper, generations int64, deadline time.Time) (lap auto.Lap, err error) {
	start := w.now()
	if w.active == nil || w.active != w.stepper(choice) {
		if err := w.switchTo(choice); err != nil {
			return lap, err
		}
	}
	ready := w.now()
	end := ready.Add(auto.Turn)
	if !deadline.IsZero() && deadline.Before(end) {
		end = deadline
	}
	var nodes, leaves int64
	if choice == auto.HashLife {
		w.hashLife.HoldStride(w.chooser.ShortSteps())
		nodes, leaves = w.hashLife.Learnt()
	}
	lap.Generations, err = w.active.Advance(generations, w.memoryFor(choice), w.after(end))
	if choice == auto.HashLife {
		nodesNow, leavesNow := w.hashLife.Learnt() // fewer, after a collection
		lap.Underway, lap.Nodes, lap.Leaves = w.hashLife.Underway(), max(nodesNow-nodes, 0), max(leavesNow-leaves, 0)
	}
	w.current.Generation += lap.Generations
	w.ahead = w.ahead || lap.Generations > 0
	lap.Switching, lap.Took = ready.Sub(start), w.now().Sub(ready)
	return lap, err
}

func (w *World) stepper(choice auto.Stepper) stepper {
	if choice == auto.HashLife {
		if w.hashLife == nil {
			w.hashLife = hashlife.New(w.store, w.current.Rule)
		}
		return w.hashLife
	}
	if w.tiles == nil {
		w.tiles = w.newTiles()
	}
	return w.tiles
}

func (w *World) switchTo(choice auto.Stepper) error {
	p, next := w.Snapshot().Pattern.tree(), w.stepper(choice)
	if err := next.Load(p, w.current.Generation, w.memoryFor(choice)); err != nil {
		return err
	}
	w.active = next
	return nil
}

func (w *World) mayChoose() bool {
	return w.algorithm == Auto && HashLife.Check(w.current.Rule, w.current.Grid) == nil
}

// firstChoice is tiles, unless those would unfold a small tree into a great deal of memory.
func (w *World) firstChoice() auto.Stepper {
	if w.mayChoose() {
		if w.start = w.measureStart(); w.start.unfolds {
			return auto.HashLife
		}
	} else if w.algorithm == HashLife {
		return auto.HashLife
	}
	return auto.Tiles
}

// SetAlgorithm chooses how the world advances from now on.
func (w *World) SetAlgorithm(a Algorithm) {
	if a != w.algorithm {
		w.algorithm, w.chooser = a, nil
	}
}

// Running returns the algorithm in use, Tiles or HashLife. Auto's brief trials of the other do not show.
func (w *World) Running() Algorithm {
	if w.chooser != nil && w.chooser.Leader() == auto.HashLife || w.algorithm == HashLife {
		return HashLife
	}
	return Tiles
}
