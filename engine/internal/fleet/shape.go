package fleet

import (
	"math/bits"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/kernel"
)

// shapeSide is the greatest width and height of a Shape. A heavyweight spaceship takes 7 by 5.
const shapeSide = 12

// Shape is a few cells, pushed into the top-left corner. A row's lowest bit is its leftmost cell.
type Shape [shapeSide]uint16

// Window is the rows of a square of cells, top first.
type Window [kernel.Side]uint32

// Middle is the row and the column of the cell in the middle of a Window.
const Middle = kernel.Side / 2

// Cluster drops all but the cells that are linked to the middle one, each within two cells of the next.
func (w *Window) Cluster() {
	var linked Window
	linked[Middle] = 1 << Middle
	for grown := true; grown; {
		grown = false
		for y := 2; y < len(w)-2; y++ {
			near := linked[y-2] | linked[y-1] | linked[y] | linked[y+1] | linked[y+2]
			if row := (near | near<<1 | near<<2 | near>>1 | near>>2) & w[y]; row != linked[y] {
				linked[y], grown = row, true
			}
		}
	}
	*w = linked
}

// Shape returns the window's cells and their bounds. It fails if there are none, or they are too far apart.
func (w *Window) Shape() (cells Shape, bounds geom.Rect, ok bool) {
	var columns, rows uint32
	for y, row := range w {
		columns, rows = columns|row, rows|min(row, 1)<<y
	}
	left, top := bits.TrailingZeros32(columns), bits.TrailingZeros32(rows)
	width, height := bits.Len32(columns)-left, bits.Len32(rows)-top
	if rows == 0 || width > shapeSide || height > shapeSide {
		return cells, bounds, false
	}
	for y := range height {
		cells[y] = uint16(w[top+y] >> left)
	}
	return cells, geom.Rect{Left: int64(left), Top: int64(top), Width: int64(width), Height: int64(height)}, true
}

// next returns what the shape becomes when it is alone, and the bounds of that from the shape's corner.
func (s *Shape) next(k *kernel.Kernel) (cells Shape, bounds geom.Rect, ok bool) {
	const margin = (kernel.Side - shapeSide) / 2
	var b kernel.Bitmap
	for y, row := range s {
		*b.Row(margin + y) = uint32(row) << margin
	}
	k.Evolve(&b, 1)
	var w Window
	for y := range w {
		w[y] = *b.Row(y)
	}
	cells, bounds, ok = w.Shape()
	return cells, moved(bounds, geom.Point{X: -margin, Y: -margin}, 1), ok
}

func (s *Shape) population() (n int64) {
	for _, row := range s {
		n += int64(bits.OnesCount16(row))
	}
	return n
}

func moved(r geom.Rect, by geom.Point, times int64) geom.Rect {
	r.Left, r.Top = r.Left+times*by.X, r.Top+times*by.Y
	return r
}
