//go:build js

package ui

import (
	"fmt"
	"syscall/js"
	"time"

	"lifeboat/app/internal/control"
)

// listenToFiles opens a file that is picked, or dropped anywhere on the page.
func listenToFiles(page *control.Page) {
	picker := byID(fileInputID)
	listen(picker, "change", func(js.Value) {
		openFirst(page, picker.Get("files"))
		picker.Set("value", "") // so that the same file can be picked again
	})
	onDrag := func(event string, hovering bool, then func(transfer js.Value)) {
		listen(document, event, func(e js.Value) {
			if transfer := e.Get("dataTransfer"); transfer.Truthy() && transfer.Get("types").Call("includes", "Files").Bool() {
				e.Call("preventDefault")
				html.Get("classList").Call("toggle", "dropping", hovering)
				then(transfer)
			}
		})
	}
	onDrag("dragover", true, func(transfer js.Value) { transfer.Set("dropEffect", "copy") })
	onDrag("dragleave", false, func(js.Value) {})
	onDrag("drop", false, func(transfer js.Value) { openFirst(page, transfer.Get("files")) })
}

func openFirst(page *control.Page, files js.Value) {
	if files.Length() == 0 {
		return
	}
	file := files.Index(0)
	name := file.Get("name").String()
	if file.Get("size").Float() > control.MaxFileSize {
		page.Fail(fmt.Sprintf("Could not open %s: it is larger than %d MB", name, control.MaxFileSize>>20))
		return
	}
	await(file.Call("arrayBuffer"), func(buffer js.Value) {
		data := make([]byte, buffer.Get("byteLength").Int())
		js.CopyBytesToGo(data, window.Get("Uint8Array").New(buffer))
		page.Open(name, data)
	}, func(cause js.Value) {
		page.Fail(fmt.Sprintf("Could not read %s: %s", name, cause.Get("message")))
	})
}

func (*host) PickFile() { byID(fileInputID).Call("click") }

func (*host) Download(name string, data []byte) {
	bytes := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	blob := window.Get("Blob").New([]any{bytes}, map[string]any{"type": "application/octet-stream"})
	address := window.Get("URL").Call("createObjectURL", blob)
	link := document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	// Nothing tells when the browser has finished with it.
	time.AfterFunc(time.Minute, func() { window.Get("URL").Call("revokeObjectURL", address) })
}
