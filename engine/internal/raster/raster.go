package raster

import (
	"math"
	"math/bits"

	"lifeboat/engine/geom"
)

// Canvas is a viewport's samples, being added up.
type Canvas struct {
	view    geom.Viewport
	cells   geom.Rect
	samples []byte
	perCell float64 // what one cell adds to a sample
}

// New returns a canvas that writes to samples, which it clears.
func New(view geom.Viewport, samples []byte) *Canvas {
	samples = samples[:view.Len()]
	clear(samples)
	return &Canvas{view, view.Cells(), samples, math.Ldexp(math.MaxUint8, -2*view.Shift)}
}

// Shift returns the level of the square that one sample covers.
func (c *Canvas) Shift() int { return c.view.Shift }

// ShowsStates reports whether a sample is one cell's state rather than a density.
func (c *Canvas) ShowsStates() bool { return c.view.Shift == 0 }

// Shows reports whether any of the square of the given level at (x, y) is in view.
func (c *Canvas) Shows(x, y int64, level int) bool {
	side := int64(1) << level
	return x < c.cells.Right() && y < c.cells.Bottom() && x+side > c.cells.Left && y+side > c.cells.Top
}

// AddCount adds cells to the density of the sample that covers (x, y), which must be in view.
// Each call rounds up, so a sample's cells should be added at once.
func (c *Canvas) AddCount(x, y int64, cells float64) {
	sample := &c.samples[(y>>c.view.Shift-c.view.Row)*int64(c.view.Columns)+x>>c.view.Shift-c.view.Column]
	*sample = uint8(min(int(*sample)+int(math.Ceil(cells*c.perCell)), math.MaxUint8))
}

// AddRows adds a square bitmap, larger than a sample, with its corner at (x, y). A row's lowest bit is its leftmost cell.
// Where samples are states, each cell adds weight.
func (c *Canvas) AddRows(x, y int64, rows []uint32, weight uint8) {
	shift, side := uint(c.view.Shift), int64(len(rows))
	left, right := max(c.cells.Left-x, 0), min(c.cells.Right()-x, side)
	top, bottom := max(c.cells.Top-y, 0), min(c.cells.Bottom()-y, side)
	if left >= right {
		return
	}
	inView := uint32(uint64(1)<<right - uint64(1)<<left)
	for row := top; row < bottom; row += 1 << shift {
		first := ((y+row)>>shift-c.view.Row)*int64(c.view.Columns) + x>>shift - c.view.Column
		if shift > 0 {
			c.addDensities(first, rows[row:row+1<<shift], inView)
			continue
		}
		for cells := rows[row] & inView; cells != 0; cells &= cells - 1 {
			c.samples[first+int64(bits.TrailingZeros32(cells))] += weight
		}
	}
}

// addDensities writes one line of samples, the first at the given index, from the rows that it covers.
func (c *Canvas) addDensities(first int64, rows []uint32, inView uint32) {
	shift := uint(c.view.Shift)
	var columns uint32
	for _, row := range rows {
		columns |= row
	}
	for columns &= inView; columns != 0; {
		sample := bits.TrailingZeros32(columns) >> shift
		mask := uint32(1<<len(rows)-1) << (sample << shift)
		count := 0
		for _, row := range rows {
			count += bits.OnesCount32(row & mask)
		}
		c.samples[first+int64(sample)] = uint8((count*math.MaxUint8-1)>>(2*shift) + 1)
		columns &^= mask
	}
}

// SampleAt returns the first cell of the sample that covers p.
func (c *Canvas) SampleAt(p geom.Point) geom.Point {
	shift := min(c.view.Shift, 61)
	return geom.Point{X: p.X >> shift << shift, Y: p.Y >> shift << shift}
}
