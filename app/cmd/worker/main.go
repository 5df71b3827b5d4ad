//go:build js

package main

import (
	"runtime"
	"runtime/debug"
	"time"

	"lifeboat/app/internal/protocol"
	"lifeboat/app/internal/sim"
	"lifeboat/app/internal/transport"
)

func main() {
	// Nearly all of the heap is arenas that are cheap to scan, and WebAssembly never gives memory back, so garbage
	// should stay a small share. The ballast, which is never touched, keeps a small heap from collecting all the time.
	debug.SetGCPercent(30)
	ballast := make([]byte, 48<<20)
	defer runtime.KeepAlive(ballast)
	time.AfterFunc(200*time.Millisecond, func() { // after the first frame
		if err := sim.WarmUp(); err != nil {
			println("warming up:", err.Error())
		}
	})
	transport.Serve(func(send func(protocol.Event)) transport.Simulation { return sim.New(time.Now, send) })
}
