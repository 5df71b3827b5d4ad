//go:build js

package main

import (
	"runtime"
	"runtime/debug"
	"sync"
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
	transport.Serve(func(send func(protocol.Event)) transport.Simulation {
		warmUpSoon := sync.OnceFunc(func() { time.AfterFunc(warmUpDelay, warmUp) })
		return sim.New(time.Now, func(e protocol.Event) {
			send(e)
			if _, isFrame := e.(protocol.Frame); isFrame {
				warmUpSoon()
			}
		})
	})
}

// warmUpDelay lets the page paint the first frame before the warm-up takes the processor.
const warmUpDelay = 100 * time.Millisecond

func warmUp() {
	if err := sim.WarmUp(); err != nil {
		println("warming up:", err.Error())
	}
}
