package quad

const shardBits = 6

// index finds a node by its content. It is cut into shards that grow one at a time, so that no growth takes long.
type index [1 << shardBits]shard

// shard is an open-addressed hash table whose length is a power of two.
type shard struct {
	entries []entry
	count   int
}

// entry is 32 bits of a node's hash above its ID, or 0. With the hash at hand, probing and growing read no nodes.
type entry uint64

func (e entry) hash() uint32 { return uint32(e >> 32) }
func (e entry) id() ID       { return ID(e) }

func (x *index) init() {
	const firstLength = 8
	for i := range x {
		x[i].entries = make([]entry, firstLength)
	}
}

func (x *index) shardFor(hash uint64) *shard { return &x[hash>>(64-shardBits)] }

// mix hashes two words. Odd multipliers carry every bit upwards, and the folds bring the high bits down again.
func mix(a, b uint64) uint64 {
	h := a*0x9e3779b97f4a7c15 + b
	h = (h ^ h>>32) * 0xd6e8feb86659fd93
	return h ^ h>>32
}

// fill writes a new entry to the free slot at which a search ended.
func (s *shard) fill(slot, hash uint32, id ID) {
	s.entries[slot] = entry(hash)<<32 | entry(id)
	s.count++
	if s.count*8 > len(s.entries)*5 {
		s.grow()
	}
}

func (s *shard) grow() {
	old := s.entries
	s.entries = make([]entry, 2*len(old))
	s.refill(old)
}

func (s *shard) refill(entries []entry) {
	mask := uint32(len(s.entries) - 1)
	for _, e := range entries {
		if e == 0 {
			continue
		}
		slot := e.hash() & mask
		for s.entries[slot] != 0 {
			slot = (slot + 1) & mask
		}
		s.entries[slot] = e
	}
}
