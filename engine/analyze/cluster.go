package analyze

import (
	"cmp"
	"math"
	"slices"

	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

// influence is the furthest that two cells can be apart and still share a neighbour.
const influence = 2

// clusters groups cells by the connected parts of an envelope, the places that they visit over some generations.
// On a plain torus, a cluster that straddles an edge is put together on one side of it.
func clusters(cells, envelope shape, reach int64, g rule.Grid) []shape {
	wrap := func(p geom.Point) geom.Point { return p }
	width, height := g.Size()
	if plain, _ := rule.NewGrid(rule.Torus, width, height); g == plain && !g.Infinite() {
		wrap = func(p geom.Point) geom.Point {
			b := g.Bounds()
			_, x := divide(p.X-b.Left, b.Width)
			_, y := divide(p.Y-b.Top, b.Height)
			return geom.Point{X: b.Left + x, Y: b.Top + y}
		}
	}
	type visit struct {
		cluster   int // from 1
		unwrapped geom.Point
	}
	visits := make(map[geom.Point]visit, len(envelope))
	for _, c := range envelope {
		visits[c.Point] = visit{}
	}
	for i, c := range envelope {
		if visits[c.Point].cluster != 0 {
			continue
		}
		visits[c.Point] = visit{i + 1, c.Point}
		for stack := []geom.Point{c.Point}; len(stack) > 0; {
			from := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for p := range around(from, reach) {
				if v, ok := visits[wrap(p)]; ok && v.cluster == 0 {
					visits[wrap(p)], stack = visit{i + 1, p}, append(stack, p)
				}
			}
		}
	}
	found := groups(cells, func(c cell) int { return visits[c.Point].cluster })
	for _, s := range found {
		for i := range s {
			s[i].Point = visits[s[i].Point].unwrapped
		}
		s.sorted()
	}
	return found
}

// mayMeet reports whether any two of the clusters might come within each other's influence. It errs towards yes, which
// only puts off a verdict until a ship has flown by.
func mayMeet(all []placed) bool {
	for _, ship := range all {
		if ship.Kind() == Spaceship && slices.ContainsFunc(all, ship.closesOn) {
			return true
		}
	}
	return false
}

func (p placed) closesOn(q placed) bool {
	// Over their common period, p moves by so much relative to q.
	dx, dy := float64(p.DX*q.Period-q.DX*p.Period), float64(p.DY*q.Period-q.DY*p.Period)
	if dx == 0 && dy == 0 {
		return false
	}
	a, b := p.covers().Grow(influence), q.covers()
	from, until := 0.0, math.Inf(1)
	for _, axis := range [...]struct{ speed, first, last float64 }{
		{dx, float64(b.Left - a.Right()), float64(b.Right() - a.Left)},
		{dy, float64(b.Top - a.Bottom()), float64(b.Bottom() - a.Top)},
	} {
		if axis.speed != 0 {
			from = max(from, min(axis.first/axis.speed, axis.last/axis.speed))
			until = min(until, max(axis.first/axis.speed, axis.last/axis.speed))
		} else if axis.first >= 0 || axis.last <= 0 {
			return false
		}
	}
	return from < until
}

func (p placed) sighting(generation int64) Sighting {
	s := Sighting{Object: p.Object, Cells: p.at(generation).points(), Generation: generation}
	for later := range p.Period {
		s.Area = s.Area.Union(p.at(generation + later).bounds())
	}
	return s
}

// census counts the objects in some clusters, as they stand at a generation.
func (l *lab) census(all []placed, generation int64) (census []Tally) {
	places := map[string]int{}
	for _, cluster := range all {
		for _, part := range l.split(cluster) {
			i, seen := places[part.sort]
			if !seen {
				i, places[part.sort], census = len(census), len(census), append(census, nil)
			}
			census[i] = append(census[i], part.sighting(generation))
		}
	}
	slices.SortStableFunc(census, func(a, b Tally) int {
		return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a[0].Apgcode, b[0].Apgcode))
	})
	return census
}
