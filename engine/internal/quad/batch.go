package quad

// In a large store each lookup waits twice for memory, once for the index and once for the node. Those in this file wait
// together: each guesses its answer with no branch on what it loads, and only the guesses that prove wrong are searched
// for.

// JoinAll writes the node made of each set of quarters to ids.
func (s *Store) JoinAll(squares []Halves, ids []ID) {
	ids = ids[:len(squares)]
	for i := range squares {
		ids[i] = ID(squares[i].Hash())
	}
	s.guess(ids)
	for i, id := range ids {
		if id.isLeaf() || !s.Node(id).Is(squares[i]) {
			ids[i] = s.JoinHalves(squares[i])
		}
	}
}

// InternAll writes the ID of each leaf to ids.
func (s *Store) InternAll(leaves []Leaf, ids []ID) {
	ids = ids[:len(leaves)]
	for i := range leaves {
		ids[i] = ID(leaves[i].hash())
	}
	s.guess(ids)
	for i, id := range ids {
		if !id.isLeaf() || !s.Leaf(id).is(&leaves[i]) {
			ids[i] = s.Intern(&leaves[i])
		}
	}
}

// guess replaces each hash with an ID that has it, from the first two places that a search would look, or with Empty.
func (s *Store) guess(hashes []ID) {
	if s.collection != nil {
		s.finishCollection()
	}
	for i := range hashes {
		hash := uint64(hashes[i])
		page := s.index.Page(hash)
		id := page[hash%pageSize].idIf(hash)
		hashes[i] = id | page[(hash+1)%pageSize].idIf(hash)&ID((int64(id)-1)>>63)
	}
}
