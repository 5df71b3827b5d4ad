//go:build go1.27 && goexperiment.simd && (wasm || amd64 || arm64)

package kernel

import "lifeboat/engine/rule"

// census holds, for each cell of a block, its state and the binary digits of its neighbour count.
type census struct {
	alive, dead               Block
	ones, twos, fours, eights Block
}

func (n *census) take(window *Window) {
	w, c, e := window[west], window[Centre], window[east]
	count := func(y int, above, beside, below sum) {
		low, high := add(above.ones, below.ones, beside.ones), add(above.twos, below.twos, beside.twos)
		n.ones.store(y, low.ones)
		n.twos.store(y, high.ones.Xor(low.twos))
		carry := high.ones.And(low.twos)
		n.fours.store(y, high.twos.Xor(carry))
		n.eights.store(y, high.twos.And(carry))
	}
	row := func(y int) (beside, whole sum) {
		alive := c.rows(y)
		n.alive.store(y, alive)
		n.dead.store(y, alive.Not())
		return rowSums(w.rows(y), alive, e.rows(y))
	}
	above := across(w.rowsAbove(window[northWest]), c.rowsAbove(window[north]), e.rowsAbove(window[northEast]))
	b0, a0 := row(0)
	b1, a1 := row(1)
	count(0, above, b0, a1)
	b2, a2 := row(2)
	count(1, a0, b1, a2)
	b3, a3 := row(3)
	count(2, a1, b2, a3)
	b4, a4 := row(4)
	count(3, a2, b3, a4)
	b5, a5 := row(5)
	count(4, a3, b4, a5)
	b6, a6 := row(6)
	count(5, a4, b5, a6)
	b7, a7 := row(7)
	count(6, a5, b6, a7)
	count(7, a6, b7, across(w.rowsBelow(window[southWest]), c.rowsBelow(window[south]), e.rowsBelow(window[southEast])))
}

// totalistic runs any birth and survival counts, as a polynomial in the digits of the count with XOR for addition.
// Term n is the product of the digits set in n. Its coefficient depends only on whether the cell is alive, so it is
// one of four blocks that are at hand, and choosing it costs nothing while stepping.
type totalistic struct {
	census
	coefficients [9]*Block
}

func newTotalistic(birth, survival rule.Counts) *totalistic {
	t := new(totalistic)
	choices := [4]*Block{new(Block), &t.dead, &t.alive, &everyCell}
	for term := range t.coefficients {
		choice := 0
		for count := range term + 1 {
			if count&^term == 0 {
				choice ^= int(birth>>count&1 | survival>>count&1<<1)
			}
		}
		t.coefficients[term] = choices[choice]
	}
	return t
}

func (t *totalistic) step(dst *Block, window *Window) Changes {
	t.take(window)
	k := &t.coefficients
	k0, k1, k2, k3, k4, k5, k6, k7, k8 := k[0], k[1], k[2], k[3], k[4], k[5], k[6], k[7], k[8]
	terms := func(y int, k0, k1, k2, k3 *Block) rows {
		ones := t.ones.rows(y)
		return k0.rows(y).Xor(ones.And(k1.rows(y))).Xor(t.twos.rows(y).And(k2.rows(y).Xor(ones.And(k3.rows(y)))))
	}
	next := func(y int, low, high rows) rows {
		return dst.swap(y, low.Xor(t.fours.rows(y).And(high)).Xor(t.eights.rows(y).And(k8.rows(y))))
	}
	first := next(0, terms(0, k0, k1, k2, k3), terms(0, k4, k5, k6, k7))
	middle := next(1, terms(1, k0, k1, k2, k3), terms(1, k4, k5, k6, k7))
	middle = middle.Or(next(2, terms(2, k0, k1, k2, k3), terms(2, k4, k5, k6, k7)))
	middle = middle.Or(next(3, terms(3, k0, k1, k2, k3), terms(3, k4, k5, k6, k7)))
	middle = middle.Or(next(4, terms(4, k0, k1, k2, k3), terms(4, k4, k5, k6, k7)))
	middle = middle.Or(next(5, terms(5, k0, k1, k2, k3), terms(5, k4, k5, k6, k7)))
	middle = middle.Or(next(6, terms(6, k0, k1, k2, k3), terms(6, k4, k5, k6, k7)))
	last := next(7, terms(7, k0, k1, k2, k3), terms(7, k4, k5, k6, k7))
	return changesIn(changesOf(first, middle, last))
}
