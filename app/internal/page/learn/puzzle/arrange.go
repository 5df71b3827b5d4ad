package puzzle

import (
	"slices"

	"lifeboat/engine/geom"
)

// tap adds a cell or takes it back. With none left to add, the oldest moves.
func (g *Game) tap(at geom.Point) {
	spot := Spot{X: at.X, Y: at.Y}
	if i := slices.Index(g.spots, spot); i >= 0 {
		g.spots = slices.Delete(g.spots, i, i+1)
	} else if g.fixed()[at] == 0 {
		g.spots = append(g.spots, spot)
		g.spots = g.spots[max(len(g.spots)-len(g.kit), 0):]
	}
}

// arrange carries out a verb that moves pieces, and reports whether it was one.
func (g *Game) arrange(verb string, at geom.Point, pointed bool) bool {
	switch {
	case verb == verbPress && pointed:
		g.press(at)
	case verb == verbDrag && pointed:
		g.drag(at)
	case verb == verbNudge && pointed:
		g.move(g.inHand().shifted(at), 0)
	case Action(verb) == Turn:
		g.orient(g.inHand().Orientation.Then(geom.Clockwise), g.reach())
	case Action(verb) == Flip: // about its own lane, so that it faces the same way, and stays lined up if it was
		p, reach := g.inHand(), g.reach()
		if g.linedUp(g.held) {
			reach = g.window.Width
		}
		g.orient(geom.Transpose.Then(p.Orientation), reach)
	case Action(verb) == Other:
		if len(g.spots) < len(g.kit) {
			g.bringOut()
		} else {
			g.held = (g.held + 1) % len(g.kit)
		}
	default:
		return false
	}
	return true
}

// reach is about half a fingertip, in cells.
func (g *Game) reach() int64 { return g.window.Width / 12 }

// bringOut puts the kit's next piece in the middle of the place, and takes it in hand.
func (g *Game) bringOut() {
	at := middle(g.place)
	g.held, g.spots = len(g.spots), append(g.spots, Spot{X: at.X, Y: at.Y})
}

// inHand returns the piece in hand, and brings out the first if there is none.
func (g *Game) inHand() piece {
	if len(g.spots) == 0 {
		g.bringOut()
	}
	return piece{g.kit[g.held], g.spots[g.held]}
}

func (g *Game) press(at geom.Point) {
	nearest := -1
	for i, p := range g.pieces(g.spots) {
		if bounds(p.body()).Grow(g.reach()/2+1).Contains(at) && (nearest < 0 || distance(p.at(), at) < distance(g.spots[nearest].at(), at)) {
			nearest = i
		}
	}
	if nearest >= 0 {
		g.held, g.grip = nearest, minus(g.spots[nearest].at(), at)
		return
	}
	if len(g.spots) < len(g.kit) {
		g.bringOut()
	}
	g.grip = geom.Point{}
	g.drag(at)
}

func (g *Game) drag(to geom.Point) {
	to = plus(to, g.grip)
	g.move(Spot{to.X, to.Y, g.inHand().Orientation}, g.reach())
}

// orient turns the piece in hand. It may click onto a lane, but never back onto the hint's spot.
func (g *Game) orient(o geom.Orientation, reach int64) {
	p := g.inHand()
	p.Orientation = o
	g.spots[g.held] = g.snapped(p, reach)
}

// move puts the piece in hand at a spot, or at one within reach that the hint or a lane suggests.
func (g *Game) move(to Spot, reach int64) {
	if shown := g.solution[g.held]; g.help == spotHint && distance(shown.at(), to.at()) <= reach {
		g.spots[g.held] = shown
	} else {
		g.spots[g.held] = g.snapped(piece{g.kit[g.held], to}, reach)
	}
}

// snapped keeps the piece in hand inside the place, and lines it up with a lane that is within reach.
func (g *Game) snapped(p piece, reach int64) Spot {
	p.Spot = p.within(g.place)
	entry := p.entry()
	if reach > 0 { // a large piece takes gliders in well off its middle
		reach += bounds(p.cells()).Width / 8
	}
	for _, l := range g.lanesBesides(g.held) {
		gap := l.gap(entry)
		if !l.approaches(entry) || abs(gap) > 2*reach {
			continue
		}
		for _, across := range []int64{gap / 2, gap, 0} { // straight onto the lane, unless the place's edge is in the way
			onto := piece{p.kind, p.shifted(geom.Point{X: across, Y: (across - gap) * l.heading.X * l.heading.Y})}
			if onto.within(g.place) == onto.Spot {
				return onto.Spot
			}
		}
	}
	return p.Spot
}

// lanesBesides returns the lanes that leave the scenery, and every placed piece but one.
func (g *Game) lanesBesides(except int) (lanes []lane) {
	for i, p := range append(g.pieces(g.spots), g.scenery...) {
		if p.out.exists() && (i != except || i >= len(g.spots)) {
			lanes = append(lanes, p.exit())
		}
	}
	return lanes
}

// linedUp reports whether a lane leads into a placed piece.
func (g *Game) linedUp(i int) bool {
	entry := piece{g.kit[i], g.spots[i]}.entry()
	return slices.ContainsFunc(g.lanesBesides(i), func(l lane) bool { return l.feeds(entry) })
}
