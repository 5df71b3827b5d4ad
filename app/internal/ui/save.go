package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"lifeboat/app/internal/control"
	"lifeboat/app/internal/protocol"
)

var fileFormats = []struct{ format, label, about string }{
	{protocol.RLE, "RLE", "The usual format, which every Life program reads."},
	{protocol.Macrocell, "Macrocell", "Small files for huge, regular patterns. Golly reads it."},
}

// saveDialog offers the file formats.
type saveDialog struct{ app.Compo }

func (*saveDialog) Render() app.UI {
	var options []app.UI
	for _, f := range fileFormats {
		id := "about-" + f.format
		options = append(options, app.Div().Class("preset").Body(
			bareButton(control.Save, f.format).Aria("describedby", id).Text(f.label),
			app.Span().ID(id).Class("about").Text(f.about),
		))
	}
	return dialog(control.SaveDialog, "Choose a format", app.Div().Class("presets").Body(options...)).Class("question")
}
