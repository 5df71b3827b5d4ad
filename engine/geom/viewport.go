package geom

// Viewport is a window on the plane, read as Columns by Rows samples in reading order.
//
// A sample covers a square of 2^Shift cells a side, and Column and Row count in samples too: the first sample starts
// at the cell (Column<<Shift, Row<<Shift). At Shift 0 a sample is a cell's state. Above that it is the share of cells
// that are not dead, from 0 to 255, rounded up so that a lone cell never vanishes.
type Viewport struct {
	Column, Row   int64
	Columns, Rows int
	Shift         int
}

// Len returns the number of samples in v.
func (v Viewport) Len() int { return v.Columns * v.Rows }

// Cells returns the part of the plane that v shows.
func (v Viewport) Cells() Rect {
	shift := min(v.Shift, 61)
	edge := func(sample int64) int64 {
		reach := int64(Limit) >> shift
		return min(max(sample, -reach), reach) << shift
	}
	return between(edge(v.Column), edge(v.Row), edge(v.Column+int64(v.Columns)), edge(v.Row+int64(v.Rows)))
}
