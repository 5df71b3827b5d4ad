package sim

import (
	"errors"
	"fmt"
	"time"

	"lifeboat/app/internal/protocol"
	"lifeboat/engine"
)

// slice is how long the worker steps before it looks at its messages again.
const slice = 10 * time.Millisecond

var errLastGeneration = errors.New("generation 10^18 is as far as Lifeboat goes")

func (s *Sim) play(c protocol.Play) error {
	if !c.Playing {
		s.stop()
	} else if !s.playing {
		s.playing = true
		s.pace.start(s.now())
	}
	return nil
}

func (s *Sim) pause() { s.playing, s.seeking, s.target = false, false, 0 }

// stop pauses and lets the page know at once.
func (s *Sim) stop() {
	s.pause()
	s.frames.stale, s.frames.urgent = true, true
}

func (s *Sim) step() error {
	s.stop()
	if s.world.Generation() >= engine.MaxGeneration {
		return errLastGeneration
	}
	return s.world.Advance(s.world.Generation()+1, time.Time{})
}

func (s *Sim) goTo(c protocol.GoTo) error {
	switch current := s.world.Generation(); {
	case c.Generation < current:
		return fmt.Errorf("generation %d has already passed: the world is at generation %d and only runs forwards", c.Generation, current)
	case c.Generation > engine.MaxGeneration:
		return errLastGeneration
	}
	s.playing, s.seeking, s.target = true, true, c.Generation
	return nil
}

func (s *Sim) setSpeed(c protocol.SetSpeed) error {
	if c.PerSecond < 0 {
		return fmt.Errorf("a speed cannot be negative, as %d is", c.PerSecond)
	}
	s.pace.change(s.now(), c.PerSecond)
	return nil
}

// runSlice advances the run for at most a slice, and reports whether it has more to do right away.
func (s *Sim) runSlice() (behind bool, err error) {
	now, from := s.now(), s.world.Generation()
	paced := !s.seeking && s.pace.perSecond > 0
	target := int64(engine.MaxGeneration)
	switch {
	case s.seeking:
		target = s.target
	case from == target:
		return false, errLastGeneration
	case paced:
		target = min(target, from+s.pace.owed(now))
	}
	if target > from {
		s.frames.stale = true
		if err := s.world.Advance(target, now.Add(slice)); err != nil {
			return false, err
		}
	}
	reached := s.world.Generation()
	if paced {
		s.pace.spend(reached - from)
	}
	if s.seeking && reached == target {
		s.stop()
	}
	return reached < target, nil
}
