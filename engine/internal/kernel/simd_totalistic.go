//go:build go1.27 && goexperiment.simd && (wasm || amd64 || arm64)

package kernel

import "lifeboat/engine/rule"

// count is the binary digits of each cell's neighbour count.
type count struct{ ones, twos, fours, eights rows }

func countOf(above, beside, below sum) (low, high sum) {
	return add(above.ones, below.ones, beside.ones), add(above.twos, below.twos, beside.twos)
}

func digits(low, high sum) count {
	carry := high.ones.And(low.twos)
	return count{low.ones, high.ones.Xor(low.twos), high.twos.Xor(carry), high.twos.And(carry)}
}

// coefficient is one of the four things that can be said knowing only a cell's state: base XOR (alive AND flip).
type coefficient struct{ base, flip [4]uint32 }

func (k *coefficient) of(alive rows) rows { return load(&k.base).Xor(alive.And(load(&k.flip))) }

// polynomial is any birth and survival counts, written in the digits of the count with XOR for addition.
// Term n is the product of the digits set in n.
type polynomial [9]coefficient

func newPolynomial(birth, survival rule.Counts) *polynomial {
	p := new(polynomial)
	for term := range p {
		var born, survives uint32
		for n := range term + 1 {
			if n&^term == 0 {
				born, survives = born^-uint32(birth>>n&1), survives^-uint32(survival>>n&1)
			}
		}
		flip := born ^ survives
		p[term] = coefficient{[4]uint32{born, born, born, born}, [4]uint32{flip, flip, flip, flip}}
	}
	return p
}

func (p *polynomial) step(to, from *Patch, blocks Slots) (woken Slots) {
	for ; blocks != 0; blocks &= blocks - 1 {
		slot := blocks.First()
		dst, around := to[slot], from.around(slot)
		w, c, e := around[west], around[centre], around[east]
		row := func(y int) (beside, whole sum) { return rowSums(w.rows(y), c.rows(y), e.rows(y)) }
		terms := func(first int, alive rows, n count) rows {
			k := p[first : first+4]
			return k[0].of(alive).Xor(n.ones.And(k[1].of(alive))).Xor(n.twos.And(k[2].of(alive).Xor(n.ones.And(k[3].of(alive)))))
		}
		next := func(y int, n count, low, high rows) rows {
			return dst.swap(y, low.Xor(n.fours.And(high)).Xor(n.eights.And(p[8].of(c.rows(y)))))
		}
		above := across(w.rowsAbove(around[northWest]), c.rowsAbove(around[north]), e.rowsAbove(around[northEast]))
		b0, a0 := row(0)
		b1, a1 := row(1)
		n := digits(countOf(above, b0, a1))
		first := next(0, n, terms(0, c.rows(0), n), terms(4, c.rows(0), n))
		b2, a2 := row(2)
		n = digits(countOf(a0, b1, a2))
		middle := next(1, n, terms(0, c.rows(1), n), terms(4, c.rows(1), n))
		b3, a3 := row(3)
		n = digits(countOf(a1, b2, a3))
		middle = middle.Or(next(2, n, terms(0, c.rows(2), n), terms(4, c.rows(2), n)))
		b4, a4 := row(4)
		n = digits(countOf(a2, b3, a4))
		middle = middle.Or(next(3, n, terms(0, c.rows(3), n), terms(4, c.rows(3), n)))
		b5, a5 := row(5)
		n = digits(countOf(a3, b4, a5))
		middle = middle.Or(next(4, n, terms(0, c.rows(4), n), terms(4, c.rows(4), n)))
		b6, a6 := row(6)
		n = digits(countOf(a4, b5, a6))
		middle = middle.Or(next(5, n, terms(0, c.rows(5), n), terms(4, c.rows(5), n)))
		b7, a7 := row(7)
		n = digits(countOf(a5, b6, a7))
		middle = middle.Or(next(6, n, terms(0, c.rows(6), n), terms(4, c.rows(6), n)))
		below := across(w.rowsBelow(around[southWest]), c.rowsBelow(around[south]), e.rowsBelow(around[southEast]))
		n = digits(countOf(a6, b7, below))
		last := next(7, n, terms(0, c.rows(7), n), terms(4, c.rows(7), n))
		woken |= changesIn(changesOf(first, middle, last)).At(slot)
	}
	return woken
}
