package saves

import (
	"time"

	"lifeboat/app/internal/page/messages"
	"lifeboat/app/internal/page/saves/store"
	"lifeboat/app/internal/page/task"
	"lifeboat/app/internal/wire/protocol"
)

const (
	// settleTime gathers the changes of a pan or a zoom into one save. An edit does not wait for it.
	settleTime = 100 * time.Millisecond
	// captureRest is how long a world that could not be captured is left alone.
	captureRest = 30 * time.Second
	// A change of view alone rewrites a world that is small, or so old that another tab may have pruned it.
	smallWorld, oldWorld = 256 << 10, time.Hour
)

// autosave is how the page's worlds stand with their stored copies.
type autosave struct {
	on    bool    // the worker has a world that is the user's
	board *slot   // of that world
	slots []*slot // of it and of the earlier ones that the page has kept, the oldest first

	latest   store.Record // the last capture of the board, with the view last written
	latestOf *slot
	latestAt moment

	capturing, writing, keeping int        // how many of each are under way
	keeps                       task.Queue // of the worlds that have left the board

	pacer       store.Pacer
	seeking     time.Time // since when
	seekingFrom protocol.Version
	nextCapture time.Time // after a failed capture, none is made before this
	alarm       time.Time // when timer is set for
	timer       task.Timer

	trouble    Trouble // the present failure, which has been told
	retrying   bool    // retryTimer is set
	retryGap   time.Duration
	retryTimer task.Timer

	noted  string // the last key that was read or written
	closed bool   // the page is closing, and has handed noted over
}

func (s *Saves) present() moment {
	status := s.needs.World.Status()
	return moment{status.Version.WithLabels(status.Labels), status.Generation}
}

func (s *Saves) mayAutosave() bool { return s.autosave.on && s.needs.Board.Ready }

// worldUnsaved counts any run, because a hidden tab gets no frames.
func (s *Saves) worldUnsaved() bool {
	return s.needs.World.Playing || s.present() != s.autosave.board.captured
}

func (s *Saves) editUnsaved() bool { return s.present().version != s.autosave.board.captured.version }

// latestCurrent reports whether latest is what the last capture of the board gave.
func (a *autosave) latestCurrent() bool {
	return a.latestOf == a.board && a.latestAt == a.board.captured
}

func (s *Saves) viewUnsaved() bool {
	a := &s.autosave
	return a.latestCurrent() && (a.latest.View != s.view() || a.latest.Running != s.needs.World.Running())
}

// Review sets a timer if anything is unsaved.
func (s *Saves) Review() {
	a, now := &s.autosave, s.needs.Loop.Now()
	if !s.needs.World.Seeking {
		a.seeking = time.Time{}
	} else if a.seeking.IsZero() {
		a.seeking, a.seekingFrom = now, s.present().version
	}
	if !s.mayAutosave() || a.capturing+a.writing > 0 || !s.worldUnsaved() && !s.viewUnsaved() {
		return
	}
	wait := max(s.nextAutosave().Sub(now), 0)
	if !s.editUnsaved() {
		wait = max(wait, settleTime)
	}
	if !a.alarm.IsZero() && !now.Add(wait).Before(a.alarm) {
		return
	}
	a.alarm = now.Add(wait)
	s.needs.Loop.After(&a.timer, wait, func() {
		if a.alarm = (time.Time{}); a.capturing == 0 && !s.needs.Loop.Now().Before(s.nextAutosave()) {
			s.saveNow()
		}
	})
}

func (s *Saves) nextAutosave() time.Time {
	a := &s.autosave
	activity := store.Activity{Edited: s.editUnsaved(), Running: s.needs.World.Playing}
	if s.present().version == a.seekingFrom { // an edit made on the way does not wait
		activity.SeekingSince = a.seeking
	}
	next := a.pacer.Next(activity)
	if a.nextCapture.After(next) {
		return a.nextCapture
	}
	return next
}

// saveNow starts to store whatever is unsaved.
func (s *Saves) saveNow() {
	switch {
	case !s.mayAutosave():
	case s.worldUnsaved():
		s.needs.Loop.Go(s.saveWorld)
	case s.viewUnsaved():
		s.needs.Loop.Go(s.saveView)
	}
}

func (s *Saves) saveWorld(t *task.Task) {
	a := &s.autosave
	sl, asked := a.board, s.present()
	a.capturing++
	r, c, err := s.finishCapture(t, s.startCapture(s.needs.World.Send(nil, protocol.Capture{})))
	a.capturing--
	start := s.needs.Loop.Now()
	if err != nil {
		if messages.Worth(err) && sl == a.board {
			sl.captured, sl.unwritten, sl.failure, a.nextCapture = asked, nil, err, start.Add(captureRest)
			s.reportAutosave()
		}
		return
	}
	if sl = a.slotOf(c.Version); sl == nil { // the world may have been replaced, before the capture or since
		return
	}
	sl.captured, sl.edited = moment{c.Version, c.Generation}, sl.holdsWork(c.Version)
	if r.Edited = sl.edited; sl == a.board {
		r.View, r.Running = s.view(), s.needs.World.Running()
		a.latest, a.latestOf, a.latestAt = r, sl, sl.captured
	}
	s.needs.Loop.Go(func(t *task.Task) { s.put(t, sl, r) })
	end := s.needs.Loop.Now() // the page's share of the cost is handing the bytes over, not waiting for the disk
	a.pacer.Saved(end, c.Cost+end.Sub(start))
}

func (s *Saves) saveView(t *task.Task) {
	a, now := &s.autosave, s.needs.Loop.Now()
	a.pacer.Saved(now, 0)
	a.latest.View, a.latest.Running, a.latest.Saved, a.latest.Edited = s.view(), s.needs.World.Running(), s.saveTime(), a.board.edited
	r := a.latest
	if len(r.World) > smallWorld && a.board.unwritten == nil && now.Sub(a.board.written) <= oldWorld {
		r.World = nil
	}
	s.put(t, a.board, r)
}
