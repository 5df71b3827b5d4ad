package kit

import "slices"

// A meeting is how two streams at right angles lie to each other.
type meeting struct {
	odd bool  // whether their lanes cross between cells
	lag int64 // of the stream that heads clockwise from the other
}

func meetingOf(a, b Stream) meeting {
	if b.Heading != a.Heading.Turned(1) {
		a, b = b, a
	}
	way := (-a.Heading).turn(minus(b.At, a.At))
	return meeting{(way.X+way.Y)&1 != 0, b.Time - a.Time - 4*way.Y}
}

// nearest returns the lag between the two gliders that come closest.
func (m meeting) nearest() int64 { return ((m.lag+Period/2)%Period+Period)%Period - Period/2 }

// cancellingLags are those at which two gliders vanish, so soon and so nearly on time that a third may follow on either
// lane after half a Period.
var cancellingLags = map[bool][]int64{false: {-6, 2, 9}, true: {-10, -9, -8, -7, 3, 4, 5, 6}}

// Cross reports whether two streams at right angles pass through each other.
func Cross(a, b Stream) bool {
	lag := meetingOf(a, b).nearest()
	return lag >= 17 || lag <= -21
}

// Cancel reports whether the gliders of two streams at right angles destroy each other and leave nothing.
func Cancel(a, b Stream) bool {
	m := meetingOf(a, b)
	return slices.Contains(cancellingLags[m.odd], m.nearest())
}

// Victim returns the glider of target that the glider of s meets.
func (s Stream) Victim(target Stream) Stream {
	m := meetingOf(s, target)
	if early := m.lag - m.nearest(); target.Heading == s.Heading.Turned(1) {
		target.Time -= early
	} else {
		target.Time += early
	}
	return target
}
