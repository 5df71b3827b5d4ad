package fleet

import (
	"iter"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/kernel"
)

const (
	// Flight is the number of generations for which a Review holds.
	Flight = 128
	// Square is the side of the squares in which Review asks about other cells.
	Square = 128

	mostShapes = 1 << 12 // remembered at once
)

// Fleet is the ships that are carried, and what is known of shapes under one rule.
type Fleet struct {
	kernel  *kernel.Kernel
	designs map[Shape]*design // nil for a shape that is no ship
	ships   []Ship
	behind  int64 // the generations that ships have yet to fly
}

// New returns an empty fleet for a two-state rule without B0.
func New(k *kernel.Kernel) *Fleet { return &Fleet{kernel: k, designs: map[Shape]*design{}} }

// Identify returns the ship that has the given cells and bounds, if they are one.
func (f *Fleet) Identify(cells Shape, bounds geom.Rect) (s Ship, ok bool) {
	d, known := f.designs[cells]
	if !known {
		if len(f.designs) == mostShapes {
			clear(f.designs)
		}
		d = designOf(cells, f.kernel)
		f.designs[cells] = d
	}
	return Ship{design: d, origin: geom.Point{X: bounds.Left, Y: bounds.Top}}, d != nil
}

// Fly moves the ships on. They may go as far as Flight from the last Review.
func (f *Fleet) Fly(generations int64) { f.behind += generations }

// Len returns the number of ships that are carried.
func (f *Fleet) Len() int { return len(f.ships) }

// Ships returns the ships that are carried. The result lasts until the next Review.
func (f *Fleet) Ships() []Ship {
	if f.behind > 0 {
		for i := range f.ships {
			f.ships[i].fly(f.behind)
		}
	}
	f.behind = 0
	return f.ships
}

// Disband returns the ships and carries them no more.
func (f *Fleet) Disband() []Ship {
	ships := f.Ships()
	f.ships = nil
	return ships
}

// Review decides which ships to carry for the next flight, out of those carried so far and those sighted in the stepper.
// Occupied reports whether the square with a given corner has any other cell, and crowd holds all that do. The
// caller must take the cells of lifted ships out of the stepper, and put those of landed ones back.
func (f *Fleet) Review(sighted []Ship, crowd geom.Rect, occupied func(corner geom.Point) bool) (lifted, landed []Ship) {
	carried := len(f.Ships())
	f.ships = append(f.ships, sighted...)
	all := f.ships
	blocked := meetingPlaces(all, carried)
	f.ships = all[:0]
	for i, s := range all {
		reach := s.path().Grow(Flight + 1)
		free := geom.Everywhere().Covers(reach)
		if len(blocked) > 0 {
			free = free && !anySquare(reach, func(corner geom.Point) bool { return blocked[corner] })
		}
		free = free && !anySquare(reach.Intersect(crowd), occupied)
		switch {
		case free && i >= carried:
			lifted = append(lifted, s)
			fallthrough
		case free:
			f.ships = append(f.ships, s)
		case i < carried:
			landed = append(landed, s)
		}
	}
	return lifted, landed
}

// squaresOf yields the corner of each square that holds some of r.
func squaresOf(r geom.Rect) iter.Seq[geom.Point] {
	return func(yield func(geom.Point) bool) {
		for y := r.Top &^ (Square - 1); y < r.Bottom(); y += Square {
			for x := r.Left &^ (Square - 1); x < r.Right(); x += Square {
				if !yield(geom.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func anySquare(r geom.Rect, test func(corner geom.Point) bool) bool {
	for corner := range squaresOf(r) {
		if test(corner) {
			return true
		}
	}
	return false
}
