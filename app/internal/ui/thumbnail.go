package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"lifeboat/engine"
	"lifeboat/engine/format"
)

// thumbnail returns a picture of the pattern in an RLE text, in a frame of at least minSide cells so that small
// patterns share a scale. Text that cannot be read gives an empty frame.
func thumbnail(rle string, minSide int64) app.UI {
	var pattern engine.Pattern
	if document, err := format.ReadRLE([]byte(rle)); err == nil {
		pattern = document.Pattern
	}
	const pitch, cell = 10, 9
	bounds := pattern.Bounds()
	width, height := max(bounds.Width, minSide), max(bounds.Height, minSide)
	left, top := (width-bounds.Width)*pitch/2, (height-bounds.Height)*pitch/2
	var path strings.Builder
	for at := range pattern.Cells() {
		fmt.Fprintf(&path, "M%d %dh%dv%[3]dh-%[3]dz", left+(at.X-bounds.Left)*pitch, top+(at.Y-bounds.Top)*pitch, cell)
	}
	return svg("thumbnail", fmt.Sprintf("0 0 %d %d", width*pitch, height*pitch), path.String())
}
