package sim

import (
	"errors"
	"fmt"
	"time"

	"lifeboat/app/internal/wire/protocol"
	"lifeboat/app/internal/worker/jobs"
	"lifeboat/engine"
)

var errLastGeneration = errors.New("generation 10^18 is as far as Lifeboat goes")

// run is the job that moves the world through time. It goes in legs. A seek, which is a GoTo or one of its kin, is one
// long leg; that tells the engine that HashLife is worth investing in. Play takes the short ones that its speed earns.
type run struct {
	now     func() time.Time
	send    func(protocol.Event)
	world   *world
	frames  *frameTiming
	loading func() bool

	playing   bool     // also during a seek
	frozen    bool     // as in protocol.Freeze
	seeker    *request // of the seek under way, or nil
	scrubbing bool     // the last seek was a Scrub, whose undo step is still open
	leg       leg
	speed     speed
	meter     meter
}

// leg is the stretch of a run under way. Its end stays put until it is reached, because HashLife works towards it
// across slices.
type leg struct {
	from, to int64
	began    time.Time
	last     bool // Play pauses at its end
	edited   bool // the world has been edited since it began
}

func newRun(now func() time.Time, send func(protocol.Event), w *world, frames *frameTiming, loading func() bool) *run {
	return &run{now: now, send: send, world: w, frames: frames, loading: loading, speed: newSpeed()}
}

func (r *run) play(c protocol.Play) {
	switch {
	case !c.Playing:
		r.pause()
	case !r.playing:
		r.pause() // to close the undo step of any scrubbing
		r.playing = true
		r.speed.pace.start(r.now())
	}
}

func (r *run) freeze(c protocol.Freeze) {
	if c.Frozen == r.frozen {
		return
	}
	if now := r.now(); c.Frozen {
		r.speed.pace.earn(now)
	} else {
		r.speed.pace.skipTo(now)
		r.leg.began = now // or the wait would count as a slow leap
	}
	r.frozen, r.meter = c.Frozen, meter{}
	r.frames.showNow()
}

func (r *run) step() error {
	r.pause()
	if r.world.Generation() >= engine.MaxGeneration {
		return errLastGeneration
	}
	defer r.pause()
	return r.world.advance(r.world.Generation()+1, time.Time{})
}

func (r *run) setSpeed(c protocol.SetSpeed) error {
	if err := r.speed.set(r.now(), c); err != nil {
		return err
	}
	if !r.seeking() {
		r.leg, r.meter = leg{}, meter{}
	}
	r.frames.showNow()
	return nil
}

func (r *run) setEngine(c protocol.SetEngine) error {
	algorithm, err := engine.ParseAlgorithm(c.Algorithm)
	if err != nil {
		return err
	}
	if c.Memory <= 0 {
		return fmt.Errorf("a memory budget of %d bytes holds nothing", c.Memory)
	}
	r.world.setEngine(algorithm, c.Memory)
	r.frames.showNow()
	return nil
}

// pause stops the run and closes its undo step. A seek under way is cancelled.
func (r *run) pause() {
	r.scrubbing = false
	r.stop(protocol.ErrCancelled)
}

// halt pauses because of an error, which fails the seek under way or else is sent as Halted.
func (r *run) halt(cause error) {
	told := r.seeking()
	r.scrubbing = false
	if r.stop(cause); !told {
		r.send(protocol.Halted{Failure: failureOf(cause)})
	}
}

// stop ends the run, and any seek with the given outcome. The undo step stays open only for more scrubbing.
func (r *run) stop(outcome error) {
	seeker := r.seeker
	r.playing, r.seeker, r.leg, r.meter = false, nil, leg{}, meter{}
	if !r.scrubbing {
		r.world.history.Pause()
	}
	r.frames.showNow()
	if seeker != nil {
		seeker.end(outcome)
	}
}

// worldEdited closes the undo step of any scrubbing. The run goes on.
func (r *run) worldEdited() { r.scrubbing, r.leg.edited = false, true }

// worldReplaced forgets where the run was going. Play goes on in the new world, but a seek does not.
func (r *run) worldReplaced() {
	if r.scrubbing = false; r.seeking() {
		r.pause()
	}
	r.leg, r.meter, r.speed.accelerator = leg{}, meter{}, accelerator{}
}

// describe fills in the run's part of a status.
func (r *run) describe(s *protocol.Status) {
	s.Playing, s.Seeking, s.PerSecond = r.playing, r.seeking(), r.meter.perSecond
	if s.Origin, s.Target = 0, 0; s.Seeking {
		s.Origin, s.Target = r.leg.from, r.leg.to
	}
}

func (r *run) setOff(to int64) { r.leg = leg{from: r.world.Generation(), to: to, began: r.now()} }

func (r *run) midLeg() bool { return r.world.Generation() < r.leg.to }

// busy reports whether the run, or a load that holds it still, leaves no time to spare.
func (r *run) busy() bool { return r.playing && !r.frozen && r.rest() == 0 }

// rest returns how long a run has nothing to do.
func (r *run) rest() time.Duration {
	if r.seeking() || r.midLeg() {
		return 0
	}
	return r.speed.pace.wait(r.now())
}

// Due implements jobs.Job.
func (r *run) Due() (wait time.Duration, wanted bool) {
	if !r.playing || r.frozen || r.loading() {
		return 0, false
	}
	return r.rest(), true
}

// Work implements jobs.Job.
func (r *run) Work() {
	if err := jobs.Catch(r.advance); err != nil {
		r.halt(err)
	}
}

func (r *run) advance() error {
	now := r.now()
	if !r.seeking() && !r.midLeg() {
		if r.world.Generation() == engine.MaxGeneration {
			return errLastGeneration
		}
		generations := r.speed.nextLeg(now)
		if generations == 0 {
			return nil
		}
		if err := r.playOn(generations); err != nil {
			return err
		}
		if r.speed.leaps() {
			r.frames.quietFor(firstQuiet) // show whole leaps, unless they are slow
		}
	}
	r.frames.showSoon()
	if err := r.world.advance(r.leg.to, now.Add(jobs.Slice)); err != nil {
		return err
	}
	r.review()
	return nil
}

// review takes stock after a slice.
func (r *run) review() {
	now, reached := r.now(), r.world.Generation()
	r.meter.record(now, reached)
	took, accelerating := now.Sub(r.leg.began), r.speed.Accelerate && !r.seeking()
	switch {
	case r.midLeg():
		if accelerating && took > stuckLeap {
			r.speed.accelerator.shrink(stuckDrop)
			r.leg = leg{}
		}
	case r.seeking() || r.leg.last || reached == engine.MaxGeneration:
		r.stop(nil)
	default:
		r.frames.quietFor(0)
		if accelerating {
			r.speed.accelerator.landed(reached, took)
		}
	}
}
