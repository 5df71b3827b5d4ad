//go:build js

package ui

import (
	"syscall/js"

	"lifeboat/app/internal/control"
)

// listenToWindow keeps the page told of the window's layout, colour scheme and address.
func listenToWindow(page *control.Page) {
	light := media("(prefers-color-scheme: light)")
	follow := func(js.Value) {
		// The style sheet alone knows which windows are small.
		compact := window.Call("getComputedStyle", html).Call("getPropertyValue", "--compact")
		page.SetCompact(compact.Truthy())
		page.SetSystemLight(light.Get("matches").Bool())
	}
	follow(js.Undefined())
	listen(window, "resize", follow)
	listen(light, "change", follow)

	window.Set("onpopstate", js.Null()) // go-app's router has nowhere to go, and dies on a malformed fragment
	openLink := func(js.Value) { page.OpenLink(takeLink()) }
	openLink(js.Undefined()) // one may have come while the page was starting
	listen(window, "hashchange", openLink)
}

// takeLink returns the address's fragment and removes it, so that a reload does not undo later work.
func takeLink() string {
	location := window.Get("location")
	fragment := location.Get("hash").String()
	if fragment != "" {
		window.Get("history").Call("replaceState", nil, "", location.Get("pathname").String()+location.Get("search").String())
	}
	return fragment
}
