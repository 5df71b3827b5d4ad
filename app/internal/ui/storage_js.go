//go:build js

package ui

import "syscall/js"

const settingsKey = "lifeboat.settings"

// loadSettings returns the stored settings, or "" if there are none or storage is forbidden.
func loadSettings() (text string) {
	withStorage(func(call storageCall) {
		if stored := call("getItem", settingsKey); stored.Truthy() {
			text = stored.String()
		}
	})
	return text
}

// StoreSettings keeps the settings if it can. Otherwise they last as long as the page.
func (*host) StoreSettings(text string) {
	withStorage(func(call storageCall) { call("setItem", settingsKey, text) })
}

type storageCall func(method string, args ...any) js.Value

// withStorage gives up quietly where localStorage is forbidden or full.
func withStorage(use func(storageCall)) {
	defer func() { _ = recover() }()
	// Even reading the property can throw, and Go recovers only from what is thrown inside a call.
	use(window.Get("Reflect").Call("get", window, "localStorage").Call)
}
