package engine

import "lifeboat/engine/internal/auto"

// DefaultMemoryBudget is the memory, in bytes, that a new World may use.
const DefaultMemoryBudget = 512 << 20

// leastToCollect is the size, in bytes, below which a store is not worth collecting unless the budget is tight.
const leastToCollect = 32 << 20

// SetMemoryBudget sets about how many bytes the world may use, snapshots that are still held included.
func (w *World) SetMemoryBudget(bytes int64) { w.budget, w.outgrown = bytes, [2]bool{} }

// memoryFor returns a stepper's share of the budget: the store's for HashLife, and the rest for tiles.
func (w *World) memoryFor(choice auto.Stepper) int64 {
	if choice == auto.Tiles {
		return w.budget - w.store.Bytes()
	}
	if w.chooser.Leader() == auto.HashLife {
		w.tiles = nil
	}
	if w.tiles == nil {
		return w.budget
	}
	return w.budget - w.tiles.Bytes()
}

// collectIfGrown collects when the store has doubled since the last collection, or sooner as it nears the budget.
// HashLife's results are worth keeping for longer, so while it runs the store is left to it unless well over budget.
func (w *World) collectIfGrown() {
	threshold := min(max(2*w.collected, leastToCollect), max(w.budget/2, w.collected+w.collected/4))
	if w.Running() == HashLife || w.chooser != nil && w.chooser.Next() == auto.HashLife {
		threshold = max(threshold, w.budget+w.budget/8)
	}
	if w.store.Bytes() > threshold {
		w.collect()
	}
}

// freeGarbage collects, and reports whether that made a difference worth trying again for.
func (w *World) freeGarbage() bool {
	before := w.store.Bytes()
	w.collect()
	return before-w.collected > w.budget/16
}

func (w *World) collect() {
	w.store.StartCollection(false)
	w.store.Collect(func() bool { return false })
	w.collected = w.store.Bytes()
}
