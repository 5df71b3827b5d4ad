package sim

import (
	"fmt"
	"slices"
	"time"

	"lifeboat/app/internal/shared/explain"
	"lifeboat/app/internal/wire/protocol"
	"lifeboat/app/internal/worker/jobs"
)

// maxViewportSide, in samples, is beyond any screen.
const maxViewportSide = 1 << 14

// board is the job that sends frames.
type board struct {
	world    *world
	run      *run
	timing   *frameTiming
	reporter *reporter
	census   *census
	loading  func() bool

	view    *protocol.Watch // the last, or nil before the first
	allowed bool            // there has been a Watch since the last frame
	samples []byte
}

func (b *board) watch(w protocol.Watch) {
	v := w.Viewport
	if min(v.Columns, v.Rows, v.Shift) < 0 || max(v.Columns, v.Rows) > maxViewportSide {
		b.run.halt(fmt.Errorf("a view of %d by %d samples at scale 2^%d cannot be drawn", v.Columns, v.Rows, v.Shift))
		return
	}
	if b.view == nil || w != *b.view {
		b.timing.showSoon()
		b.timing.quietFor(0)
	}
	b.view, b.allowed = &w, true
}

// Due implements jobs.Job. While the very first world loads, there is no old one to show.
func (b *board) Due() (wait time.Duration, wanted bool) {
	if !b.allowed || b.loading() && b.world.history.Version().World == 0 {
		return 0, false
	}
	return b.timing.due(b.run.busy())
}

// Work sends a frame. One that panics counts as shown, so it is not tried again until something changes.
func (b *board) Work() {
	b.timing.spend(func() {
		if err := jobs.Catch(func() error { b.sendFrame(); return nil }); err != nil {
			b.run.halt(err)
		}
	})
	if b.run.seeking() {
		b.timing.quietFor(laterQuiet)
	}
}

func (b *board) sendFrame() {
	v := b.view.Viewport
	b.samples = slices.Grow(b.samples[:0], v.Len())[:v.Len()]
	b.world.Render(v, b.samples)
	b.reporter.send(protocol.Frame{
		Viewport:  v,
		Samples:   b.samples,
		Graph:     b.world.history.Graph(),
		Counted:   explain.Survey(b.world, b.view.Counted),
		Asked:     explain.Survey(b.world, b.view.Asked),
		Outlined:  b.census.outlines(b.world, b.view.CensusRow),
		CensusRow: b.view.CensusRow,
		Status:    b.reporter.status(),
	})
	b.allowed = false
}
