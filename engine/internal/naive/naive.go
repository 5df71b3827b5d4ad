// Package naive is Life done the slow, obvious way. Tests compare the engine with it.
package naive

import (
	"math/rand/v2"

	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

// Cells holds the state of every cell that is not dead.
type Cells map[geom.Point]uint8

// Lives reports whether a cell is alive next, given which cells of its 3x3 block are alive now.
func Lives(r rule.Rule, alive func(dx, dy int) bool) bool {
	count := 0
	for i := range 9 {
		if i != 4 && alive(i%3-1, i/3-1) {
			count++
		}
	}
	birth, survival, _ := r.Counts()
	if alive(0, 0) {
		return survival.Has(count)
	}
	return birth.Has(count)
}

// Step returns the next generation.
func Step(cells Cells, r rule.Rule, g rule.Grid) Cells {
	candidates := map[geom.Point]bool{}
	for p := range cells {
		for i := range 9 {
			candidates[wrap(g, p, i%3-1, i/3-1)] = true
		}
	}
	next := Cells{}
	for p := range candidates {
		if g.Bounds().Contains(p) && Lives(r, func(dx, dy int) bool { return cells[wrap(g, p, dx, dy)] == 1 }) {
			next[p] = 1
		}
	}
	return next
}

func wrap(g rule.Grid, p geom.Point, dx, dy int) geom.Point {
	p.X, p.Y = p.X+int64(dx), p.Y+int64(dy)
	if b := g.Bounds(); g.Topology() == rule.Torus {
		p.X, p.Y = b.Left+modulo(p.X-b.Left, b.Width), b.Top+modulo(p.Y-b.Top, b.Height)
	}
	return p
}

func modulo(a, n int64) int64 { return (a%n + n) % n }

// Bounds returns the smallest rectangle that holds every cell.
func (c Cells) Bounds() (bounds geom.Rect) {
	for p := range c {
		bounds = bounds.Union(geom.Rect{Left: p.X, Top: p.Y, Width: 1, Height: 1})
	}
	return bounds
}

// Render returns the samples of a viewport.
func (c Cells) Render(v geom.Viewport) []byte {
	samples, counts := make([]byte, v.Len()), make([]int64, v.Len())
	for p, state := range c {
		column, row := p.X>>v.Shift-v.Column, p.Y>>v.Shift-v.Row
		if column < 0 || column >= int64(v.Columns) || row < 0 || row >= int64(v.Rows) {
			continue
		}
		i := int(row)*v.Columns + int(column)
		counts[i]++
		if samples[i] = state; v.Shift > 0 {
			samples[i] = uint8((counts[i]*255-1)>>(2*v.Shift) + 1)
		}
	}
	return samples
}

// RandomRule returns Conway's rule one time in three, and otherwise any birth and survival counts.
func RandomRule(random *rand.Rand) rule.Rule {
	if random.IntN(3) == 0 {
		return rule.Rule{}
	}
	r, err := rule.Totalistic(rule.Counts(random.IntN(512)&^1), rule.Counts(random.IntN(512)))
	if err != nil {
		panic(err)
	}
	return r
}
