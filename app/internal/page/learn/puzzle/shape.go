package puzzle

import (
	"maps"
	"slices"
	"sync"

	"lifeboat/app/internal/page/smallworld"
	"lifeboat/engine/format"
	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
	"lifeboat/patterns"
)

type cells = smallworld.Cells

func next(c cells) cells { return c.Next(rule.Rule{}, rule.Grid{}, 0) }

func plus(p, q geom.Point) geom.Point { return geom.Point{X: p.X + q.X, Y: p.Y + q.Y} }

func times(p geom.Point, n int64) geom.Point { return geom.Point{X: p.X * n, Y: p.Y * n} }

func minus(p, q geom.Point) geom.Point { return plus(p, times(q, -1)) }

func abs(n int64) int64 { return max(n, -n) }

// distance counts a king's moves.
func distance(p, q geom.Point) int64 { return max(abs(p.X-q.X), abs(p.Y-q.Y)) }

// turned orients a point about the middle of the cell (0, 0).
func turned(p geom.Point, o geom.Orientation) geom.Point {
	return minus(o.Point(p), o.Point(geom.Point{}))
}

func rect(left, top, width, height int64) geom.Rect {
	return geom.Rect{Left: left, Top: top, Width: width, Height: height}
}

func middle(r geom.Rect) geom.Point { return geom.Point{X: r.Left + r.Width/2, Y: r.Top + r.Height/2} }

func bounds(c cells) (r geom.Rect) {
	for p := range c {
		r = r.Union(rect(p.X, p.Y, 1, 1))
	}
	return r
}

// moved returns c oriented, and then shifted.
func moved(c cells, o geom.Orientation, by geom.Point) cells {
	result := make(cells, len(c))
	for p := range c {
		result[plus(turned(p, o), by)] = 1
	}
	return result
}

// centred returns c with its middle at the origin.
func centred(c cells) cells { return moved(c, 0, times(middle(bounds(c)), -1)) }

// missing counts the cells of part that whole lacks.
func missing(part, whole cells) (n int) {
	for p := range part {
		n += 1 - int(whole[p])
	}
	return n
}

// sameShape reports whether a and b differ only in place and orientation.
func sameShape(a, b cells) bool {
	for o := geom.Orientation(0); o < geom.Orientations && len(a) == len(b); o++ {
		if maps.Equal(centred(moved(a, o, geom.Point{})), centred(b)) {
			return true
		}
	}
	return false
}

// fromLibrary returns a function that gives a library pattern, oriented and centred. With parts, it takes only those.
func fromLibrary(name string, o geom.Orientation, parts ...geom.Rect) func() cells {
	return sync.OnceValue(func() cells {
		entry, _ := patterns.Find(name)
		document, err := format.Read([]byte(entry.RLE))
		if err != nil {
			panic("the library has no " + name)
		}
		c := cells(maps.Collect(document.Pattern.Cells()))
		maps.DeleteFunc(c, func(p geom.Point, _ uint8) bool {
			return len(parts) > 0 && !slices.ContainsFunc(parts, func(r geom.Rect) bool { return r.Contains(p) })
		})
		return centred(moved(c, o, geom.Point{}))
	})
}
