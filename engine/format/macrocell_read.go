package format

import (
	"bytes"
	"errors"
	"fmt"

	"lifeboat/engine"
	"lifeboat/engine/internal/quad"
)

const (
	macrocellSignature = "[M2]"
	maxMacrocellNodes  = 1 << 23
)

// fileNode is a numbered square of a Macrocell file. Squares smaller than the engine's leaves are kept as bitmaps.
type fileNode struct {
	block quad.Block // up to quad.BlockLevel, in the top-left corner
	id    quad.ID    // above that
	level uint8
}

type macrocellReader struct {
	reader
	store *quad.Store
	nodes []fileNode // by number; 0 is the empty square of any level
}

func readMacrocell(in *input) (Document, error) {
	r := &macrocellReader{reader{input: in}, quad.NewStore(), make([]fileNode, 1)}
	r.skipSignature()
	for line, ok := in.next(); ok; line, ok = in.next() {
		if err := r.readLine(line); err != nil {
			return Document{}, in.withLine(err)
		}
	}
	cells, err := r.place(r.nodes[len(r.nodes)-1])
	if err != nil {
		return Document{}, in.withLine(err)
	}
	return r.finish(cells)
}

func (r *macrocellReader) readLine(line []byte) (err error) {
	var node fileNode
	switch {
	case len(line) == 0:
		return nil
	case line[0] == '#':
		return r.readTagged(line)
	case len(r.nodes) > maxMacrocellNodes || r.store.Bytes() > maxTreeBytes:
		return errTreeTooLarge
	case isDigit(line[0]):
		node, err = r.readJoin(line)
	default:
		node.level = quad.BlockLevel
		node.block, err = readBlock(line)
	}
	r.nodes = append(r.nodes, node)
	return err
}

func (r *macrocellReader) readTagged(line []byte) (err error) {
	switch tag, text := cutTag(line); {
	case tag == "#R":
		err = r.setRule(text)
	case tag == "#G":
		r.doc.Generation, err = engine.ParseGenerations(text)
	case bytes.HasPrefix(line, []byte("#FRAME")): // Golly's timeline, which means nothing in another file
	default:
		r.readComment(line)
	}
	return err
}

// readBlock reads an 8x8 leaf, such as ".*$..*$***$".
func readBlock(line []byte) (block quad.Block, err error) {
	x, y := 0, 0
	for i, c := range line {
		switch c {
		case '$':
			x, y = 0, y+1
		case '.':
			x++
		case '*':
			if x >= quad.BlockSide || y >= quad.BlockSide {
				return 0, errors.New("a leaf has cells outside its 8 by 8 square")
			}
			block |= 1 << (y*quad.BlockSide + x)
			x++
		default:
			return 0, strayError(line[i:])
		}
	}
	return block, nil
}

// readJoin reads "level nw ne sw se". At level 1 the quarters are states, and above it the numbers of earlier nodes.
func (r *macrocellReader) readJoin(line []byte) (fileNode, error) {
	numbers, ok := readFiveNumbers(line)
	level := numbers[0]
	switch {
	case !ok || level == 0:
		return fileNode{}, errors.New("a node is five whole numbers: a level from 1 up, and four quarters")
	case level > quad.MaxLevel:
		return fileNode{}, fmt.Errorf("the tree is too deep: level %d is wider than the plane, which is level %d", level, quad.MaxLevel)
	}
	var quarters [4]fileNode
	for i, n := range numbers[1:] {
		switch {
		case n == 0:
		case level == 1 && n == 1:
			quarters[i].block = 1
		case level == 1:
			return fileNode{}, fmt.Errorf("state %d: the rule %s has only states 0 and 1", n, r.doc.Rule)
		case n >= int64(len(r.nodes)):
			return fileNode{}, fmt.Errorf("undefined node %d", n)
		case int64(r.nodes[n].level) != level-1:
			return fileNode{}, fmt.Errorf("node %d is of level %d, and cannot be a quarter of level %d", n, r.nodes[n].level, level)
		default:
			quarters[i] = r.nodes[n]
		}
	}
	return r.join(uint8(level), quarters), nil
}

// readFiveNumbers makes no garbage, since a file may have millions of such lines.
func readFiveNumbers(line []byte) (numbers [5]int64, ok bool) {
	const mostDigits = 18
	at := 0
	for i := range numbers {
		for at < len(line) && (line[at] == ' ' || line[at] == '\t') {
			at++
		}
		start := at
		for ; at < len(line) && isDigit(line[at]); at++ {
			numbers[i] = numbers[i]*10 + int64(line[at]-'0')
		}
		if at == start || at-start > mostDigits {
			return numbers, false
		}
	}
	return numbers, at == len(line)
}

func (r *macrocellReader) join(level uint8, q [4]fileNode) fileNode {
	node := fileNode{level: level}
	switch {
	case level > quad.LeafLevel:
		node.id = r.store.Join(quad.Quarters{NW: q[0].id, NE: q[1].id, SW: q[2].id, SE: q[3].id})
	case level == quad.LeafLevel:
		node.id = r.store.JoinBlocks([4]quad.Block{q[0].block, q[1].block, q[2].block, q[3].block})
	default:
		half := 1 << (level - 1)
		node.block = q[0].block | q[1].block<<half | (q[2].block|q[3].block<<half)<<(half*quad.BlockSide)
	}
	return node
}

// place returns the cells of the root, whose south-east quarter starts at (0, 1).
func (r *macrocellReader) place(root fileNode) (quad.Pattern, error) {
	if root.block == 0 && root.id == quad.Empty {
		return quad.Pattern{}, nil
	}
	if root.level <= quad.LeafLevel { // too small for a root of the engine's: put its corner at the origin, and move it
		half := int64(1) << (root.level - 1)
		if root.level < quad.LeafLevel {
			root = r.join(quad.LeafLevel, [4]fileNode{root})
		}
		root = r.join(quad.LeafLevel+1, [4]fileNode{3: root})
		return r.store.Pattern(quad.Planes{root.id}, int(root.level)).Translate(-half, 1-half), nil
	}
	cells, err := r.store.Lower(root.id, int(root.level), 2*maxTreeBytes) // the tree as read, and as moved
	switch {
	case errors.Is(err, engine.ErrRange):
		return cells, errOffThePlane
	case err != nil:
		return cells, errTreeTooLarge
	}
	return cells, nil
}
