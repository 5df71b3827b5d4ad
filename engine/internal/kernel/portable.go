package kernel

import "lifeboat/engine/rule"

var everyCell = func() (b Block) {
	for i := range b {
		b[i] = ^uint32(0)
	}
	return b
}()

func compilePortable(r rule.Rule) *Kernel {
	k := new(Kernel)
	k.birth, k.survival, _ = r.Counts()
	k.Step, k.Evolve = blockByBlock(k.stepPortable), k.evolveBySteps()
	return k
}

// line is a row as each cell sees it: the cell to its west, itself, and the cell to its east.
type line struct{ west, self, east uint32 }

// line returns row y of the window's centre, for y from -1 to Side.
func (w *window) line(y int) line {
	at := centre + y>>Level*Stride
	self := *w[at].Row(y)
	return line{self<<1 | *w[at-1].Row(y)>>(Side-1), self, self>>1 | *w[at+1].Row(y)<<(Side-1)}
}

func (k *Kernel) stepPortable(dst *Block, w *window) Changes {
	var next Block
	above, here := w.line(-1), w.line(0)
	for y := range Side {
		below := w.line(y + 1)
		*next.Row(y) = k.nextRow(above, here, below)
		above, here = here, below
	}
	return dst.Replace(&next, &everyCell)
}

func (k *Kernel) nextRow(above, here, below line) (next uint32) {
	var count [4]uint32 // in binary
	for _, carry := range [...]uint32{above.west, above.self, above.east, here.west, here.east, below.west, below.self, below.east} {
		count[0], carry = count[0]^carry, count[0]&carry
		count[1], carry = count[1]^carry, count[1]&carry
		count[2], count[3] = count[2]^carry, count[3]|count[2]&carry
	}
	for n := range 9 {
		var cells uint32
		if k.birth.Has(n) {
			cells |= ^here.self
		}
		if k.survival.Has(n) {
			cells |= here.self
		}
		for digit := 0; digit < len(count) && cells != 0; digit++ {
			cells &= count[digit] ^ (uint32(n>>digit&1) - 1)
		}
		next |= cells
	}
	return next
}
