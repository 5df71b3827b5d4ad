package sim

import (
	"bytes"
	"time"

	"lifeboat/app/internal/worker/jobs"
	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

// WarmUp runs a small soup through each stepper, the common kernels and the RLE reader. A browser first runs
// WebAssembly unoptimised, several times slower, and compiles a function properly only once it has been busy. This gets
// that done in the background, before anyone is waiting for a result. It calls rest between slices.
func WarmUp(rest func()) error {
	soup := engine.Soup(geom.Rect{Width: 256, Height: 256}, 0.5, 1)
	for _, run := range []struct {
		rule        string
		algorithm   engine.Algorithm
		generations int64
		slices      int // at most, which spares a slow device
	}{
		{"B3/S23", engine.Tiles, 1 << 15, 10}, // long enough for gliders to leave
		{"B36/S23", engine.Tiles, 200, 2}, {"B3/S2-i34q", engine.Tiles, 200, 2}, {"B3/S23", engine.HashLife, 256, 3},
	} {
		r, err := rule.Parse(run.rule)
		if err != nil {
			return err
		}
		w := engine.NewWorld()
		w.SetAlgorithm(run.algorithm)
		err = w.Load(engine.Snapshot{Pattern: soup, Rule: r})
		for i := 0; i < run.slices && err == nil && w.Generation() < run.generations; i++ {
			err = w.Advance(run.generations, time.Now().Add(jobs.Slice))
			rest()
		}
		if err != nil {
			return err
		}
	}
	return warmUpReader(soup)
}

func warmUpReader(soup engine.Pattern) error {
	var file bytes.Buffer
	err := format.Write(&file, format.Document{Snapshot: engine.Snapshot{Pattern: soup}}, format.RLE)
	for i := 0; i < 4 && err == nil; i++ {
		_, err = format.Read(file.Bytes())
	}
	return err
}
