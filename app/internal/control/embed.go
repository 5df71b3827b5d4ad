package control

import (
	"lifeboat/app/internal/gesture"
	"lifeboat/app/internal/share"
)

// playerKeys are the commands whose keys an embedded player takes. The others stay with the page around it.
var playerKeys = []Name{Play, Step, ZoomIn, ZoomOut, Fit}

// embedding is what an embedded player remembers.
type embedding struct {
	autoplay  bool
	offScreen bool
	resume    bool // play on coming back into sight
}

// embed makes the page a player, if the visit's link asks for one.
func (p *Page) embed(v Visit) {
	if full, embedded := share.Embedded(v.Link); embedded {
		p.state.Embedded, p.state.Tool, p.state.Sharing.Link = true, gesture.Pan, v.Address+full
		p.embedding.autoplay = !v.ReducedMotion
	}
}

// autoplay starts a player's world once it has opened, or once it can be seen.
func (p *Page) autoplay() {
	if e := &p.embedding; e.autoplay {
		e.resume = true
		p.setPlaying(!e.offScreen)
	}
}

// SetOnScreen tells an embedded player whether any of it can be seen. It rests while none can.
func (p *Page) SetOnScreen(visible bool) {
	defer p.publish()
	e := &p.embedding
	if visible != e.offScreen {
		return
	}
	if e.offScreen = !visible; e.offScreen {
		e.resume = p.state.Playing
	}
	p.setPlaying(visible && e.resume)
}
