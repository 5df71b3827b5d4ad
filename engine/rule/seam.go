package rule

import "lifeboat/engine/geom"

// Seam joins part of a grid's rim to the ring of places just outside it: a cell that looks past the edge at one of
// those places sees the rim cell. Every topology is a list of seams.
type Seam struct {
	From geom.Rect  // a row or a column of rim cells
	To   geom.Point // where the first of them is seen
	Step geom.Point // from there to where the next is seen
}

// Image returns the place where the cell p of s.From is seen.
func (s Seam) Image(p geom.Point) geom.Point {
	along := p.X - s.From.Left + p.Y - s.From.Top
	return geom.Point{X: s.To.X + along*s.Step.X, Y: s.To.Y + along*s.Step.Y}
}

// Seams returns the joins of the grid's edges. A place outside that no seam leads to is dead.
func (g Grid) Seams() []Seam {
	if g.topology == Plane {
		return nil
	}
	b := g.Bounds()
	left, top, right, bottom := b.Left, b.Top, b.Right()-1, b.Bottom()-1
	var seams []Seam
	join := func(x, y, width, height, toX, toY int64, step geom.Point) {
		seams = append(seams, Seam{geom.Rect{Left: x, Top: y, Width: width, Height: height}, geom.Point{X: toX, Y: toY}, step})
	}
	across, down := geom.Point{X: 1}, geom.Point{Y: 1}
	if g.height > 0 {
		join(left, top, b.Width, 1, left, bottom+1, across)
		join(left, bottom, b.Width, 1, left, top-1, across)
	}
	if g.width > 0 {
		join(left, top, 1, b.Height, right+1, top, down)
		join(right, top, 1, b.Height, left-1, top, down)
	}
	if g.width > 0 && g.height > 0 {
		join(left, top, 1, 1, right+1, bottom+1, across)
		join(right, top, 1, 1, left-1, bottom+1, across)
		join(left, bottom, 1, 1, right+1, top-1, across)
		join(right, bottom, 1, 1, left-1, top-1, across)
	}
	return seams
}
