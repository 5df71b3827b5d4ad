// Package postlink makes the WebAssembly that Go's linker writes smaller and faster, without changing what it does.
//
// It joins the data segments (data.go), and turns jumps that go through a table into direct ones (jumps.go). In
// functions that use vectors it also keeps spilled values in locals (spills.go) and folds addresses into their loads
// and stores (addresses.go). Together these make the kernels up to twice as fast.
//
// All of it relies on how Go lays out a module, and a layout that is not understood is refused. Tests that run as
// WebAssembly are rewritten as the site is.
package postlink
