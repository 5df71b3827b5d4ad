package run

import (
	"strconv"

	"lifeboat/app/internal/page/settings"
	"lifeboat/app/internal/page/task"
	"lifeboat/app/internal/wire/protocol"
)

// MaxLeap is the longest leap on offer, as a power of two.
const MaxLeap = 50

// Pace is a Speed, and the two ways of going beyond it. Those last only for the visit.
type Pace struct {
	Speed        settings.Speed
	Stride       int64 // above 1, the Speed is made up of steps of so many generations
	Leap         int   // above 0, each frame takes 2^Leap generations
	Accelerating bool
}

// Notch returns the place of p on the speed slider.
func (p Pace) Notch() int {
	if p.Accelerating || p.Leap > 0 || p.Speed == settings.FullSpeed {
		return settings.TopNotch
	}
	notch := 0 // a script's speed may lie between two
	for notch < settings.TopNotch-1 && settings.SpeedAt(notch) < p.Speed {
		notch++
	}
	return notch
}

// String returns p as the page shows it.
func (p Pace) String() string {
	switch {
	case p.Accelerating:
		return "Accelerating"
	case p.Leap > 0:
		return "2^" + strconv.Itoa(p.Leap) + "/frame"
	}
	return p.Speed.String()
}

// Command returns the command that gives a worker this pace.
func (p Pace) Command() protocol.SetSpeed {
	return protocol.SetSpeed{PerSecond: int64(p.Speed) / max(p.Stride, 1), Stride: p.Stride, Leap: p.Leap, Accelerate: p.Accelerating}
}

// Pace returns how fast the world runs when it does.
func (r *Run) Pace() Pace { return r.pace }

// setPace changes the pace and, to play, starts the run.
func (r *Run) setPace(t *task.Task, pace Pace, play bool) error {
	r.pace = pace
	request := r.needs.World.Send(t, pace.Command())
	if play {
		r.SetPlaying(t, true)
	}
	_, err := request.Wait(t)
	return err
}

// SetSpeed changes the speed and keeps it for later visits, unless it is full speed, which is for the moment.
func (r *Run) SetSpeed(t *task.Task, speed settings.Speed) error {
	if speed != settings.FullSpeed {
		r.needs.Settings.Speed, r.scripted.pace = speed, Pace{}
	}
	return r.setPace(t, Pace{Speed: speed}, false)
}

// BorrowSpeed is SetSpeed for the moment: nothing is stored, and UsualSpeed ends it.
func (r *Run) BorrowSpeed(t *task.Task, speed settings.Speed) error {
	return r.setPace(t, Pace{Speed: speed}, false)
}

// UsualSpeed goes back to the speed of the world's script, or else of the settings.
func (r *Run) UsualSpeed(t *task.Task) error { return r.setPace(t, r.usualPace(), false) }

func (r *Run) setNotch(t *task.Task, notch int) error { return r.SetSpeed(t, settings.SpeedAt(notch)) }

func (r *Run) setLeap(t *task.Task, leap int) error {
	return r.setPace(t, Pace{Speed: r.pace.Speed, Stride: r.pace.Stride, Leap: leap}, false)
}

func (r *Run) toggleAccelerating(t *task.Task) error {
	pace := r.pace
	pace.Accelerating = !pace.Accelerating
	return r.setPace(t, pace, pace.Accelerating)
}

// shiftSpeed moves along the slider or, while leaping, doubles or halves the leap.
func (r *Run) shiftSpeed(t *task.Task, notches int) error {
	switch {
	case r.pace.Accelerating && notches > 0:
		return nil
	case r.pace.Accelerating:
		return r.toggleAccelerating(t)
	case r.pace.Leap > 0:
		return r.setLeap(t, min(r.pace.Leap+notches, MaxLeap))
	}
	return r.setNotch(t, r.pace.Notch()+notches)
}

func (r *Run) toggleFullSpeed(t *task.Task) error {
	if r.needs.World.Playing && r.pace.Notch() == settings.TopNotch {
		return r.UsualSpeed(t)
	}
	return r.setPace(t, Pace{Speed: settings.FullSpeed}, true)
}
