//go:build js

package main

import (
	"time"

	"lifeboat/app/internal/protocol"
	"lifeboat/app/internal/sim"
	"lifeboat/app/internal/transport"
)

func main() {
	transport.Serve(func(send func(protocol.Event)) transport.Simulation { return sim.New(time.Now, send) })
}
