package kit

import (
	"slices"

	"lifeboat/engine"
	"lifeboat/engine/geom"
)

// Switch is a place on a lane for an eater. It is on when the eater is away, so that the stream passes. It has no
// state but its cells.
type Switch struct {
	Name    string
	At      geom.Point // as in Stream
	Heading Heading
}

// Eater returns the cells that turn the switch off.
func (s Switch) Eater() []geom.Point { return End(Stream{Heading: s.Heading, At: s.At}).cells(nil) }

// Area returns the cells that the eater and the glider that it is eating may take.
func (s Switch) Area() (area geom.Rect) {
	for _, cell := range s.Eater() {
		area = area.Union(spot(cell))
	}
	return area.Grow(3)
}

// On reports whether the switch is on, given what tells a cell's state.
func (s Switch) On(state func(geom.Point) uint8) bool {
	// The eater's tail stays as it is while it eats. A glider that passes never has all of those cells.
	p, tail := End(Stream{Heading: s.Heading, At: s.At}), []geom.Point{{X: 2, Y: 1}, {X: 2, Y: 2}, {X: 2, Y: 3}, {X: 3, Y: 3}}
	return slices.ContainsFunc(tail, func(own geom.Point) bool { return state(p.cell(own)) == 0 })
}

// Set returns the cells with the switch on or off. Any generation will do: a glider that is in the way goes too, whole.
func (s Switch) Set(cells engine.Pattern, on bool) engine.Pattern {
	if on == s.On(cells.State) {
		return cells
	}
	const gliderSide = 3
	// Gliders are far apart, so a border through empty cells is soon found.
	area := s.Area()
	for grown := 0; grown < 2*gliderSide && !cells.Crop(area.Grow(1)).Equal(cells.Crop(area)); grown++ {
		area = area.Grow(1)
	}
	if cells = cells.Without(cells.Crop(area)); on {
		return cells
	}
	return cells.With(engine.NewPattern(s.Eater()...))
}

// Lamp is a square on a lane, wide enough to hold part of a glider for as long as the stream is true.
type Lamp struct {
	Name string
	Area geom.Rect
}

// lampSide exceeds the distance from one glider of a stream to the next.
const lampSide = Period/4 + 2

// LampAt returns a lamp whose middle is the stream's glider.
func LampAt(name string, s Stream) Lamp { return Lamp{name, spot(s.At).Grow(lampSide / 2)} }

// Lit reports whether any cell under the lamp is alive.
func (l Lamp) Lit(cells engine.Pattern) bool { return !cells.Crop(l.Area).Empty() }

// Collisions returns some of the cells at which a row cancels a column. They are known by the eater that ends the row,
// just beyond the lane of a source that lies above.
func (s Sheet) Collisions() (cells []geom.Point) {
	const most, beyond = 32, 12 // beyond is on the plan
	columns := map[int64]Stream{}
	for _, p := range s {
		if p.part == source && p.Out().Heading == SouthWest {
			columns[p.Out().Plan().X] = p.Out()
		}
	}
	for _, p := range s {
		if row := p.In(); p.part == eater && row.Heading == SouthEast {
			for _, x := range []int64{row.Plan().X - beyond, row.Plan().X - beyond - 1} {
				if column, found := columns[x]; found && column.Plan().Y < row.Plan().Y && Cancel(row, column) {
					cells = append(cells, row.Towards(column.Plan()).At)
				}
			}
		}
	}
	spread := make([]geom.Point, min(len(cells), most))
	for i := range spread {
		spread[i] = cells[i*len(cells)/len(spread)]
	}
	return spread
}
