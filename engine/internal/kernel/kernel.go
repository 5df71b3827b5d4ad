package kernel

import "lifeboat/engine/rule"

// Kernel is a compiled rule.
type Kernel struct {
	// Step overwrites the given slots of dst with the next generation of the same slots of src. They must lie inside the
	// ring. It returns the slots whose bitmaps hold, or touch, a cell of dst that this changed.
	Step func(dst, src *Patch, slots Slots) Slots

	// Evolve advances a bitmap without its neighbours. After n generations, the cells within n of its border are
	// meaningless and the rest are right.
	Evolve func(b *Bitmap, generations int)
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

// evolveBySteps makes an Evolve of k.Step, which goes back and forth between the bitmap and a spare one.
func (k *Kernel) evolveBySteps() func(*Bitmap, int) {
	var spare Bitmap
	var patches [2]Patch
	for i := range patches[0] {
		patches[0][i], patches[1][i] = &spare, &spare // any neighbours will do
	}
	return func(b *Bitmap, generations int) {
		patches[0][Corner] = b
		for i := range generations {
			k.Step(&patches[i&1^1], &patches[i&1], 1<<Corner)
		}
		if generations&1 != 0 {
			*b = spare
		}
	}
}
