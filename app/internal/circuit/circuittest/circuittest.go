// Package circuittest runs circuits for tests.
package circuittest

import (
	"slices"
	"testing"
	"time"

	"lifeboat/app/internal/circuit/kit"
	"lifeboat/engine"
)

// Bench is a circuit in a world of its own. The world is kept through edits, so that HashLife keeps what it has learned.
type Bench struct {
	t        testing.TB
	world    *engine.World
	switches []kit.Switch
	lamps    []kit.Lamp
}

// New returns a bench at generation 0.
func New(t testing.TB, cells engine.Pattern, switches []kit.Switch, lamps []kit.Lamp) *Bench {
	b := &Bench{t, engine.NewWorld(), switches, lamps}
	b.world.SetAlgorithm(engine.HashLife)
	b.Load(cells)
	return b
}

func (b *Bench) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// Load starts again, from other cells.
func (b *Bench) Load(cells engine.Pattern) { b.check(b.world.Load(engine.Snapshot{Pattern: cells})) }

// Cells returns the present generation.
func (b *Bench) Cells() engine.Pattern { return b.world.Snapshot().Pattern }

// Run runs on for so many generations.
func (b *Bench) Run(generations int64) { b.RunTo(b.world.Generation() + generations) }

// RunTo runs on to a generation. A circuit that has blown up would take hours, so that fails the test.
func (b *Bench) RunTo(generation int64) {
	b.t.Helper()
	if b.check(b.world.Advance(generation, time.Now().Add(2*time.Minute))); b.world.Generation() < generation {
		b.t.Fatalf("the run is stuck at generation %d, with %v cells", b.world.Generation(), b.world.Population())
	}
}

// Set sets a switch.
func (b *Bench) Set(name string, on bool) {
	s := b.world.Snapshot()
	s.Pattern = b.named(name).Set(s.Pattern, on)
	b.check(b.world.Load(s))
}

// On reads a switch.
func (b *Bench) On(name string) bool { return b.named(name).On(b.Cells().State) }

func (b *Bench) named(name string) kit.Switch {
	return b.switches[slices.IndexFunc(b.switches, func(s kit.Switch) bool { return s.Name == name })]
}

// Lit reads a lamp.
func (b *Bench) Lit(name string) bool {
	return b.lamps[slices.IndexFunc(b.lamps, func(l kit.Lamp) bool { return l.Name == name })].Lit(b.Cells())
}
