package quad

// BytesBeyond returns about how much memory p takes in the places where it differs from base.
func (p Pattern) BytesBeyond(base Pattern) int64 {
	if p.Empty() {
		return 0
	}
	if !base.Empty() && base.r.store != p.r.store {
		base = Pattern{}
	}
	s, seen, nodes := p.r.store, map[ID]bool{}, int64(0)
	var walk func(id, old ID, level int)
	walk = func(id, old ID, level int) {
		if id == Empty || id == old {
			return
		}
		remember(seen, id, level, func() bool {
			if nodes++; level > LeafLevel {
				before := s.Node(old).List()
				for i, quarter := range s.Node(id).List() {
					walk(quarter, before[i], level-1)
				}
			}
			return true
		})
	}
	level := max(p.Level(), base.Level())
	before := base.Roots(level)
	for plane, root := range p.Roots(level) {
		walk(root, before[plane], level)
	}
	return nodes * bytesPerNode
}
