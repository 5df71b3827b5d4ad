package main

import (
	"errors"
	"fmt"
	"time"

	"lifeboat/engine"
)

const megabyte = 1 << 20

// advance returns the world that start becomes.
func advance(start engine.Snapshot, o runOptions, meter *progress) (engine.Snapshot, error) {
	if err := o.algorithm.Check(start.Rule, start.Grid); err != nil {
		return start, fmt.Errorf("--engine %s: %w", o.algorithm, err)
	}
	if o.generations == 0 {
		return start, nil
	}
	if o.generations > engine.MaxGeneration-start.Generation {
		return start, fmt.Errorf("%d generations on from %d is past the limit of 10^18", o.generations, start.Generation)
	}
	world := engine.NewWorld()
	world.SetAlgorithm(o.algorithm)
	world.SetMemoryBudget(o.megabytes * megabyte)
	if err := world.Load(start); err != nil {
		return start, err
	}
	defer meter.erase()
	for target, began := start.Generation+o.generations, time.Now(); ; {
		err := world.Advance(target, time.Now().Add(progressInterval))
		switch {
		case errors.Is(err, engine.ErrMemory):
			return start, fmt.Errorf("stopped at generation %d: %w; raise --memory above %d MB", world.Generation(), err, o.megabytes)
		case err != nil:
			return start, fmt.Errorf("stopped at generation %d: %w", world.Generation(), err)
		case world.Generation() == target:
			return world.Snapshot(), nil
		}
		meter.show(world.Generation()-start.Generation, o.generations, world.Running(), time.Since(began))
	}
}
