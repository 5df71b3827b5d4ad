package engine

import (
	"errors"
	"fmt"
	"math/big"
	"time"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/kernel"
	"lifeboat/engine/internal/quad"
	"lifeboat/engine/internal/raster"
	"lifeboat/engine/internal/tile"
	"lifeboat/engine/rule"
)

// Snapshot is a whole world at one moment. The zero Snapshot is an empty infinite plane under Conway's rule.
type Snapshot struct {
	Pattern    Pattern
	Generation int64
	Rule       rule.Rule
	Grid       rule.Grid
}

// cells is what a World needs to know about a generation, whether that is in a tree or in a stepper's working copy.
type cells interface {
	Population() *big.Int
	Bounds() geom.Rect
	Draw(*raster.Canvas)
}

// World is a pattern that evolves.
type World struct {
	store   *quad.Store
	current Snapshot
	tiles   *tile.Stepper // nil until needed
	loaded  bool          // tiles holds the current generation
	ahead   bool          // and current.Pattern does not

	collectAt int64 // the size of the store that starts a collection
}

const (
	memoryBudget   = 512 << 20
	leastToCollect = 16 << 20
)

var errLastGeneration = errors.New("1e18 is the last generation")

// NewWorld returns a World that holds the zero Snapshot.
func NewWorld() *World { return &World{store: quad.NewStore(), collectAt: leastToCollect} }

// Kernel returns the name of the kernel that this build runs: "simd" or "portable".
func Kernel() string { return kernel.Name() }

// Load makes s the state of the world. If s is not valid, the world stays as it was.
func (w *World) Load(s Snapshot) error {
	if s.Generation < 0 || s.Generation > MaxGeneration {
		return fmt.Errorf("generation %d is not between 0 and 1e18", s.Generation)
	}
	if !s.Grid.Infinite() && !s.Grid.Bounds().Covers(s.Pattern.Bounds()) {
		width, height := s.Grid.Size()
		return fmt.Errorf("the cells do not fit the %d by %d grid", width, height)
	}
	if s.Rule != w.current.Rule || s.Grid != w.current.Grid || s.Pattern.Empty() {
		w.tiles = nil
	}
	s.Pattern = Pattern(w.store.Adopt(s.Pattern.tree()))
	w.current, w.loaded, w.ahead = s, false, false
	w.collectGarbage()
	return nil
}

// Snapshot returns the state of the world. It costs about as much as has changed since the last one.
func (w *World) Snapshot() Snapshot {
	if w.ahead {
		w.current.Pattern, w.ahead = Pattern(w.tiles.Snapshot()), false
		w.collectGarbage()
	}
	return w.current
}

func (w *World) collectGarbage() {
	if w.store.Bytes() > w.collectAt {
		w.store.StartCollection()
		w.store.Collect(func() bool { return false })
		w.collectAt = max(2*w.store.Bytes(), leastToCollect)
	}
}

// Advance runs until the world reaches the target generation or the deadline passes; the zero deadline never does.
// If the run cannot go on, Advance says why, and the world stays whole at the last generation it reached.
func (w *World) Advance(target int64, deadline time.Time) error {
	switch {
	case target < w.current.Generation:
		return fmt.Errorf("generation %d has passed", target)
	case target == w.current.Generation:
		return nil
	case w.current.Generation == MaxGeneration:
		return errLastGeneration
	}
	if w.tiles == nil {
		w.tiles = tile.New(w.store, w.current.Rule, w.current.Grid)
	}
	if !w.loaded {
		if err := w.tiles.Load(w.current.Pattern.tree(), memoryBudget); err != nil {
			return err
		}
		w.loaded = true
	}
	done, err := w.tiles.Advance(min(target, MaxGeneration)-w.current.Generation, memoryBudget, func() bool {
		return !deadline.IsZero() && !time.Now().Before(deadline)
	})
	w.current.Generation += done
	w.ahead = w.ahead || done > 0
	if err == nil && target > MaxGeneration && w.current.Generation == MaxGeneration {
		return errLastGeneration
	}
	return err
}

func (w *World) cells() cells {
	if w.ahead {
		return w.tiles
	}
	return w.current.Pattern.tree()
}

// Generation returns the current generation.
func (w *World) Generation() int64 { return w.current.Generation }

// Rule returns the world's rule.
func (w *World) Rule() rule.Rule { return w.current.Rule }

// Grid returns the world's grid.
func (w *World) Grid() rule.Grid { return w.current.Grid }

// Population returns the number of cells that are not dead.
func (w *World) Population() *big.Int { return w.cells().Population() }

// Bounds returns the smallest rectangle that holds every cell.
func (w *World) Bounds() geom.Rect { return w.cells().Bounds() }

// Render overwrites the first v.Len() samples with what v shows of the world.
func (w *World) Render(v geom.Viewport, samples []byte) { w.cells().Draw(raster.New(v, samples)) }
