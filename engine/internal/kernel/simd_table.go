//go:build go1.27 && goexperiment.simd && (wasm || amd64 || arm64)

package kernel

// Sums start from noCell, since clearing a bitmap is a slow call in WebAssembly.
var noCell Bitmap

// sight holds four rows three times over, lined up so that the same bit gives a cell's west neighbour, the cell itself
// and its east neighbour.
type sight struct{ west, self, east rows }

func sightOf(west, self, east rows) sight {
	return sight{self.ShiftAllLeft(1).Or(west.ShiftAllRight(Side - 1)), self, self.ShiftAllRight(1).Or(east.ShiftAllLeft(Side - 1))}
}

func (s sight) flipped() sight { return sight{s.west.Not(), s.self.Not(), s.east.Not()} }

func (s sight) store(columns *[3][Side + 2*lanes]uint32, y int) {
	s.west.StoreArray((*mask)(columns[0][lanes*(y+1):]))
	s.self.StoreArray((*mask)(columns[1][lanes*(y+1):]))
	s.east.StoreArray((*mask)(columns[2][lanes*(y+1):]))
}

func (t *table) stepSIMD(to, from *Patch, slots Slots) (woken Slots) {
	for ; slots != 0; slots &= slots - 1 {
		slot := slots.First()
		around := from.around(slot)
		w, c, e := around[west], around[centre], around[east]
		corners, slanting := load(&t.corners), load(&t.slantingCorners)
		keep := func(y int, s sight) sight {
			s.store(&t.live, y)
			s.flipped().store(&t.dead, y)
			return s
		}
		row := func(y int) sight { return sightOf(w.rows(y), c.rows(y), e.rows(y)) }
		sums := func(above, here, below sight) (_, _, _ sum) {
			return add(above.west.And(corners), above.self, above.east.And(slanting)),
				sum{here.west.Xor(here.east), here.west.And(here.east)},
				add(below.west.And(slanting), below.self, below.east.And(corners))
		}
		sort := func(y int, n count) {
			both := n.ones.And(n.twos)
			t.remainders[0].store(y, n.ones.Or(n.twos).Not())
			t.remainders[1].store(y, n.ones.Xor(both))
			t.remainders[2].store(y, n.twos.Xor(both))
			t.remainders[3].store(y, both)
			t.quotients[0].store(y, n.fours.Or(n.eights).Not())
			t.quotients[1].store(y, n.fours)
			t.quotients[2].store(y, n.eights)
		}
		above := keep(-1, sightOf(w.rowsAbove(around[northWest]), c.rowsAbove(around[north]), e.rowsAbove(around[northEast])))
		s0 := keep(0, row(0))
		s1 := keep(1, row(1))
		sort(0, digits(countOf(sums(above, s0, s1))))
		s2 := keep(2, row(2))
		sort(1, digits(countOf(sums(s0, s1, s2))))
		s3 := keep(3, row(3))
		sort(2, digits(countOf(sums(s1, s2, s3))))
		s4 := keep(4, row(4))
		sort(3, digits(countOf(sums(s2, s3, s4))))
		s5 := keep(5, row(5))
		sort(4, digits(countOf(sums(s3, s4, s5))))
		s6 := keep(6, row(6))
		sort(5, digits(countOf(sums(s4, s5, s6))))
		s7 := keep(7, row(7))
		sort(6, digits(countOf(sums(s5, s6, s7))))
		below := keep(8, sightOf(w.rowsBelow(around[southWest]), c.rowsBelow(around[south]), e.rowsBelow(around[southEast])))
		sort(7, digits(countOf(sums(s6, s7, below))))

		next := &noCell
		for i := range t.cases {
			k := &t.cases[i]
			var x0, x1, x2, x3, x4, x5, x6, x7 rows // the exceptions
			for n := range k.exceptions {
				p, q, r, s := k.exceptions[n][0], k.exceptions[n][1], k.exceptions[n][2], k.exceptions[n][3]
				all := func(y int) rows { return p.rows(y).And(q.rows(y)).And(r.rows(y)).And(s.rows(y)) }
				x0, x1, x2, x3 = x0.Or(all(0)), x1.Or(all(1)), x2.Or(all(2)), x3.Or(all(3))
				x4, x5, x6, x7 = x4.Or(all(4)), x5.Or(all(5)), x6.Or(all(6)), x7.Or(all(7))
			}
			usually, remainder, quotient, state := load(&k.usually), k.remainder, k.quotient, k.state
			include := func(y int, exceptions rows) {
				t.next.store(y, exceptions.Xor(usually).And(remainder.rows(y)).And(quotient.rows(y)).And(state.rows(y)).Or(next.rows(y)))
			}
			include(0, x0)
			include(1, x1)
			include(2, x2)
			include(3, x3)
			include(4, x4)
			include(5, x5)
			include(6, x6)
			include(7, x7)
			next = &t.next
		}
		dst := to[slot]
		swap := func(y int) rows { return dst.swap(y, next.rows(y)) }
		woken |= changesIn(changesOf(swap(0), swap(1).Or(swap(2)).Or(swap(3)).Or(swap(4)).Or(swap(5)).Or(swap(6)), swap(7))).At(slot)
	}
	return woken
}
