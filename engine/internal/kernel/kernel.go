package kernel

import "lifeboat/engine/rule"

// Kernel is a compiled rule.
type Kernel struct {
	birth, survival rule.Counts

	// Step overwrites dst with the next generation of the window's centre, and tells how that changed dst.
	Step func(dst *Block, w *Window) Changes

	// Evolve advances a block that knows nothing of its neighbours. Each generation spoils one more ring of its cells.
	Evolve func(b *Block, generations int)
}

// Compile returns the fastest kernel for r that this build and processor can run.
func Compile(r rule.Rule) *Kernel {
	k := compilePortable(r)
	if hasSIMD() {
		k.useSIMD(r)
	}
	return k
}

// Name returns which twin Compile picks: "simd" or "portable".
func Name() string {
	if hasSIMD() {
		return "simd"
	}
	return "portable"
}

// evolveBySteps makes an Evolve of k.Step.
func (k *Kernel) evolveBySteps() func(*Block, int) {
	var before Block
	var window Window
	for i := range window {
		window[i] = &before // any neighbours will do
	}
	return func(b *Block, generations int) {
		for range generations {
			before = *b
			k.Step(b, &window)
		}
	}
}
