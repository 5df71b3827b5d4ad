package sim

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"lifeboat/app/internal/protocol"
	"lifeboat/engine"
	"lifeboat/engine/format"
)

const (
	// maxCapture is the largest world that is kept, as a Macrocell file.
	maxCapture = 64 << 20
	// captureQuiet is how long a GoTo has the worker to itself.
	captureQuiet = 5 * time.Second

	thumbnailWidth, thumbnailHeight = 64, 32
)

var errTooLargeToKeep = fmt.Errorf("it takes more than %d MB", maxCapture>>20)

// capture is a Capture under way. Like a load, it is a coroutine that hands control back after each slice.
type capture struct {
	protocol.Captured
	now      func() time.Time
	sliceEnd time.Time
	yield    func(struct{}) bool
	resume   func() (_ struct{}, unfinished bool)
}

func (s *Sim) capture() error {
	start, d := s.now(), s.about
	d.Snapshot = s.world.Snapshot()
	c := &capture{now: s.now, Captured: protocol.Captured{
		File: s.file, Name: clipped(d.Name, maxShownLine), Generation: d.Generation, Edits: s.edits, Cost: s.now().Sub(start),
	}}
	c.resume, _ = iter.Pull(func(yield func(struct{}) bool) { // it always runs to its end
		c.yield = yield
		if err := format.Write(c, d, format.Macrocell); err != nil {
			c.World, c.Problem = nil, err.Error()
			return
		}
		c.Population, c.Thumbnail = d.Pattern.Population().String(), thumbnail(d.Pattern)
	})
	s.captures = append(s.captures, c)
	return nil
}

// Write takes the next part of the file.
func (c *capture) Write(part []byte) (int, error) {
	if len(c.World)+len(part) > maxCapture {
		return 0, errTooLargeToKeep
	}
	c.World = append(c.World, part...)
	if !c.now().Before(c.sliceEnd) {
		c.yield(struct{}{})
	}
	return len(part), nil
}

// captureSlice works on the oldest capture, and reports whether any needs another slice.
func (s *Sim) captureSlice() (again bool) {
	start := s.now()
	if len(s.captures) == 0 || s.seeking && start.Sub(s.leg.began) < captureQuiet {
		return false
	}
	c, unfinished := s.captures[0], false
	c.sliceEnd = start.Add(slice)
	if !s.attempt(func() error { _, unfinished = c.resume(); return nil }) {
		c.World, c.Problem = nil, "it could not be written"
	}
	if c.Cost += s.now().Sub(start); !unfinished {
		s.captures = slices.Delete(s.captures, 0, 1)
		s.send(c.Captured)
	}
	return len(s.captures) > 0
}

// thumbnail returns a small picture of cells, as RLE without counts. Where a dot stands for many cells, the denser
// half of a crowded picture is drawn, so that a soup is not a solid block.
func thumbnail(cells engine.Pattern) string {
	box, shift := cells.Bounds(), 0
	if box.Empty() {
		return ""
	}
	for box.Width>>shift > thumbnailWidth || box.Height>>shift > thumbnailHeight {
		shift++
	}
	v := covering(box, shift)
	samples := make([]byte, v.Len())
	cells.Render(v, samples)
	least := max(slices.Sorted(slices.Values(samples))[len(samples)/2], 1)
	var picture strings.Builder
	for row := range slices.Chunk(samples, v.Columns) {
		dots := []byte(strings.Repeat("b", len(row)))
		for x, sample := range row {
			if sample >= least {
				dots[x] = 'o'
			}
		}
		picture.WriteString(strings.TrimRight(string(dots), "b") + "$")
	}
	return strings.TrimSuffix(picture.String(), "$") + "!"
}

func (s *Sim) restore(c protocol.Restore) error {
	var answer protocol.Restored
	d, err := format.Reader{Memory: max(s.memory, engine.DefaultMemoryBudget)}.Read(c.World)
	if err == nil {
		err = s.replace(d.Snapshot)
	}
	if err == nil {
		d.Snapshot = engine.Snapshot{}
		s.about, s.file, s.shown = d, c.File, aboutOf(c.Source, d)
		answer.About = s.shown
	} else {
		answer.Problem = err.Error()
		err = s.begin(c.Fallback)
	}
	answer.Status, answer.Epoch, answer.Edits = s.status(), s.epoch, s.edits
	s.send(answer)
	return err
}
