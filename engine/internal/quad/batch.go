package quad

// JoinFive returns the nodes made of five sets of quarters.
//
// In a large store each lookup waits twice for memory, once for the index and once for the node. Here the five wait
// together: each guesses its node from the first two places that a search would look, with no branch on what it loads,
// and only the guesses that prove wrong are searched for.
func (s *Store) JoinFive(a, b, c, d, e Halves) (_, _, _, _, _ *Node) {
	if s.collection != nil {
		s.finishCollection()
	}
	probe := func(h Halves) (first, second entry, hash uint64) {
		hash = hashOf(h.North, h.South)
		entries := s.index.pageFor(hash).entries
		return entries[hash%pageSize], entries[(hash+1)%pageSize], hash
	}
	guess := func(first, second entry, hash uint64) *Node {
		id := first.idIf(hash)
		id |= second.idIf(hash) & ID((int64(id)-1)>>63)
		return s.Node(id &^ ID(int32(id)>>31)) // Empty in place of a leaf
	}
	differs := func(n *Node, h Halves) bool { return (n.North^h.North)|(n.South^h.South) != 0 }
	nodeA, nodeB, nodeC, nodeD, nodeE := guess(probe(a)), guess(probe(b)), guess(probe(c)), guess(probe(d)), guess(probe(e))
	wrongA, wrongB, wrongC, wrongD, wrongE := differs(nodeA, a), differs(nodeB, b), differs(nodeC, c), differs(nodeD, d), differs(nodeE, e)
	settle := func(guessed *Node, wrong bool, h Halves) *Node {
		if wrong {
			return s.Node(s.JoinHalves(h))
		}
		return guessed
	}
	return settle(nodeA, wrongA, a), settle(nodeB, wrongB, b), settle(nodeC, wrongC, c), settle(nodeD, wrongD, d), settle(nodeE, wrongE, e)
}
