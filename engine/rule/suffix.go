package rule

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const topologyLetters = "PTKCS"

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
