package board

import (
	"strconv"
	"strings"

	"lifeboat/app/internal/page/board/camera"
	"lifeboat/app/internal/page/words"
	"lifeboat/engine/geom"
)

// leastVisible is the size, in CSS pixels, below which a pattern is only a speck.
const leastVisible = 12

// departure is where the camera was in a world, before the board left it for a useful zoom.
type departure struct {
	world uint64 // its Version.World
	place camera.Place
}

// scale says how many cells a pixel stands for, once they are too small to see.
func (b *Board) scale() string {
	cells := 1 / b.Camera.CellSize()
	if cells <= 1 {
		return ""
	}
	count := strconv.FormatFloat(cells, 'f', 0, 64)
	if cells < 10 {
		count = strings.TrimSuffix(strconv.FormatFloat(cells, 'f', 1, 64), ".0")
	} else {
		count = words.Abridged(count, 7)
	}
	return "Scale: " + count + " cells to a pixel"
}

// ZoomHome goes back to cells that can be drawn on, if these are too small, in a world that has just been emptied.
// Undo, in bringing back the world before it, brings back the view too.
func (b *Board) ZoomHome(worldBefore uint64) {
	if b.Camera.CellSize() < MinDrawCellSize {
		b.departure, b.Following = departure{worldBefore, b.Camera.Place()}, false
		b.Camera.Fit(geom.Rect{}, 0, HomeCellSize)
	}
}

// ReturnWith has the camera go back to a place when Undo brings back a world that has just been left.
func (b *Board) ReturnWith(world uint64, place camera.Place) { b.departure = departure{world, place} }

func (b *Board) returnWithWorld() {
	if d := b.departure; d.world != 0 && d.world == b.needs.World.Status().Version.World {
		b.Camera.MoveTo(d.place)
		b.departure = departure{}
	}
}

// IsSpeck reports whether area is too small on the screen to make anything of.
func (b *Board) IsSpeck(area geom.Rect) bool {
	size := b.Camera.CellSize()
	return !area.Empty() && size < 1 && float64(max(area.Width, area.Height))*size < leastVisible
}
