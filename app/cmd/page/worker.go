//go:build js

package main

import (
	"sync"
	"time"

	"lifeboat/app/internal/wire/protocol"
	"lifeboat/app/internal/wire/transport"
	"lifeboat/app/internal/worker/sim"
)

func runWorker() {
	limitGarbage()
	transport.Serve(func(send func(protocol.Event)) transport.Simulation {
		var reportMemory func()
		warmUpSoon := sync.OnceFunc(func() { time.AfterFunc(warmUpDelay, func() { warmUp(); reportMemory() }) })
		simulation := sim.New(time.Now, func(e protocol.Event) {
			send(e)
			if _, isFrame := e.(protocol.Frame); isFrame {
				warmUpSoon()
			}
		})
		reportMemory = simulation.ReportMemory(memoryHeld)
		return simulation
	})
}

// warmUpDelay lets the page paint the first frame before the warm-up takes the processor.
const warmUpDelay = 100 * time.Millisecond

func warmUp() {
	// Only a sleep lets the page's messages in.
	if err := sim.WarmUp(func() { time.Sleep(time.Millisecond) }); err != nil {
		println("warming up:", err.Error())
	}
}
