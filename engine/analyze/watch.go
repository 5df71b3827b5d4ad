package analyze

import (
	"cmp"
	"time"

	"lifeboat/engine"
)

// watch is one analysis under way.
type watch struct {
	Analyzer
	world       *engine.World
	lab         *lab
	checkpoints []engine.Snapshot // the first is the start
	populations series            // up to the present
	watched     int64
	surveys     int64
}

func (w *watch) start() engine.Snapshot { return w.checkpoints[0] }

func (w *watch) pause() error {
	if w.Progress == nil {
		return nil
	}
	return w.Progress(w.watched)
}

// checkpoint keeps the present. Large worlds keep only the start and the latest two.
func (w *watch) checkpoint() engine.Snapshot {
	if n := len(w.checkpoints); n > 2 && w.population() > mostToCensus {
		w.checkpoints = append(w.checkpoints[:n-2], w.checkpoints[n-1])
	}
	w.checkpoints = append(w.checkpoints, w.world.Snapshot())
	return w.checkpoints[len(w.checkpoints)-1]
}

func (w *watch) population() int64 {
	if n := w.world.Population(); n.IsInt64() {
		return n.Int64()
	}
	return 1 << 62
}

// runTo advances the world, and lets Progress have its say meanwhile.
func (w *watch) runTo(generation int64) error {
	const slice = 4 * time.Millisecond
	for w.world.Generation() < generation {
		deadline := time.Time{}
		if generation > w.world.Generation()+1 {
			deadline = time.Now().Add(slice)
		}
		if err := cmp.Or(w.world.Advance(generation, deadline), w.pause()); err != nil {
			return err
		}
	}
	return nil
}
