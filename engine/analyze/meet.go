package analyze

import (
	"math"
	"slices"
)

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
