package quad

// Cache is data outside a store that holds its IDs without keeping their nodes.
type Cache interface {
	Clear()
	Bytes() int64
}

// Attach has the store count c's memory as its own, until the next collection starts or another Cache is attached. Then
// it clears c.
func (s *Store) Attach(c Cache) {
	if s.cache != nil && s.cache != c {
		s.cache.Clear()
	}
	s.cache = c
}
