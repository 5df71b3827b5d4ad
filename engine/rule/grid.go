package rule

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lifeboat/engine/geom"
)

// Topology says how a grid's edges are joined.
type Topology uint8

// The topologies.
const (
	Plane        Topology = iota // everything past an edge is dead
	Torus                        // opposite edges meet
	Klein                        // so they do here, but one pair is reversed
	CrossSurface                 // both pairs are reversed
	Sphere                       // the top meets the left, and the bottom meets the right
)

const (
	topologyLetters = "PTKCS"
	maxSide         = 2_000_000_000 // Golly's limit
)

// Grid is the extent of a world and the way its edges are joined. The zero Grid is the infinite plane.
type Grid struct {
	topology            Topology
	width, height       int64
	topAndBottom, sides join
}

// NewGrid returns a grid of the given size, with no shift. On a Plane or a Torus, a side of 0 is unbounded.
// A Klein bottle has its sides reversed.
func NewGrid(t Topology, width, height int64) (Grid, error) {
	switch {
	case t > Sphere:
		return Grid{}, errors.New("unknown topology")
	case min(width, height) < 0 || max(width, height) > maxSide:
		return Grid{}, errors.New("a side must be from 0 to 2,000,000,000")
	case t > Torus && min(width, height) == 0:
		return Grid{}, errors.New("only a plane or a torus can have an unbounded side")
	case t == Sphere && width != height:
		return Grid{}, errors.New("a sphere must be square")
	case width == 0 && height == 0:
		return Grid{}, nil
	}
	return Grid{t, width, height, join{twisted: t == CrossSurface}, join{twisted: t == CrossSurface || t == Klein}}, nil
}

// ParseGrid reads a rule's suffix without its colon, such as T30,20. The empty text is the infinite plane.
func ParseGrid(text string) (Grid, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return Grid{}, nil
	}
	g, err := parseGrid(strings.ToUpper(text))
	if err != nil {
		return Grid{}, fmt.Errorf("grid %s: %w", text, err)
	}
	return g, nil
}

func parseGrid(text string) (Grid, error) {
	text = strings.Join(strings.Fields(text), "")
	topology := strings.IndexByte(topologyLetters, text[0])
	widthText, heightText, oblong := strings.Cut(text[1:], ",")
	width, topAndBottom, widthOK := parseSide(widthText)
	height, sides, heightOK := parseSide(heightText)
	if !oblong {
		height, heightOK = width, true
	}
	if topology < 0 || !widthOK || !heightOK {
		return Grid{}, errors.New("not a grid that Lifeboat knows; write one like T30,20 or P30,20")
	}
	g, err := NewGrid(Topology(topology), width, height)
	if err != nil {
		return Grid{}, err
	}
	return g.joined(topAndBottom, sides)
}

// parseSide reads a length, then perhaps a * for a twist, then perhaps a signed shift.
func parseSide(text string) (length int64, j join, ok bool) {
	rest := strings.TrimLeft(text, digits)
	length, err := strconv.ParseInt(text[:len(text)-len(rest)], 10, 64)
	if rest, j.twisted = strings.CutPrefix(rest, "*"); err == nil && strings.IndexAny(rest, "+-") == 0 {
		j.shift, err = strconv.ParseInt(rest, 10, 32)
		rest = ""
	}
	return length, j, err == nil && rest == ""
}

// joined returns g with the twist and shift that its suffix asks for.
func (g Grid) joined(topAndBottom, sides join) (Grid, error) {
	shifted := topAndBottom.shift != 0 || sides.shift != 0
	switch {
	case (topAndBottom.twisted || sides.twisted) && g.topology != Klein, topAndBottom.twisted && sides.twisted:
		return Grid{}, errors.New("a * marks the one reversed pair of edges of a Klein bottle")
	case topAndBottom.shift != 0 && sides.shift != 0:
		return Grid{}, errors.New("only one pair of edges can be shifted")
	case shifted && (g.topology != Torus && g.topology != Klein || min(g.width, g.height) == 0):
		return Grid{}, errors.New("only a Klein bottle, or a torus with both sides bounded, can be shifted")
	case g.topology == Klein:
		sides.twisted = !topAndBottom.twisted
		if !topAndBottom.fitsKlein(g.width) || !sides.fitsKlein(g.height) {
			return Grid{}, errors.New("a Klein bottle can be shifted only along its reversed edge, and only if that is of even length")
		}
		g.topAndBottom, g.sides = topAndBottom, sides
	case shifted:
		g.topAndBottom.shift, g.sides.shift = topAndBottom.shift%g.width, sides.shift%g.height
	}
	return g, nil
}

// fitsKlein also makes any shift 1, as Golly does.
func (j *join) fitsKlein(length int64) bool {
	if j.shift == 0 {
		return true
	}
	j.shift = 1
	return j.twisted && length%2 == 0
}

// Topology returns the way the edges are joined.
func (g Grid) Topology() Topology { return g.topology }

// Size returns the sides, with 0 for an unbounded one.
func (g Grid) Size() (width, height int64) { return g.width, g.height }

// Infinite reports whether the grid has no edges.
func (g Grid) Infinite() bool { return g == Grid{} }

// Bounds returns the cells that exist. They are centred on the origin.
func (g Grid) Bounds() geom.Rect {
	r := geom.Everywhere()
	if g.width > 0 {
		r.Left, r.Width = -(g.width / 2), g.width
	}
	if g.height > 0 {
		r.Top, r.Height = -(g.height / 2), g.height
	}
	return r
}

// Check returns an error if g has edges and area reaches past one.
func (g Grid) Check(area geom.Rect) error {
	if g.Infinite() || g.Bounds().Covers(area) {
		return nil
	}
	return fmt.Errorf("the cells do not fit the %d by %d grid", g.width, g.height)
}

// String returns the text that ParseGrid reads.
func (g Grid) String() string {
	if g.Infinite() {
		return ""
	}
	if g.topology == Sphere {
		return fmt.Sprintf("S%d", g.width)
	}
	side := func(length int64, j join) string {
		text := strconv.FormatInt(length, 10)
		if j.twisted && g.topology == Klein {
			text += "*"
		}
		if j.shift != 0 {
			text += fmt.Sprintf("%+d", j.shift)
		}
		return text
	}
	return string(topologyLetters[g.topology]) + side(g.width, g.topAndBottom) + "," + side(g.height, g.sides)
}

// Name returns the kind of grid in words, such as "tube" or "Klein bottle".
func (g Grid) Name() string {
	switch {
	case g.Infinite():
		return "infinite plane"
	case min(g.width, g.height) == 0:
		return [...]string{Plane: "strip", Torus: "tube"}[g.topology]
	}
	name := [...]string{"walled plane", "torus", "Klein bottle", "cross-surface", "sphere"}[g.topology]
	if g.topAndBottom.shift != 0 || g.sides.shift != 0 {
		name += " with a shift"
	}
	return name
}
