package control

import (
	"lifeboat/app/internal/protocol"
	"lifeboat/engine"
)

func (p *Page) setPlaying(playing bool) {
	p.state.Playing, p.state.Seeking = playing, p.state.Seeking && playing
	p.assume(protocol.Play{Playing: playing})
}

func (p *Page) togglePlaying() { p.setPlaying(!p.state.Playing) }

// stopWith sends a command that also stops the run.
func (p *Page) stopWith(c protocol.Command) {
	p.state.Playing, p.state.Seeking = false, false
	p.assume(c)
}

func (p *Page) step() { p.stopWith(protocol.Step{}) }

func (p *Page) setSpeed(s Speed) {
	p.state.Speed = s
	p.host.Send(protocol.SetSpeed{PerSecond: int64(s)})
}

// setNotch changes the speed and keeps it for later visits, unless it is full speed, which is for the moment.
func (p *Page) setNotch(notch int) {
	p.setSpeed(speeds[notch])
	if p.state.Speed != Unlimited {
		p.state.Settings.Speed = p.state.Speed
	}
}

func (p *Page) chooseSpeed(arg string) error {
	notch, err := wholeNumber(arg, "the speed", 0, TopNotch)
	if err == nil {
		p.setNotch(notch)
	}
	return err
}

func shiftSpeed(notches int) action {
	return plain(func(p *Page) { p.setNotch(min(max(p.state.Speed.Notch()+notches, 0), TopNotch)) })
}

func (p *Page) toggleFullSpeed() {
	if p.state.Playing && p.state.Speed == Unlimited {
		p.setSpeed(p.state.Settings.Speed)
		return
	}
	p.setSpeed(Unlimited)
	p.setPlaying(true)
}

func (p *Page) askGoTo() {
	if p.state.Compact {
		p.host.ShowDialog(MenuDialog)
	}
	p.host.FocusField(GoTo)
}

func (p *Page) goTo(text string) error {
	target, err := engine.ParseGenerations(text)
	if err != nil {
		return err
	}
	p.solved("")
	p.state.Playing, p.state.Seeking, p.state.Target = true, true, target
	p.assume(protocol.GoTo{Generation: target})
	p.host.ShowDialog(NoDialog)
	p.host.FocusBoard()
	return nil
}
