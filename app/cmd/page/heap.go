//go:build js

package main

import (
	"runtime"
	"runtime/debug"
	"syscall/js"
)

// limitGarbage has Go collect whenever the heap has grown by a fifth, or by leastGarbage if that is more.
// WebAssembly never gives memory back, and the heap is nearly all arenas that are cheap to scan.
func limitGarbage() {
	const leastGarbage, leastPercent, mostPercent = 16 << 20, 20, 400 // Go's first goal is 4 MB times the percentage
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	debug.SetGCPercent(int(min(max(100*leastGarbage/max(memory.HeapAlloc, 1), leastPercent), mostPercent)))
	runtime.AddCleanup(new(*byte), func(struct{}) { limitGarbage() }, struct{}{}) // runs after the next collection
}

// memoryHeld returns the size in bytes of the worker's WebAssembly memory, which only JavaScript knows.
func memoryHeld() int64 { return int64(js.Global().Call("lifeboatMemoryHeld").Float()) }
