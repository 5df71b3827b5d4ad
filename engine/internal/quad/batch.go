package quad

// JoinAll writes the node made of each set of quarters to ids.
//
// In a large store each lookup waits twice for memory, once for the index and once for the node. Here they wait
// together: each guesses its node from the first two places that a search would look, with no branch on what it loads,
// and only the guesses that prove wrong are searched for.
func (s *Store) JoinAll(squares []Halves, ids []ID) {
	if s.collection != nil {
		s.finishCollection()
	}
	ids = ids[:len(squares)]
	for i := range squares {
		hash := squares[i].Hash()
		entries := s.index.Page(hash)
		id := entries[hash%pageSize].idIf(hash)
		id |= entries[(hash+1)%pageSize].idIf(hash) & ID((int64(id)-1)>>63)
		ids[i] = id &^ ID(int32(id)>>31) // Empty in place of a leaf
	}
	for i := range squares {
		if !s.Node(ids[i]).Is(squares[i]) {
			ids[i] = s.JoinHalves(squares[i])
		}
	}
}
