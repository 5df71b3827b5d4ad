package fleet

import (
	"cmp"
	"slices"

	"lifeboat/engine/geom"
)

// A formation is the carried ships of one speed and heading, which are known to keep clear of each other.
type formation struct {
	period int64
	shift  geom.Point
	paths  geom.Rect
}

// A visit is a ship's path in one square.
type visit struct {
	corner geom.Point
	ship   *Ship
}

// meetingPlaces returns the corners of the squares in which two ships may meet during a flight. The first so many ships
// have been carried together already.
func meetingPlaces(ships []Ship, carried int) map[geom.Point]bool {
	visits := riskyVisits(ships, carried)
	slices.SortFunc(visits, func(a, b visit) int {
		return cmp.Or(cmp.Compare(a.corner.Y, b.corner.Y), cmp.Compare(a.corner.X, b.corner.X))
	})
	places := map[geom.Point]bool{}
	for i, a := range visits {
		for _, b := range visits[i+1:] {
			if b.corner != a.corner {
				break
			}
			if a.ship.mayMeet(b.ship) {
				places[a.corner] = true
				break
			}
		}
	}
	return places
}

// riskyVisits leaves out the carried ships that are far from all strangers, as most are once they have left a pattern behind.
func riskyVisits(ships []Ship, carried int) (visits []visit) {
	formations := []formation{{}} // the first is the newcomers
	paths, belongs := make([]geom.Rect, len(ships)), make([]int, len(ships))
	for i := range ships {
		s, n := &ships[i], 0
		if i < carried {
			for n = 1; n < len(formations) && (formations[n].period != s.period() || formations[n].shift != s.design.shift); {
				n++
			}
			if n == len(formations) {
				formations = append(formations, formation{period: s.period(), shift: s.design.shift})
			}
		}
		paths[i], belongs[i] = s.path(), n
		formations[n].paths = formations[n].paths.Union(paths[i])
	}
	for i, path := range paths {
		risky := belongs[i] == 0
		for n := range formations {
			risky = risky || n != belongs[i] && !path.Intersect(formations[n].paths).Empty()
		}
		if risky {
			for corner := range squaresOf(path) {
				visits = append(visits, visit{corner, &ships[i]})
			}
		}
	}
	return visits
}
