package engine

import "lifeboat/engine/internal/auto"

// DefaultMemoryBudget is the memory, in bytes, that a new World may use.
const DefaultMemoryBudget = 512 << 20

// leastToCollect spares small worlds the trouble.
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

// tidy collects when the store has doubled. HashLife's notes are worth keeping for longer, so it collects for itself.
func (w *World) tidy() {
	threshold := min(max(2*w.collected, leastToCollect), max(w.budget/2, w.collected+w.collected/4))
	if w.Running() == HashLife {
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
