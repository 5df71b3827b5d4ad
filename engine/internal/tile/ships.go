package tile

import (
	"math/bits"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/fleet"
	"lifeboat/engine/internal/kernel"
)

const (
	mostShips        = 4096 // each may need a region whenever the world is drawn or saved
	mostCellsOfShips = 160  // a region with more is not searched for ships
	lookupsPerShip   = 12   // about so many regions lie within its reach
	longestWait      = 8    // flights between searches, while no ship is carried
)

// The fleet's squares are regions.
var _ [regionSide]struct{} = [fleet.Square]struct{}{}

// airspace is the ships that have been lifted out of the tiles.
type airspace struct {
	*fleet.Fleet
	open        bool  // whether ships can be carried under this rule and on this grid
	untilReview int64 // generations
	wait        int64 // the flights from the last review to the next
	reviews     int64
}

// fly moves the ships on with the tiles, which must not have passed the next review. It returns about how much work
// that was, in steps of a tile.
func (s *Stepper) fly(generations int64) (work int) {
	const workPerShip = 16
	if s.air.open {
		s.air.Fly(generations)
		if s.air.untilReview -= generations; s.air.untilReview == 0 {
			s.reviewShips()
			return workPerShip * s.air.Len()
		}
	}
	return 0
}

func (s *Stepper) reviewShips() {
	s.air.reviews++
	sighted, crowd := s.sightShips(), geom.Everywhere()
	occupied := func(r *region) bool { return r != nil && r.onlyShipsAt != s.air.reviews && s.count(r) > 0 }
	if len(s.regions) < lookupsPerShip*s.air.Len() { // then a look at every region saves more than it costs
		crowd = geom.Rect{}
		for _, r := range s.regions {
			if occupied(r) {
				crowd = crowd.Union(regionRect(r.corner))
			}
		}
	}
	lifted, landed := s.air.Review(sighted, crowd, func(corner geom.Point) bool { return occupied(s.byCorner[corner]) })
	s.flip(lifted, s.noteEdit)
	s.flip(landed, s.noteEdit)
	if s.air.wait = min(2*s.air.wait, longestWait); s.air.Len() > 0 {
		s.air.wait = 1
	}
	s.air.untilReview = s.air.wait * fleet.Flight
}

// landShips puts every ship back in the tiles.
func (s *Stepper) landShips() {
	s.flip(s.air.Disband(), s.noteEdit)
	s.air.untilReview, s.air.wait = fleet.Flight, 1
}

// sightShips returns the ships in regions that are awake and nearly empty, and marks the regions that have nothing else.
func (s *Stepper) sightShips() (sighted []fleet.Ship) {
	seen := map[geom.Rect]bool{} // a ship may lie in several tiles
	onlyShips := func(r *region, slot int) bool {
		tile := r.tileRect(slot)
		left := *r.tables[s.now][slot]
		for y := range kernel.Side {
			for *left.Row(y) != 0 {
				x := bits.TrailingZeros32(*left.Row(y))
				cluster := s.windowAt(r, slot, x, y)
				cluster.Cluster()
				cells, bounds, ok := cluster.Shape()
				if !ok {
					return false
				}
				bounds.Left, bounds.Top = bounds.Left+tile.Left+int64(x-fleet.Middle), bounds.Top+tile.Top+int64(y-fleet.Middle)
				ship, ok := s.air.Identify(cells, bounds)
				if !ok || s.air.Len()+len(sighted) >= mostShips {
					return false
				}
				if !seen[bounds] {
					seen[bounds], sighted = true, append(sighted, ship)
				}
				flipShip(&left, tile, &ship)
			}
		}
		return true
	}
	for _, r := range s.awake[s.now] {
		only := s.count(r) <= mostCellsOfShips
		for slot := range slotsIn(ownTiles) {
			only = only && (r.tables[s.now][slot].Equal(&emptyTile) || r.awake[s.now]>>slot&1 != 0 && onlyShips(r, slot))
		}
		if only {
			r.onlyShipsAt = s.air.reviews
		}
	}
	return sighted
}

// windowAt returns the cells around one of a tile's.
func (s *Stepper) windowAt(r *region, slot, x, y int) (w fleet.Window) {
	x, y = x-fleet.Middle, y-fleet.Middle
	for i := range w {
		west := slot + (y+i)>>kernel.Level*kernel.Stride + x>>kernel.Level
		pair := uint64(*r.tables[s.now][west].Row(y + i)) | uint64(*r.tables[s.now][west+1].Row(y + i))<<kernel.Side
		w[i] = uint32(pair >> (x & (kernel.Side - 1)))
	}
	return w
}

// flip puts ships into the tiles or takes them out, and reports each tile that this changes.
func (s *Stepper) flip(ships []fleet.Ship, changed func(r *region, slot int)) {
	for i := range ships {
		bounds := ships[i].Bounds()
		for y := bounds.Top &^ (kernel.Side - 1); y < bounds.Bottom(); y += kernel.Side {
			for x := bounds.Left &^ (kernel.Side - 1); x < bounds.Right(); x += kernel.Side {
				r := s.regionAt(geom.Point{X: x, Y: y})
				slot := r.slotOf(geom.Point{X: x, Y: y})
				flipShip(r.tables[s.now][slot], r.tileRect(slot), &ships[i])
				r.forgetSummary(s.now)
				changed(r, slot)
			}
		}
	}
}

// flipShip inverts those of a ship's cells that lie in a tile.
func flipShip(b *kernel.Bitmap, tile geom.Rect, ship *fleet.Ship) {
	bounds, cells := ship.Bounds(), ship.Cells()
	part := bounds.Intersect(tile)
	for y := part.Top; y < part.Bottom(); y++ {
		*b.Row(int(y - tile.Top)) ^= uint32(uint64(cells[y-bounds.Top]) << kernel.Side >> (kernel.Side + tile.Left - bounds.Left))
	}
}

// withShips calls look while the given ships are in the tiles.
func (s *Stepper) withShips(ships []fleet.Ship, look func()) {
	tidyLater := func(r *region, _ int) { s.considerFreeing(r) }
	s.flip(ships, tidyLater)
	look()
	s.flip(ships, tidyLater)
}
