package format

import (
	"bufio"
	"errors"
	"fmt"
	"strconv"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/quad"
)

func writeMacrocell(w *bufio.Writer, d Document) error {
	if !d.Pattern.Empty() && d.Pattern.Bounds().Top == geom.Everywhere().Top {
		return errors.New("a Macrocell file cannot hold cells in the top row of the plane")
	}
	fmt.Fprintf(w, "%s (Lifeboat)\n#R %s\n", macrocellSignature, d.ruleText())
	if d.Generation > 0 {
		fmt.Fprintf(w, "#G %d\n", d.Generation)
	}
	fmt.Fprint(w, d.notes())

	// The file's tree sits one row lower than the engine's. Moving a copy leaves no garbage in a running world's store.
	store := quad.NewStore()
	cells := store.Adopt(quad.Pattern(d.Pattern)).Translate(0, -1)
	out := treeWriter{w: w, store: store, blocks: map[quad.Block]int{}, nodes: map[quad.ID]int{}}
	if roots := cells.Roots(cells.Level()); d.Rule.States() == 2 {
		out.node(roots[0], cells.Level())
	} else {
		states := stateTreeWriter{&out, map[quad.Planes]int{}, map[smallSquare]int{}}
		states.node(roots, cells.Level())
	}
	return nil
}

// treeWriter writes each distinct square once, after its quarters, and remembers the number that gave it.
type treeWriter struct {
	w      *bufio.Writer
	store  *quad.Store
	blocks map[quad.Block]int
	nodes  map[quad.ID]int
	last   int
}

func (t *treeWriter) node(id quad.ID, level int) int {
	if number, ok := t.nodes[id]; ok || id == quad.Empty {
		return number
	}
	var quarters [4]int
	if level == quad.LeafLevel {
		for i, block := range t.store.Leaf(id).Blocks() {
			quarters[i] = t.block(block)
		}
	} else {
		for i, quarter := range t.store.Node(id).List() {
			quarters[i] = t.node(quarter, level-1)
		}
	}
	t.nodes[id] = t.join(level, quarters)
	return t.last
}

// join writes a node made of four quarters and returns its number.
func (t *treeWriter) join(level int, quarters [4]int) int {
	line := strconv.AppendInt(t.w.AvailableBuffer(), int64(level), 10)
	for _, number := range quarters {
		line = strconv.AppendInt(append(line, ' '), int64(number), 10)
	}
	return t.add(line)
}

func (t *treeWriter) block(block quad.Block) int {
	if number, ok := t.blocks[block]; ok || block == 0 {
		return number
	}
	line := t.w.AvailableBuffer()
	for rest := block; rest != 0; rest >>= quad.BlockSide {
		for row := rest.Row(0); row != 0; row >>= 1 {
			line = append(line, ".*"[row&1])
		}
		line = append(line, '$')
	}
	t.blocks[block] = t.add(line)
	return t.last
}

// add writes a node's line and returns its number.
func (t *treeWriter) add(line []byte) int {
	_, _ = t.w.Write(append(line, '\n')) // a bufio.Writer keeps its error for Flush
	t.last++
	return t.last
}
