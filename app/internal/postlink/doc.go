// Package postlink makes the WebAssembly that Go's linker writes smaller and faster, without changing what it does.
//
// It joins the data segments (data.go), and turns jumps that go through a table into direct ones (jumps.go). Both rely
// on how Go lays out a module, and refuse one that they do not understand. Tests that run as WebAssembly are rewritten
// as the site is.
package postlink
