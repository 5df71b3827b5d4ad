package analyze

// series is the population in consecutive generations.
type series []int64

// rhythm returns the shortest period over which the end of the series keeps changing by the same amounts, and the
// latest of those. It returns 0 if there is none. The amount may vary within a period, as a ship's population does.
func (s series) rhythm() (period, growth int64) {
	const leastEvidence = 36
	last := len(s) - 1
	for p := 1; 2*p+max(p, leastEvidence) <= last; p++ {
		i := last
		for i > last-max(p, leastEvidence) && s[i]-s[i-p] == s[i-p]-s[i-2*p] {
			i--
		}
		if i == last-max(p, leastEvidence) && s[last] >= s[last-p] {
			return int64(p), s[last] - s[last-p]
		}
	}
	return 0, 0
}
