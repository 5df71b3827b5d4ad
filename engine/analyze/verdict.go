package analyze

import "lifeboat/engine/geom"

// Kind is the sort of thing that a pattern is.
type Kind string

// The kinds.
const (
	StillLife  Kind = "still life"
	Oscillator Kind = "oscillator"
	Spaceship  Kind = "spaceship"
	Gun        Kind = "gun"
	Settles    Kind = "settles"
	Dies       Kind = "dies"
	Unknown    Kind = "unknown"
)

// Object is something that repeats: after Period generations it is the same again, moved by DX and DY.
type Object struct {
	Apgcode        string // "" under a Generations rule, or if it needs the grid's edges
	Period, DX, DY int64
}

// Kind returns StillLife, Oscillator or Spaceship.
func (o Object) Kind() Kind {
	switch {
	case o.DX != 0 || o.DY != 0:
		return Spaceship
	case o.Period > 1:
		return Oscillator
	}
	return StillLife
}

// Sighting is an object in its place.
type Sighting struct {
	Object
	Cells      []geom.Point // at Generation
	Generation int64
	Area       geom.Rect // that it covers in the period from then on
}

// AreaAt returns the cells that the object covers around a generation, supposing that nothing disturbs it.
func (s Sighting) AreaAt(generation int64) geom.Rect {
	periods, _ := divide(generation-s.Generation, s.Period)
	s.Area.Left, s.Area.Top = s.Area.Left+periods*s.DX, s.Area.Top+periods*s.DY
	return s.Area
}

// Tally is all the objects of one sort, whatever their phase and orientation. There is at least one.
type Tally []Sighting

// Verdict is what became of a pattern.
type Verdict struct {
	Kind Kind
	// Object describes the whole of a still life, an oscillator or a spaceship. A gun has only its Period.
	Object
	// SettlesAt is the first generation from which there are only still lifes, oscillators and ships that never meet
	// again, or nothing at all. It is 0 for Gun and Unknown.
	SettlesAt int64
	// Census is what is left, or what a gun emits in a period, the most numerous first.
	Census []Tally
	// Watched is the number of generations that it took to tell, or to give up.
	Watched int64
}

// divide rounds down, so that the remainder is never negative.
func divide(a, n int64) (quotient, remainder int64) {
	if quotient, remainder = a/n, a%n; remainder < 0 {
		return quotient - 1, remainder + n
	}
	return quotient, remainder
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// lcm stops growing at a period too long to matter.
func lcm(a, b int64) int64 {
	const longest = 1 << 40
	if a /= gcd(a, b); a > longest/b {
		return longest
	}
	return a * b
}
