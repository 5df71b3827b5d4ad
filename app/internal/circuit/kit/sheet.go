package kit

import (
	"time"

	"lifeboat/engine"
	"lifeboat/engine/geom"
)

// Sheet is parts in their places.
type Sheet []Placed

// Box returns the rectangle of the plan that holds all the parts.
func (s Sheet) Box() (box geom.Rect) {
	for _, p := range s {
		box = box.Union(p.Box())
	}
	return box
}

// Slid returns the parts, each moved as by Placed.Slid.
func (s Sheet) Slid(h Heading, cells int64) Sheet {
	slid := make(Sheet, len(s))
	for i, p := range s {
		slid[i] = p.Slid(h, cells)
	}
	return slid
}

// warmUp is long enough for the gliders of a splitter to fill the lanes that belong to it.
const warmUp = 6 * Period

// Cells returns generation 0. Every signal is false then, and each source is about to fire.
func (s Sheet) Cells() engine.Pattern {
	var sources, others []geom.Point
	for _, p := range s {
		if p.part.isSource {
			sources = p.cells(sources)
		} else {
			others = p.cells(others)
		}
	}
	w := engine.NewWorld()
	must(w.Load(engine.Snapshot{Pattern: engine.NewPattern(others...)}))
	must(w.Advance(warmUp, time.Time{}))
	return w.Snapshot().Pattern.With(engine.NewPattern(sources...))
}
