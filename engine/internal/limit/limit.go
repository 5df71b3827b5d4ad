package limit

import (
	"errors"

	"lifeboat/engine/geom"
)

// The reasons that a run cannot go on.
var (
	ErrMemory = errors.New("the pattern does not fit in the memory budget")
	ErrRange  = errors.New("the pattern has reached the edge of the plane, 2^61 cells from the centre")
)

// HasRoom reports whether cells within the given bounds stay on the plane however they grow in one generation.
func HasRoom(cells geom.Rect) bool { return cells.Empty() || geom.Everywhere().Covers(cells.Grow(1)) }
