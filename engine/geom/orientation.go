package geom

// Orientation is one of the eight ways to turn and mirror the plane. Its centre is the top left corner of the cell
// (0, 0), so the plane maps onto itself. The values 0 to 7 are all of them, and 0 changes nothing.
type Orientation uint8

// An Orientation is any combination of three mirrorings, made in this order.
const (
	Transpose     Orientation = 1 << iota // swaps x and y
	FlipLeftRight                         // takes x to -1-x
	FlipUpDown                            // takes y to -1-y

	Clockwise     = Transpose | FlipLeftRight
	Anticlockwise = Transpose | FlipUpDown

	// Orientations is how many there are.
	Orientations Orientation = 8
)

// Then returns the orientation that does o and then next.
func (o Orientation) Then(next Orientation) Orientation {
	const flips = FlipLeftRight | FlipUpDown
	if oneFlip := o&flips != 0 && o&flips != flips; oneFlip && next&Transpose != 0 {
		o ^= flips // the axis it flipped becomes the other
	}
	return o ^ next
}

// Point returns where o takes the cell p.
func (o Orientation) Point(p Point) Point {
	r := o.Rect(Rect{p.X, p.Y, 1, 1})
	return Point{r.Left, r.Top}
}

// Rect returns where o takes the cells of r.
func (o Orientation) Rect(r Rect) Rect {
	if o&Transpose != 0 {
		r = Rect{r.Top, r.Left, r.Height, r.Width}
	}
	if o&FlipLeftRight != 0 {
		r.Left = -r.Right()
	}
	if o&FlipUpDown != 0 {
		r.Top = -r.Bottom()
	}
	return r
}
