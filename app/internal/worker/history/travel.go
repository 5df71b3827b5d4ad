package history

import (
	"fmt"
	"time"

	"lifeboat/app/internal/wire/protocol"
)

const (
	// Checkpoints and the graph each take at most this share of a run's time, as its inverse.
	choreSpacing = 40
	// replayTime is about how long a rewind may have to run from the nearest checkpoint.
	replayTime = 250 * time.Millisecond
	// lastStretch is how far before its target a long rewind leaves a checkpoint, for the steps back that often follow.
	lastStretch = 64

	// A short run of a small world would be over before the graph saw anything of it, so it is taken in strides.
	shortRun, smallWorld = 1 << 13, 1 << 12
)

// chore is work that is done on the side of a run, spaced by what it costs.
type chore struct{ cost, earned time.Duration }

func (c *chore) doIfEarned(now func() time.Time, least time.Duration, work func()) {
	if c.earned >= max(least, choreSpacing*c.cost) {
		start := now()
		work()
		c.cost, c.earned = now().Sub(start), 0
	}
}

// Span returns the first generation that can be gone back to, and the furthest that the run has reached.
func (h *History[Note]) Span() (start, end int64) {
	if len(h.timeline.edits) == 0 {
		return 0, 0
	}
	return h.timeline.edits[0].Generation, h.timeline.end
}

// Graph returns protocol.GraphColumns heights across the Span.
func (h *History[Note]) Graph() []byte { return h.timeline.graph.heights(h.Span()) }

// Pause ends the run's undo step: the next move in time gets one of its own.
func (h *History[Note]) Pause() {
	if last := len(h.undo) - 1; h.runOnTop && last >= 0 && h.undo[last].travel && h.undo[last].Generation == h.world.Generation() {
		h.undo = h.undo[:last] // the run got nowhere
	}
	h.moving, h.runOnTop = false, false
}

// RunOn makes the run that follows part of the last change, until Pause, so that one Undo takes back both.
func (h *History[Note]) RunOn() { h.moving, h.runOnTop = true, false }

// Approach moves the world as near to a generation, and not past it, as it can get without stepping.
func (h *History[Note]) Approach(target int64) error {
	h.ensureTimeline()
	present := h.world.Generation()
	if start, _ := h.Span(); target < start {
		return fmt.Errorf("this run goes back only as far as generation %d", start)
	}
	if target != present {
		if !h.moving {
			h.pushTravel()
			h.dropForgotten()
		}
		h.changed()
	}
	edit, nearest := latest(h.timeline.edits, target), h.nearest(target)
	if target >= present && edit.Generation <= present && nearest.Generation <= present+lastStretch {
		return nil
	}
	h.replaying = target < h.timeline.end
	return h.world.Load(nearest.Snapshot)
}

func (h *History[Note]) nearest(generation int64) *moment {
	edit, checkpoint := latest(h.timeline.edits, generation), latest(h.checkpoints.moments, generation)
	if checkpoint != nil && checkpoint.Generation > edit.Generation {
		return checkpoint
	}
	return edit.moment
}

// Advance moves towards a generation, earlier or later, until it is there or the deadline passes.
func (h *History[Note]) Advance(target int64, deadline time.Time) error {
	if err := h.Approach(target); err != nil {
		return err
	}
	for h.world.Generation() < target {
		stop, start := h.nextStop(target), h.now()
		err := h.world.Advance(stop, deadline)
		h.passed(h.now().Sub(start), target)
		if err != nil || h.world.Generation() < stop || !deadline.IsZero() && !h.now().Before(deadline) {
			return err
		}
	}
	return nil
}

func (h *History[Note]) nextStop(target int64) int64 {
	present, g := h.world.Generation(), h.timeline.graph
	switch start, end := h.Span(); {
	case h.replaying && target-present > lastStretch:
		return target - lastStretch
	case target > end && target-start <= shortRun && len(g) > 0 && g[len(g)-1].population < smallWorld:
		return min(present+1+(target-start)/protocol.GraphColumns, target)
	}
	return target
}

// passed does the chores after some stepping.
func (h *History[Note]) passed(took time.Duration, target int64) {
	present := h.world.Generation()
	h.timeline.end = max(h.timeline.end, present)
	checkpoint := func() { h.checkpoints.add(h.world.Snapshot(), h.nearest(present)) }
	h.checkpointing.earned += took
	h.checkpointing.doIfEarned(h.now, replayTime, checkpoint)
	if h.replaying && present >= target-lastStretch {
		h.replaying = false
		checkpoint()
	}
	read := func() { h.timeline.graph = h.timeline.graph.with(present, h.world.Population()) }
	h.graphing.earned += took
	switch g := h.timeline.graph; {
	case !g.wants(present):
	case present == target || len(g) > 0 && g[len(g)-1].population < smallWorld: // a frame will count it anyway, or it is cheap
		read()
	default:
		h.graphing.doIfEarned(h.now, 0, read)
	}
}
