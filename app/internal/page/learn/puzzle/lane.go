package puzzle

import (
	"sync"

	"lifeboat/engine/geom"
)

var (
	downRight = geom.Point{X: 1, Y: 1}
	upRight   = geom.Point{X: 1, Y: -1}
)

// lane is the line that gliders fly along. It runs between the middles of cells, so its point is in half cells.
// The zero lane is none.
type lane struct{ at, heading geom.Point }

func through(x, y int64, heading geom.Point) lane { return lane{geom.Point{X: x, Y: y}, heading} }

func (l lane) exists() bool { return l.heading != geom.Point{} }

func (l lane) placed(s Spot) lane {
	return lane{plus(turned(l.at, s.Orientation), times(s.at(), 2)), turned(l.heading, s.Orientation)}
}

// gap returns how many cells to the right a parallel lane must move to lie on l.
func (l lane) gap(other lane) int64 {
	d := minus(l.at, other.at)
	return (d.X - d.Y*l.heading.X*l.heading.Y) / 2
}

// approaches reports whether l heads the same way as an entry, from behind it.
func (l lane) approaches(entry lane) bool {
	d := minus(entry.at, l.at)
	return l.exists() && l.heading == entry.heading && d.X*l.heading.X+d.Y*l.heading.Y > 0
}

func (l lane) feeds(entry lane) bool { return l.approaches(entry) && l.gap(entry) == 0 }

// crosses reports whether l leads through a circle. A gap across is longer than the true distance by the root of 2.
func (l lane) crosses(centre geom.Point, radius int64) bool {
	centred := lane{times(centre, 2), l.heading}
	gap := l.gap(centred)
	return l.approaches(centred) && gap*gap < 2*radius*radius
}

func (l lane) direction() string {
	way := "up"
	if l.heading.Y > 0 {
		way = "down"
	}
	if l.heading.X > 0 {
		return way + " and right"
	}
	return way + " and left"
}

// surroundings returns the 5 by 5 cells about a point, one bit each.
func surroundings(c cells, at geom.Point) (bits uint32) {
	for i := range int64(25) {
		bits = bits<<1 | uint32(c[geom.Point{X: at.X + i%5 - 2, Y: at.Y + i/5 - 2}])
	}
	return bits
}

// gliderHeadings knows the surroundings of the middle of every lone glider.
var gliderHeadings = sync.OnceValue(func() map[uint32]geom.Point {
	headings := map[uint32]geom.Point{}
	for _, phase := range []cells{glider.cells(), laterGlider.cells()} {
		for o := range geom.Orientations {
			headings[surroundings(moved(phase, o, geom.Point{}), geom.Point{})] = turned(downRight, o)
		}
	}
	return headings
})

// anyGlider reports whether a lone glider has its middle where it is wanted, and a heading that is accepted there.
func anyGlider(c cells, wanted func(at geom.Point) bool, accept func(at, heading geom.Point) bool) bool {
	for p := range c {
		for dx := int64(-1); dx <= 1; dx++ { // some cell of a glider is in its middle row
			if at := (geom.Point{X: p.X + dx, Y: p.Y}); wanted(at) {
				if heading, found := gliderHeadings()[surroundings(c, at)]; found && accept(at, heading) {
					return true
				}
			}
		}
	}
	return false
}
