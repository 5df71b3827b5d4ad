package kernel

import "lifeboat/engine/rule"

// Kernel is a compiled rule.
type Kernel struct {
	// Step overwrites some blocks of dst with the next generation of the same blocks of src. It returns the slots that
	// can see a change in dst.
	Step func(dst, src *Patch, blocks Slots) Slots

	// Evolve advances a block that knows nothing of its neighbours. Each generation spoils one more ring of its cells.
	Evolve func(b *Block, generations int)
}

// Compile returns the fastest kernel that this build and processor can run for r's live cells. R must not have B0.
func Compile(r rule.Rule) *Kernel { return compile(r, hasSIMD()) }

func compile(r rule.Rule, simd bool) *Kernel {
	k := new(Kernel)
	k.Evolve = k.evolveBySteps()
	if simd {
		k.useSIMD(r)
	} else {
		k.Step = newTable(r).stepPortable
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
	var before, after Block
	dst, src := &Patch{Corner: &after}, new(Patch)
	for i := range src {
		src[i] = &before // any neighbours will do
	}
	return func(b *Block, generations int) {
		after = *b
		for range generations {
			before = after
			k.Step(dst, src, 1<<Corner)
		}
		*b = after
	}
}
