package fleet

import (
	"lifeboat/engine/geom"
	"lifeboat/engine/internal/kernel"
)

const longestPeriod = 32

// design is how a shape flies. Its rectangles are measured from the corner of the first phase.
type design struct {
	phases []phase
	shift  geom.Point // in a period
}

type phase struct {
	cells      Shape
	population int64
	bounds     geom.Rect
	orbit      geom.Rect // holds this phase and the rest of a period from it
}

// designOf runs a shape alone. It returns nil unless that soon comes back, moved.
func designOf(first Shape, k *kernel.Kernel) *design {
	d := new(design)
	for cells, corner := first, (geom.Point{}); len(d.phases) < longestPeriod; {
		next, bounds, ok := cells.next(k)
		if !ok {
			return nil
		}
		bounds = moved(bounds, corner, 1)
		cells, corner = next, geom.Point{X: bounds.Left, Y: bounds.Top}
		d.phases = append(d.phases, phase{cells: cells, population: cells.population(), bounds: bounds})
		if cells == first {
			return d.closed(corner)
		}
	}
	return nil
}

// closed finishes a design whose last phase is its first again, at shift. It returns nil if that has not moved.
func (d *design) closed(shift geom.Point) *design {
	if shift == (geom.Point{}) {
		return nil
	}
	period := len(d.phases)
	first := d.phases[period-1]
	first.bounds = moved(first.bounds, shift, -1)
	d.phases, d.shift = append([]phase{first}, d.phases[:period-1]...), shift
	for i := range d.phases {
		for later := i; later < i+period; later++ {
			d.phases[i].orbit = d.phases[i].orbit.Union(moved(d.phases[later%period].bounds, shift, int64(later/period)))
		}
	}
	return d
}

// Ship is a spaceship at one generation.
type Ship struct {
	design *design
	phase  int64
	origin geom.Point // the corner of the first phase of the present period
}

func (s *Ship) period() int64 { return int64(len(s.design.phases)) }

func (s *Ship) fly(generations int64) {
	periods := (s.phase + generations) / s.period()
	s.phase += generations - periods*s.period()
	s.origin.X += periods * s.design.shift.X
	s.origin.Y += periods * s.design.shift.Y
}

// Cells returns the ship's cells, which lie in the corner of its Bounds.
func (s *Ship) Cells() *Shape { return &s.design.phases[s.phase].cells }

// Bounds returns the smallest rectangle that holds the ship.
func (s *Ship) Bounds() geom.Rect { return moved(s.design.phases[s.phase].bounds, s.origin, 1) }

// Population returns the number of the ship's cells.
func (s *Ship) Population() int64 { return s.design.phases[s.phase].population }

// orbit holds the ship's cells and their neighbours for a period.
func (s *Ship) orbit() geom.Rect { return moved(s.design.phases[s.phase].orbit, s.origin, 1).Grow(1) }

// path holds the ship's cells and their neighbours for a flight.
func (s *Ship) path() geom.Rect {
	orbit := s.orbit()
	return orbit.Union(moved(orbit, s.design.shift, Flight/s.period()))
}

// mayMeet reports whether two ships could disturb each other during a flight. Ships in formation keep their distance.
func (s *Ship) mayMeet(other *Ship) bool {
	if s.period() == other.period() && s.design.shift == other.design.shift {
		return !s.orbit().Intersect(other.orbit()).Empty()
	}
	return !s.path().Intersect(other.path()).Empty()
}
