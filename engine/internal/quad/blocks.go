package quad

// BlockLevel is the level of a Block.
const BlockLevel = LeafLevel - 1

// BlockSide is the side of a Block.
const BlockSide = 1 << BlockLevel

// Block is a quarter of a leaf, the 8x8 bitmap that Macrocell files are made of. (A kernel.Block is a tile.)
// Byte y holds row y, whose lowest bit is its leftmost cell.
type Block uint64

// Row returns the cells of row y.
func (b Block) Row(y int) uint8 { return uint8(b >> (y * BlockSide)) }

// JoinBlocks returns the leaf made of four quarters given in reading order.
func (s *Store) JoinBlocks(quarters [4]Block) ID {
	var l Leaf
	for y := range BlockSide {
		l.AddRow(y, uint16(quarters[0].Row(y))|uint16(quarters[1].Row(y))<<BlockSide)
		l.AddRow(y+BlockSide, uint16(quarters[2].Row(y))|uint16(quarters[3].Row(y))<<BlockSide)
	}
	return s.Intern(&l)
}

// Blocks returns the quarters of a leaf in reading order.
func (l *Leaf) Blocks() (quarters [4]Block) {
	for y := range LeafSide {
		row, west, shift := l.Row(y), y/BlockSide*2, y%BlockSide*BlockSide
		quarters[west] |= Block(uint8(row)) << shift
		quarters[west+1] |= Block(row>>BlockSide) << shift
	}
	return quarters
}
