package quad

// Raised is a pattern seen one row higher, as Macrocell files have it. Unlike Translate, it makes no copy.
type Raised struct {
	r      *roots
	planes int // those after are empty
}

// RaisedSquare is a square of a Raised: all but the first row of one node, and the first row of the node below.
// The zero RaisedSquare is empty, though others may be too.
type RaisedSquare struct{ own, below Planes }

// Raised returns p one row higher. It must have cells, and none in the top row of the plane.
func (p Pattern) Raised() Raised {
	higher := p.Bounds()
	higher.Top--
	level := levelToHold(higher, p.r.level)
	raised := Raised{r: &roots{store: p.r.store, level: level, planes: p.Roots(level)}}
	p.r.store.pin(raised.r)
	for plane, id := range p.r.planes {
		if id != Empty {
			raised.planes = plane + 1
		}
	}
	return raised
}

// Root returns the square, centred on the origin, that holds every cell.
func (r Raised) Root() (root RaisedSquare, level int) {
	return RaisedSquare{own: r.r.planes}, r.r.level
}

// Quarters divides a square above leaf level, in reading order.
func (r Raised) Quarters(of *RaisedSquare) (quarters [4]RaisedSquare) {
	for plane := range r.planes {
		own, below := r.r.store.Node(of.own[plane]).Quarters(), r.r.store.Node(of.below[plane]).Quarters()
		columns := [...]ID{own.NW, own.NE, own.SW, own.SE, below.NW, below.NE}
		for i := range quarters {
			quarters[i].own[plane], quarters[i].below[plane] = columns[i], columns[i+2]
		}
	}
	return quarters
}

// Leaf returns one plane of a square at leaf level.
func (r Raised) Leaf(of *RaisedSquare, plane int) (l Leaf) {
	own := r.r.store.Leaf(of.own[plane])
	for y := range LeafSide - 1 {
		l.AddRow(y, own.Row(y+1))
	}
	l.AddRow(LeafSide-1, r.r.store.Leaf(of.below[plane]).Row(0))
	return l
}

// LeafStates holds the state of each cell of a leaf, by row and then column.
type LeafStates [LeafSide][LeafSide]uint8

// States returns the cells of a square at leaf level.
func (r Raised) States(of *RaisedSquare) (states LeafStates) {
	var planeBits [LeafSide][LeafSide]uint16
	for plane := range r.planes {
		l := r.Leaf(of, plane)
		for y := range planeBits {
			for x, row := 0, l.Row(y); row != 0; x, row = x+1, row>>1 {
				planeBits[y][x] |= row & 1 << plane
			}
		}
	}
	for y := range states {
		for x := range states[y] {
			states[y][x] = stateOf(planeBits[y][x])
		}
	}
	return states
}
