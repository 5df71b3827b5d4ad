package sim

import (
	"time"

	"lifeboat/app/internal/wire/protocol"
)

// memoryGap is the least time between two reports of the worker's memory.
const memoryGap = 500 * time.Millisecond

// memoryGauge is the job that tells the page whenever the worker's memory has changed.
type memoryGauge struct {
	now     func() time.Time
	send    func(protocol.Event)
	measure func() int64

	told int64
	next time.Time
}

// ReportMemory has the page told of the bytes that measure returns, which is called in every round and must be cheap.
// Memory that is taken between rounds is noticed in the next, or else by calling reportNow.
func (s *Sim) ReportMemory(measure func() (bytes int64)) (reportNow func()) {
	gauge := &memoryGauge{now: s.inbox.now, send: s.inbox.reporter.send, measure: measure}
	s.queue.Add(rankBoard, gauge)
	return gauge.Work
}

// Due implements jobs.Job.
func (g *memoryGauge) Due() (wait time.Duration, wanted bool) {
	if g.measure() == g.told {
		return 0, false
	}
	return g.next.Sub(g.now()), true
}

// Work implements jobs.Job.
func (g *memoryGauge) Work() {
	g.told, g.next = g.measure(), g.now().Add(memoryGap)
	g.send(protocol.MemoryHeld{Bytes: g.told})
}
