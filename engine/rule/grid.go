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
	Plane Topology = iota // everything past an edge is dead
	Torus                 // opposite edges meet
)

const (
	topologyLetters = "PT"
	maxSide         = 2_000_000_000 // Golly's limit
)

// Grid is the extent of a world and the way its edges are joined. The zero Grid is the infinite plane.
type Grid struct {
	topology      Topology
	width, height int64
}

// NewGrid returns a grid of the given size. A side of 0 is unbounded.
func NewGrid(t Topology, width, height int64) (Grid, error) {
	switch {
	case int(t) >= len(topologyLetters):
		return Grid{}, errors.New("unknown topology")
	case min(width, height) < 0 || max(width, height) > maxSide:
		return Grid{}, errors.New("a side must be from 0 to 2,000,000,000")
	case width == 0 && height == 0:
		return Grid{}, nil
	}
	return Grid{t, width, height}, nil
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
	topology := strings.IndexByte(topologyLetters, text[0])
	widthText, heightText, oblong := strings.Cut(text[1:], ",")
	if !oblong {
		heightText = widthText
	}
	width, widthErr := strconv.ParseUint(strings.TrimSpace(widthText), 10, 63)
	height, heightErr := strconv.ParseUint(strings.TrimSpace(heightText), 10, 63)
	if topology < 0 || widthErr != nil || heightErr != nil {
		return Grid{}, errors.New("not a grid that Lifeboat knows; write one like T30,20 or P30,20")
	}
	return NewGrid(Topology(topology), int64(width), int64(height))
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

// String returns the text that ParseGrid reads.
func (g Grid) String() string {
	if g.Infinite() {
		return ""
	}
	return fmt.Sprintf("%c%d,%d", topologyLetters[g.topology], g.width, g.height)
}
