package quad

// LimitStates returns p without its cells of state states or above, which is at least 2.
func (p Pattern) LimitStates(states int) Pattern {
	if p.Empty() || p.r.occupied == p.r.planes[0] || states > 1<<(MaxPlanes-1)-1 {
		return p
	}
	// Compare every age with the last that is allowed, from the lowest binary digit up.
	s, level, tooOld := p.r.store, p.r.level, Empty
	for digit, plane := range p.r.planes[1:] {
		if (states-2)>>digit&1 == 0 {
			tooOld = s.combine(or, tooOld, plane, level)
		} else {
			tooOld = s.combine(andNot, tooOld, s.combine(andNot, tooOld, plane, level), level)
		}
	}
	return p.Without(s.Pattern(Planes{tooOld}, level))
}
