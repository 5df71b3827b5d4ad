//go:build browser

package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/chromedp/kb"

	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/geom"
)

// fillTime is about how long HashLife takes to fill the budget on a soup.
func (m monkey) fillTime() time.Duration {
	const megabytesASecond = 16
	return time.Duration(m.budget) * time.Second / megabytesASecond
}

// quilt writes a file of one soup, repeated until it covers so many cells for each byte of the budget. It is small as
// a tree, but not as tiles. It returns the file's path and its population.
func (m monkey) quilt(patchSide, cellsPerByte int64) (path string, population int64) {
	cells := engine.Soup(geom.Rect{Width: patchSide, Height: patchSide}, 0.5, m.random.Uint64())
	for width, height := patchSide, patchSide; width*height < cellsPerByte*int64(m.budget)<<20; {
		if width == height {
			cells, width = cells.With(cells.Translate(width, 0)), 2*width
		} else {
			cells, height = cells.With(cells.Translate(0, height)), 2*height
		}
	}
	var file bytes.Buffer
	must(m.t, format.Write(&file, format.Document{Snapshot: engine.Snapshot{Pattern: cells}}, format.Macrocell))
	path = filepath.Join(m.folder, "quilt.mc")
	must(m.t, os.WriteFile(path, file.Bytes(), 0o600))
	return path, cells.Population().Int64()
}

// fillBudget runs a soup on HashLife until the worker has filled its budget, which random moves alone would never do
// for a large one. It needs the Settings tab open.
func (m monkey) fillBudget() string {
	path, population := m.quilt(2048, 0)
	m.Upload("input#open-file", path)
	m.expect(0, population)
	m.Click("HashLife")
	m.focusBoard()
	m.goTo("1e6")
	for held := 0; held < m.budget/2; { // the budget counts each node at the most that it can cost
		before := held
		m.WaitUntil(fmt.Sprintf("the worker to grow beyond %d MB", before), func() bool {
			held = m.census().Worker.Megabytes
			return held > before
		})
	}
	time.Sleep(m.fillTime() / 2) // lets it reach the budget, and collect
	m.t.Logf("with its budget of %d MB full, the worker holds %d MB", m.budget, m.census().Worker.Megabytes)
	return "fill the budget"
}

// squeeze runs a world that is too much for the budget, or nearly, with a stroke and an analysis on the way.
func (m monkey) squeeze() string {
	stepper, side, cellsPerByte := oneOf(m, "hash", "tile", "auto"), oneOf[int64](m, 256, 2048), oneOf[int64](m, 0, 2, 4)
	path, _ := m.quilt(side, cellsPerByte)
	m.focusBoard()
	m.Upload("input#open-file", path)
	m.enterInConsole("stepper " + stepper)
	m.race()
	watch := m.fillTime() / 4
	time.Sleep(watch)
	m.stroke()
	m.enterInConsole("analyze")
	time.Sleep(watch)
	return fmt.Sprintf("squeeze %s with a soup of side %d, repeated to %d cells a byte", stepper, side, cellsPerByte)
}

func (m monkey) enterInConsole(line string) {
	m.focusBoard()
	m.Press("/")
	m.Press(line + kb.Enter)
}
