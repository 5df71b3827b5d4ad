package analyze

import (
	"slices"

	"lifeboat/engine"
)

// asGun returns the verdict Gun, or the zero Verdict, given the period over which the population grows evenly.
//
// After a period, a gun and its streams are just as they were, but for the ships at the head of each stream. So what
// has appeared, and anything that has gone, must be ships that have left the gun for good.
func (w *watch) asGun(present engine.Snapshot, rhythm int64) (Verdict, error) {
	// The period may be a part of the rhythm, if the ships' own period does not divide it, or a multiple, if the gun
	// fires in several directions in turn.
	for period := int64(1); period <= 4*rhythm; period++ {
		if period%rhythm != 0 && (rhythm%period != 0 || rhythm/period > 4) {
			continue
		}
		if err := w.runTo(present.Generation + period); err != nil {
			return Verdict{}, err
		}
		later := w.world.Snapshot()
		gone, isShips := w.departedShips(present, later.Pattern)
		if !isShips {
			continue
		}
		come, isShips := w.departedShips(later, present.Pattern)
		if !isShips || len(come) <= len(gone) || mayMeet(come) {
			continue
		}
		emitted := w.lab.census(come, later.Generation)
		for _, strays := range w.lab.census(gone, present.Generation) {
			if i := slices.IndexFunc(emitted, func(t Tally) bool { return len(t) > 0 && t[0].Apgcode == strays[0].Apgcode }); i >= 0 {
				emitted[i] = emitted[i][min(len(strays), len(emitted[i])):]
			}
		}
		emitted = slices.DeleteFunc(emitted, func(t Tally) bool { return len(t) == 0 })
		return Verdict{Kind: Gun, Object: Object{Period: period}, Census: emitted}, nil
	}
	return Verdict{}, nil
}

// departedShips returns the cells of s that other lacks, if they are all ships with nothing else in their way.
func (w *watch) departedShips(s engine.Snapshot, other engine.Pattern) (ships []placed, ok bool) {
	const longestShipPeriod = 100
	staying := placed{orbit: &orbit{Object: Object{Period: 1}, area: w.start().Pattern.Bounds()}}
	cells := shapeOf(s.Pattern.Without(other))
	for _, cluster := range clusters(cells, cells, influence, s.Grid) {
		ship, ok := w.lab.place(cluster, s.Generation, longestShipPeriod)
		if !ok || ship.Kind() != Spaceship || ship.closesOn(staying) {
			return nil, false
		}
		ships = append(ships, ship)
	}
	return ships, true
}
