package kernel

var everyCell = func() (b Bitmap) {
	for i := range b {
		b[i] = ^uint32(0)
	}
	return b
}()

func (t *table) stepPortable(to, from *Patch, slots Slots) (woken Slots) {
	for ; slots != 0; slots &= slots - 1 {
		slot := slots.First()
		woken |= t.stepByRows(to[slot], from.around(slot)).At(slot)
	}
	return woken
}

func (t *table) stepByRows(dst *Bitmap, around *window) Changes {
	for i := range t.live[0] {
		y := i/lanes - 1 + i%lanes*Side/lanes
		at := centre + y>>Level*Stride
		row := *around[at].Row(y)
		for column, cells := range [...]uint32{row<<1 | *around[at-1].Row(y)>>(Side-1), row, row>>1 | *around[at+1].Row(y)<<(Side-1)} {
			t.live[column][i], t.dead[column][i] = cells, ^cells
		}
	}
	for i := range Side {
		t.countRow(i)
	}
	t.next = Bitmap{}
	for i := range t.cases {
		t.applyPortable(&t.cases[i])
	}
	return dst.Replace(&t.next, &everyCell)
}

func addRows(a, b, c uint32) (ones, twos uint32) { return a ^ b ^ c, a&b | (a^b)&c }

func (t *table) countRow(i int) {
	west, self, east := &t.live[0], &t.live[1], &t.live[2]
	here, below := i+lanes, i+2*lanes
	aboveOnes, aboveTwos := addRows(west[i]&t.corners[0], self[i], east[i]&t.slantingCorners[0])
	belowOnes, belowTwos := addRows(west[below]&t.slantingCorners[0], self[below], east[below]&t.corners[0])
	ones, carry := addRows(aboveOnes, belowOnes, west[here]^east[here])
	twos, fours := addRows(aboveTwos, belowTwos, west[here]&east[here])
	twos, carry = twos^carry, twos&carry
	t.remainders[0][i], t.remainders[1][i], t.remainders[2][i], t.remainders[3][i] = ^(ones | twos), ones&^twos, twos&^ones, ones&twos
	t.quotients[0][i], t.quotients[1][i], t.quotients[2][i] = ^(fours | carry), fours^carry, fours&carry
}

func (t *table) applyPortable(c *countCase) {
	for i := range t.next {
		var exceptions uint32
		for _, planes := range c.exceptions {
			exceptions |= planes[0][i] & planes[1][i] & planes[2][i] & planes[3][i]
		}
		t.next[i] |= (exceptions ^ c.usually[0]) & c.remainder[i] & c.quotient[i] & c.state[i]
	}
}
