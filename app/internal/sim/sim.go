package sim

import (
	"fmt"
	"math/big"
	"time"

	"lifeboat/app/internal/history"
	"lifeboat/app/internal/protocol"
	"lifeboat/engine"
	"lifeboat/engine/analyze"
	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

// world is engine.World. Tests wrap it to make its work take time on their clock.
type world interface {
	Load(engine.Snapshot) error
	Snapshot() engine.Snapshot
	Advance(target int64, deadline time.Time) error
	Render(v geom.Viewport, samples []byte)
	Generation() int64
	Population() *big.Int
	Bounds() geom.Rect
	Rule() rule.Rule
	Grid() rule.Grid
	SetAlgorithm(engine.Algorithm)
	Running() engine.Algorithm
	SetMemoryBudget(bytes int64)
}

// Sim is a world and the state of its run.
type Sim struct {
	now  func() time.Time
	send func(protocol.Event)

	world world
	epoch int64
	origin
	history *history.History[origin]
	edits   int64 // rises with every edit, replacement, undo and redo, but not with stepping

	algorithm engine.Algorithm // as asked for
	memory    int64

	playing     bool // also while seeking
	seeking     bool
	scrubbing   bool // the last command that moved in time was a Scrub
	leg         leg
	speed       protocol.SetSpeed
	pace        pace
	accelerator accelerator
	meter       meter

	clipboard engine.Snapshot
	held      engine.Pattern // for a Drop

	load    *load              // nil unless a file is being read
	waiting []protocol.Command // for it to end

	analysis *analysis // nil unless one is under way
	census   census
	spotter  analyze.Spotter

	animation *animation // nil unless a GIF is being made

	captures []*capture

	stroke stroke
	frames frames
}

// New returns a paused, empty, infinite world. Events go to send, which must be done with a frame's samples when it
// returns.
func New(now func() time.Time, send func(protocol.Event)) *Sim {
	s := &Sim{
		now: now, send: send, memory: engine.DefaultMemoryBudget,
		speed: protocol.SetSpeed{PerSecond: defaultSpeed}, pace: pace{perSecond: defaultSpeed},
	}
	s.drive(engine.NewWorld())
	return s
}

// Do carries out a command, or answers Failed. Call Work afterwards.
func (s *Sim) Do(command protocol.Command) {
	switch c := command.(type) {
	case protocol.Watch:
		s.attempt(func() error { return s.frames.watch(c) })
	case protocol.CancelOpen:
		s.endLoad()
	default:
		s.waiting = append(s.waiting, command)
	}
	s.catchUp()
}

func (s *Sim) carryOut(command protocol.Command) error {
	switch c := command.(type) {
	case protocol.Draw:
		defer s.stroke.add(c)
		if len(c.Cells) > 0 && c.Stroke != s.stroke.gesture {
			return s.applyStroke()
		}
		return nil
	case protocol.Capture, protocol.Analyze, protocol.CancelAnalyze, protocol.Spot: // which change nothing
	case protocol.Open: // a frame of the old world would only hold up the new
	case protocol.GoTo, protocol.Scrub: // whose frame can wait: most end within a moment
		s.frames.stale = true
	default:
		s.frames.stale, s.frames.urgent = true, true
	}
	if err := s.applyStroke(); err != nil {
		return err
	}
	defer func() { s.world.SetAlgorithm(s.usableAlgorithm()) }()
	return s.dispatch(command)
}

func (s *Sim) dispatch(command protocol.Command) error {
	switch c := command.(type) {
	case protocol.Begin:
		return s.begin(c)
	case protocol.Play:
		return s.play(c)
	case protocol.Step:
		return s.step()
	case protocol.GoTo:
		return s.goTo(c)
	case protocol.Back:
		return s.back()
	case protocol.Reset:
		return s.reset()
	case protocol.Scrub:
		return s.scrub(c)
	case protocol.Undo:
		return s.retrace(s.history.Undo)
	case protocol.Redo:
		return s.retrace(s.history.Redo)
	case protocol.SetSpeed:
		return s.setSpeed(c)
	case protocol.SetEngine:
		return s.setEngine(c)
	case protocol.Clear:
		return s.clear()
	case protocol.Randomize:
		return s.randomize(c)
	case protocol.Add:
		return s.add(c)
	case protocol.Move:
		return s.move(c)
	case protocol.Fill:
		return s.fill(c)
	case protocol.Crop:
		return s.crop(c)
	case protocol.Copy:
		return s.copyArea(c)
	case protocol.Peek:
		return s.peek(c)
	case protocol.Hold:
		return s.holdText(c)
	case protocol.Paste:
		return s.paste()
	case protocol.Drop:
		return s.drop(c)
	case protocol.SetRule:
		return s.setRule(c)
	case protocol.SetGrid:
		return s.setGrid(c)
	case protocol.Open:
		return s.open(c)
	case protocol.Analyze:
		return s.analyze(c)
	case protocol.CancelAnalyze:
		s.endAnalysis()
		return nil
	case protocol.Locate:
		s.census.row, s.census.sent = c.Row, nil
		return nil
	case protocol.Spot:
		s.spot(c)
		return nil
	case protocol.Share:
		return s.share()
	case protocol.Animate:
		return s.animate(c)
	case protocol.CancelAnimate:
		s.endAnimation()
		return nil
	case protocol.Capture:
		return s.capture()
	case protocol.Restore:
		return s.restore(c)
	case protocol.Save:
		return s.save(c)
	}
	return fmt.Errorf("the simulation does not know the command %T", command)
}

// Work does one slice of work. If again is true it wants another after wait; if not, only after the next command.
func (s *Sim) Work() (wait time.Duration, again bool) {
	if s.analysis != nil {
		s.attempt(s.analysisSlice)
		defer func() { wait, again = 0, true }()
	}
	if s.animation != nil {
		if !s.attempt(s.animateSlice) {
			s.endAnimation()
		}
		defer func() { wait, again = 0, true }()
	}
	if s.load != nil {
		s.attempt(s.loadSlice)
		s.catchUp()
	}
	s.attempt(s.applyStroke)
	if s.playing && s.load == nil && !s.attempt(s.runSlice) {
		s.stop()
	}
	busy := s.playing && s.rest() == 0
	if s.frames.due(s.now(), busy) && !s.attempt(s.sendFrame) {
		s.pause()
	}
	if s.captureSlice() {
		return 0, true
	}
	if s.load != nil || !s.playing {
		return 0, s.load != nil
	}
	return s.rest(), true
}

// attempt runs job, tells the user of its error or panic, and reports whether there was none.
func (s *Sim) attempt(job func() error) (ok bool) {
	defer func() {
		if cause := recover(); cause != nil {
			s.send(protocol.Failed{Message: fmt.Sprint("Lifeboat ran into a fault of its own: ", cause)})
		}
	}()
	if err := job(); err != nil {
		s.send(protocol.Failed{Message: err.Error()})
		return false
	}
	return true
}

func (s *Sim) status() protocol.Status {
	status := protocol.Status{
		Generation: s.world.Generation(),
		Population: s.world.Population().String(),
		Bounds:     s.world.Bounds(),
		Rule:       s.world.Rule().String(),
		States:     s.world.Rule().States(),
		Grid:       s.world.Grid().String(),
		Playing:    s.playing,
		Seeking:    s.seeking,
		Stepper:    s.world.Running().String(),
		PerSecond:  s.meter.perSecond,
		Kernel:     engine.Kernel(),
	}
	status.Start, status.End = s.history.Span()
	status.CanUndo, status.CanRedo = s.history.CanUndo(), s.history.CanRedo()
	if s.seeking {
		status.Origin, status.Target = s.leg.from, s.leg.to
	}
	return status
}
