package puzzle

import (
	"maps"
	"sync"

	"lifeboat/engine/geom"
)

// kind is a sort of piece. In orientation 0 it lies about the origin, and any glider that it takes in heads down and
// to the right.
type kind struct {
	name    string
	cells   func() cells
	in, out lane // of the gliders that it takes in and sends out, if it does
	lasting bool // it mends itself after each glider
}

const halfTurn = geom.FlipLeftRight | geom.FlipUpDown

var (
	cell    = &kind{name: "cell", cells: func() cells { return cells{{}: 1} }}
	block   = &kind{name: "block", cells: fromLibrary("block", 0)}
	beehive = &kind{name: "beehive", cells: fromLibrary("beehive", 0)}
	blinker = &kind{name: "blinker", cells: fromLibrary("blinker", 0)}
	pond    = &kind{name: "pond", cells: fromLibrary("pond", 0)}
	glider  = &kind{name: "glider", cells: fromLibrary("glider", halfTurn), out: through(0, 1, downRight)}
	gun     = &kind{name: "glider gun", cells: fromLibrary("Gosper glider gun", 0), out: through(4, 5, downRight)}
	eater   = &kind{name: "eater", cells: fromLibrary("eater1", 0), in: through(-5, -6, downRight), lasting: true}
	boat    = &kind{name: "boat", cells: fromLibrary("boat", geom.FlipLeftRight), in: through(-7, -10, downRight), out: through(-7, -10, upRight)}

	// The reflector is Mike Playle's Snark, the top one of the library's four. It is still, so timing does not matter
	// to it, as long as gliders come at least 43 generations apart.
	reflector = &kind{
		name: "reflector", cells: fromLibrary("Snark", halfTurn, rect(20, 0, 19, 13), rect(23, 19, 4, 4)),
		in: through(8, -1, downRight), out: through(8, -1, upRight), lasting: true,
	}

	// Turns and flips keep a glider to even generations. Some crashes need the other glider to be in an odd one.
	laterGlider = &kind{name: "glider", cells: func() cells { return centred(next(glider.cells())) }, out: through(1, 0, downRight)}

	trio = convoy("line of three gliders", 3, 5)
	// A stream starts far beyond the window, and is longer than any run.
	stream = convoy("stream of gliders", 12, 15)
)

// convoy returns the kind that is a glider and its followers, each gap cells behind the last.
func convoy(name string, count, gap int64) *kind {
	out := glider.out
	out.at = plus(out.at, times(downRight, -2*gap*(count-1)))
	return &kind{name: name, out: out, cells: sync.OnceValue(func() cells {
		all := cells{}
		for i := range count {
			maps.Copy(all, moved(glider.cells(), 0, times(downRight, -gap*i)))
		}
		return all
	})}
}

// turns reports whether the kind has a direction.
func (k *kind) turns() bool { return k.in.exists() || k.out.exists() }

// Spot is where a piece has its middle, and which way round it is.
type Spot struct {
	X           int64            `json:"x"`
	Y           int64            `json:"y"`
	Orientation geom.Orientation `json:"orientation,omitempty"`
}

func (s Spot) at() geom.Point { return geom.Point{X: s.X, Y: s.Y} }

func (s Spot) shifted(by geom.Point) Spot { return Spot{s.X + by.X, s.Y + by.Y, s.Orientation} }

// piece is a kind at a spot.
type piece struct {
	*kind
	Spot
}

func (k *kind) put(x, y int64, o geom.Orientation) piece { return piece{k, Spot{x, y, o}} }

func (p piece) body() cells { return moved(p.cells(), p.Orientation, p.at()) }

func (p piece) entry() lane { return p.in.placed(p.Spot) }

func (p piece) exit() lane { return p.out.placed(p.Spot) }

// within returns the nearest spot at which the whole piece lies in r.
func (p piece) within(r geom.Rect) Spot {
	b := bounds(p.body())
	return p.shifted(geom.Point{
		X: max(r.Left-b.Left, 0) + min(r.Right()-b.Right(), 0),
		Y: max(r.Top-b.Top, 0) + min(r.Bottom()-b.Bottom(), 0),
	})
}

func bodies(pieces []piece) cells {
	all := cells{}
	for _, p := range pieces {
		maps.Copy(all, p.body())
	}
	return all
}
