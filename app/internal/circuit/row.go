package circuit

import (
	"lifeboat/app/internal/circuit/kit"
	"lifeboat/engine/geom"
)

// A row is a wire and all that lies along it. It is drawn as if it were alone, and then lowered under the rows before it.
type row struct {
	head  kit.Stream // as far as it has been drawn
	edge  int64      // how far right the plan is taken
	parts kit.Sheet
	marks []mark
	spans map[int]geom.Rect // what it takes of each bay that it is in
	bay   int               // the one being drawn
}

// A mark is a switch, a lamp, a label or an outlet, at a place on a stream.
type mark struct {
	kind stepKind // inputStep for a switch, and gateStep for a label
	setting
	at   kit.Stream
	wire int
}

func newRow() *row { return &row{spans: map[int]geom.Rect{}} }

func (r *row) enter(bay int, edge int64) {
	r.bay, r.edge = bay, edge
	if len(r.spans) > 0 {
		r.take(laneBox(r.head.Towards(geom.Point{X: edge})))
	}
}

func (r *row) take(box geom.Rect) {
	r.spans[r.bay] = r.spans[r.bay].Union(box)
	r.edge = max(r.edge, box.Right())
}

// put adds parts where they are.
func (r *row) put(parts ...kit.Placed) {
	r.parts = append(r.parts, parts...)
	r.take(kit.Sheet(parts).Box())
}

// append adds parts to the right of all that the row has, and returns them as they were moved.
func (r *row) append(parts ...kit.Placed) kit.Sheet {
	sheet := kit.Sheet(parts)
	sheet = sheet.Slid(right, (r.edge+clearance-sheet.Box().Left+1)>>1)
	r.put(sheet...)
	return sheet
}

// follow makes the row go on from a part.
func (r *row) follow(p kit.Placed) {
	r.head = p.Out()
	r.take(laneBox(r.head))
}

// How far a mark reaches on the plan, from its place on the stream.
const switchReach, lampReach = 28, 22

// appendMark adds a mark to a stream that heads right, beyond all that the row has.
func (r *row) appendMark(m mark, s kit.Stream, reach int64) {
	m.at = s.Towards(geom.Point{X: r.edge + clearance + reach/2})
	r.marks = append(r.marks, m)
	r.take(laneBox(m.at).Grow(reach))
}

// retime jogs the row, so that it crosses columns again.
func (r *row) retime() { r.follow(r.append(jog(r.head, crossesAfterTaps)...)[1]) }

func (r *row) lower(cells int64) {
	r.parts = r.parts.Slid(down, cells)
	for i := range r.marks {
		r.marks[i].at = r.marks[i].at.Slid(down, cells)
	}
	for bay, span := range r.spans {
		span.Top += 2 * cells
		r.spans[bay] = span
	}
}
