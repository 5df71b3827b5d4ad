// Command lifeboat serves the Lifeboat site, which `make build` embeds in it.
// It simulates nothing: Life runs in the browser.
//
//	lifeboat [--addr 127.0.0.1:8080]
package main
