package control

import (
	"fmt"
	"math/rand/v2"

	"lifeboat/app/internal/gesture"
	"lifeboat/app/internal/protocol"
	"lifeboat/patterns"
)

func (p *Page) clear() { p.stopWith(protocol.Clear{}) }

func (p *Page) randomize() {
	p.host.Send(protocol.Randomize{Percent: p.state.Settings.Density, View: p.board.camera.View(0), Seed: rand.Uint64()})
}

func (p *Page) setDensity(arg string) error {
	percent, err := wholeNumber(arg, "the density", MinDensity, MaxDensity)
	if err == nil {
		p.state.Settings.Density = percent
	}
	return err
}

func (p *Page) addPattern(name string) error {
	if p.state.Tool == gesture.Place {
		p.Leave()
		return p.placePattern(name)
	}
	entry, err := findPattern(name)
	if err != nil || p.refuseIfTooLarge(entry) {
		return err
	}
	p.solved("")
	if p.state.Compact && entry.Blurb == "" { // it is from the library, in the menu that covers the board
		p.host.ShowDialog(NoDialog)
	} else if p.state.Compact { // with no hover, this is when to explain it
		p.notify(entry.Name + ": " + entry.Blurb)
	}
	p.host.Send(protocol.Add{Name: entry.Name, Text: entry.RLE, View: p.board.camera.View(toolbarMargin), Seed: rand.Uint64()})
	return nil
}

func findPattern(name string) (patterns.Entry, error) {
	entry, found := patterns.Find(name)
	if !found {
		return entry, fmt.Errorf("there is no pattern called %q", name)
	}
	return entry, nil
}
