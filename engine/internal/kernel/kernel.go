package kernel

import "lifeboat/engine/rule"

// Kernel is a compiled rule.
type Kernel struct {
	birth, survival rule.Counts

	// Step overwrites dst with the next generation of the window's centre, and tells how that changed dst.
	Step func(dst *Block, w *Window) Changes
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
