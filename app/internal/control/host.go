package control

import (
	"time"

	"lifeboat/app/internal/camera"
	"lifeboat/app/internal/protocol"
)

// Host is the browser, as a Page needs it.
type Host interface {
	// Send passes a command to the worker.
	Send(protocol.Command)

	// ShowState is called when the State has changed.
	ShowState(State)
	// ShowReadout is called with every frame.
	ShowReadout(Readout)
	// ShowCamera is called when the camera has moved.
	ShowCamera(*camera.Camera)
	// RequestPaint asks for one call of Page.Paint before the screen is next refreshed.
	RequestPaint()

	// ShowDialog opens a dialog in place of any other.
	ShowDialog(Dialog)
	// FocusField puts the caret in the field for a command, before the next key arrives.
	FocusField(Name)
	// FocusBoard gives the keys back to the board.
	FocusBoard()

	// PickFile lets the user choose a file for Page.Open.
	PickFile()
	Download(name string, data []byte)
	StoreSettings(text string)
	ApplyUpdate()

	Now() time.Time
	After(time.Duration, func())
}
