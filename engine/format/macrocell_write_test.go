package format

import (
	"errors"
	"io"
	"runtime"
	"testing"

	"lifeboat/engine"
	"lifeboat/engine/geom"
)

// largeSoup has more distinct blocks than the writer remembers, and some of them again afterwards.
func largeSoup() Document {
	const width = 1024
	soup := engine.Soup(geom.Rect{Width: width, Height: 64 * (linesRemembered + 1000) / width}, 0.5, 1)
	return Document{Snapshot: engine.Snapshot{Pattern: soup.With(soup.Crop(geom.Rect{Width: 99, Height: 99}).Translate(0, 8192))}}
}

func TestMacrocellSurvivesForgottenLines(t *testing.T) {
	if d := largeSoup(); !mustRead(t, written(t, d, Macrocell)).Pattern.Equal(d.Pattern) {
		t.Error("the cells changed on the way through Macrocell")
	}
}

func TestMacrocellCostsNothingBeyondAFailedWrite(t *testing.T) {
	d := largeSoup()
	_, closed := io.Pipe()
	closed.Close()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	err := Write(closed, d, Macrocell)
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, io.ErrClosedPipe) || allocated > 100<<10 {
		t.Errorf("got %v after allocating %d bytes", err, allocated)
	}
}
