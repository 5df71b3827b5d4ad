package geom

// Limit bounds the plane: every cell has coordinates from -Limit to Limit-1.
const Limit = 1 << 61

// Point is the position of a cell.
type Point struct{ X, Y int64 }

// Rect is a rectangle of cells. The zero Rect is empty.
type Rect struct{ Left, Top, Width, Height int64 }

// Everywhere returns the rectangle that holds every cell of the plane.
func Everywhere() Rect { return Rect{-Limit, -Limit, 2 * Limit, 2 * Limit} }

// Right returns the first column to the right of r.
func (r Rect) Right() int64 { return r.Left + r.Width }

// Bottom returns the first row below r.
func (r Rect) Bottom() int64 { return r.Top + r.Height }

// Empty reports whether r holds no cell.
func (r Rect) Empty() bool { return r.Width <= 0 || r.Height <= 0 }

// Contains reports whether p lies in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.Left && p.X < r.Right() && p.Y >= r.Top && p.Y < r.Bottom()
}

// Covers reports whether every cell of s lies in r.
func (r Rect) Covers(s Rect) bool { return s.Empty() || r.Intersect(s) == s }

// Intersect returns the cells that r and s share, or the zero Rect.
func (r Rect) Intersect(s Rect) Rect {
	return between(max(r.Left, s.Left), max(r.Top, s.Top), min(r.Right(), s.Right()), min(r.Bottom(), s.Bottom()))
}

// Union returns the smallest rectangle that covers r and s.
func (r Rect) Union(s Rect) Rect {
	switch {
	case r.Empty():
		return s
	case s.Empty():
		return r
	}
	return between(min(r.Left, s.Left), min(r.Top, s.Top), max(r.Right(), s.Right()), max(r.Bottom(), s.Bottom()))
}

// Grow returns r with a margin of n cells on every side. A negative n shrinks it.
func (r Rect) Grow(n int64) Rect { return between(r.Left-n, r.Top-n, r.Right()+n, r.Bottom()+n) }

func between(left, top, right, bottom int64) Rect {
	if right <= left || bottom <= top {
		return Rect{}
	}
	return Rect{left, top, right - left, bottom - top}
}
