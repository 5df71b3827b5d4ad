package format

import "lifeboat/engine/internal/quad"

// stateTreeWriter writes the tree of a rule with more than two states, which goes all the way down to single cells.
type stateTreeWriter struct {
	out   *treeWriter
	nodes map[quad.Planes]int
	small map[smallSquare]int
}

// smallSquare is the line of a node that is smaller than the engine's leaves.
type smallSquare struct {
	level    int
	quarters [4]int
}

func (t stateTreeWriter) node(planes quad.Planes, level int) int {
	if number, ok := t.nodes[planes]; ok || planes == (quad.Planes{}) {
		return number
	}
	if level == quad.LeafLevel {
		t.nodes[planes] = t.square(t.out.store.States(planes), 0, 0, level)
		return t.nodes[planes]
	}
	var quarters [4]int
	for i := range quarters {
		var quarter quad.Planes
		for plane, id := range planes {
			quarter[plane] = t.out.store.Node(id).List()[i]
		}
		quarters[i] = t.node(quarter, level-1)
	}
	t.nodes[planes] = t.out.join(level, quarters)
	return t.nodes[planes]
}

// square returns the number of the part of a leaf that starts at (x, y), or at level 0 the state there.
func (t stateTreeWriter) square(states *quad.LeafStates, x, y, level int) int {
	if level == 0 {
		return int(states[y][x])
	}
	key, half := smallSquare{level: level}, 1<<(level-1)
	for i := range key.quarters {
		key.quarters[i] = t.square(states, x+i%2*half, y+i/2*half, level-1)
	}
	if number, ok := t.small[key]; ok || key.quarters == [4]int{} {
		return number
	}
	t.small[key] = t.out.join(level, key.quarters)
	return t.small[key]
}
