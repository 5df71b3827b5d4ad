package sim

import (
	"time"

	"lifeboat/engine"
	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

// WarmUp runs a small soup through each stepper and the common kernels. A browser first runs WebAssembly unoptimised,
// several times slower, and compiles a function properly only once it has been busy. This gets that done in the
// background, before anyone is waiting for a result.
func WarmUp() error {
	highLife, err := rule.Parse("B36/S23")
	if err != nil {
		return err
	}
	soup := engine.Soup(geom.Rect{Width: 256, Height: 256}, 0.5, 1)
	for _, run := range []struct {
		rule        rule.Rule
		algorithm   engine.Algorithm
		generations int64
	}{{rule.Rule{}, engine.Tiles, 800}, {highLife, engine.Tiles, 200}, {rule.Rule{}, engine.HashLife, 256}} {
		w := engine.NewWorld()
		w.SetAlgorithm(run.algorithm)
		if err := w.Load(engine.Snapshot{Pattern: soup, Rule: run.rule}); err != nil {
			return err
		}
		if err := w.Advance(run.generations, time.Now().Add(2*slice)); err != nil {
			return err
		}
	}
	return nil
}
