package sim

import (
	"errors"
	"math/big"
	"slices"
	"time"

	"lifeboat/app/internal/shared/viewerscript"
	"lifeboat/app/internal/wire/protocol"
	"lifeboat/app/internal/worker/history"
	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

// worldView is the part of engine.World that changes nothing.
type worldView interface {
	Snapshot() engine.Snapshot
	Render(v geom.Viewport, samples []byte)
	Generation() int64
	Population() *big.Int
	Bounds() geom.Rect
	Rule() rule.Rule
	Grid() rule.Grid
	Running() engine.Algorithm
}

// engineWorld is engine.World. Tests wrap it to make its work take time on their clock.
type engineWorld interface {
	worldView
	Load(engine.Snapshot) error
	Advance(target int64, deadline time.Time) error
	SetAlgorithm(engine.Algorithm)
	SetMemoryBudget(bytes int64)
}

// world is the user's world. Any feature may look at it, but its cells change only through its history.
type world struct {
	worldView
	stepper *stepper
	history *history.History[note]
	note
	recalled protocol.Selection // as in Status
	memory   int64              // the budget, in bytes
}

// note is what Undo and Redo bring back along with the cells.
type note struct {
	origin   origin
	labels   labelSet
	floating layers // zero unless a selection floats
}

func newWorld(cells engineWorld, now func() time.Time) *world {
	w := &world{worldView: cells, stepper: &stepper{engineWorld: cells}, memory: engine.DefaultMemoryBudget}
	w.history = history.New(w.stepper, now, &w.note, func() { w.floating = layers{} })
	return w
}

func (w *world) setEngine(algorithm engine.Algorithm, memory int64) {
	w.memory = memory
	w.history.SetBudget(memory)
	w.stepper.SetMemoryBudget(memory)
	w.stepper.wanted = algorithm
	w.stepper.chooseAlgorithm()
}

// memoryForCopy is the budget of an analysis or a GIF, each of which runs a world of its own for a while.
func (w *world) memoryForCopy() int64 { return w.memory / 2 }

// document returns the world as it is now, with the words of its file, its view, its panel and its labels.
func (w *world) document() format.Document {
	d := w.origin.words
	d.Snapshot, d.Comments = w.Snapshot(), w.labels.addedTo(slices.Concat(d.Comments, w.origin.panel.Lines()))
	d.Comments = viewerscript.WithView(d, w.origin.script.View)
	return d
}

// advance moves towards a generation, earlier or later, until it is there or the deadline passes.
func (w *world) advance(target int64, deadline time.Time) error {
	w.stepper.circuit = len(w.origin.panel.Lamps) > 0
	w.stepper.chooseAlgorithm()
	switch err := w.history.Advance(target, deadline); {
	case errors.Is(err, engine.ErrMemory):
		return failf(protocol.RunOverBudget, "the pattern needs more than the memory budget of %d MB", w.memory>>20)
	case errors.Is(err, engine.ErrRange):
		return failf(protocol.EndOfPlane, "the pattern has reached the end of the plane")
	default:
		return err
	}
}

// stepper is an engineWorld that runs on the algorithm wanted or, where that cannot run what is loaded, on tiles.
type stepper struct {
	engineWorld
	wanted engine.Algorithm
	// circuit makes Auto mean HashLife. That is many times faster on one, and finding it out would take seconds.
	circuit bool
}

func (s *stepper) Load(snapshot engine.Snapshot) error {
	defer s.chooseAlgorithm()
	return s.engineWorld.Load(snapshot)
}

func (s *stepper) chooseAlgorithm() {
	algorithm := s.wanted
	if s.circuit && algorithm == engine.Auto {
		algorithm = engine.HashLife
	}
	if algorithm.Check(s.Rule(), s.Grid()) != nil {
		algorithm = engine.Tiles
	}
	s.SetAlgorithm(algorithm)
}
