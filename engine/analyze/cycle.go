package analyze

import (
	"cmp"

	"lifeboat/engine"
)

// untilCycle judges a world with edges, where no ship escapes: it has settled once the whole of it repeats.
// Each generation is compared with a mark that moves up whenever the run has doubled (Brent's method).
func (w *watch) untilCycle() (Verdict, error) {
	mark, population := w.start(), w.population()
	for w.watched < w.MaxGenerations {
		if err := w.runTo(w.world.Generation() + 1); err != nil {
			return Verdict{}, err
		}
		w.watched++
		period := w.world.Generation() - mark.Generation
		if w.population() == population && w.world.Bounds() == mark.Pattern.Bounds() && w.isBackAt(mark) {
			return w.cycled(period)
		}
		if 2*period > w.watched {
			mark, population = w.checkpoint(), w.population()
		}
	}
	return Verdict{}, ErrEnough
}

func (w *watch) isBackAt(s engine.Snapshot) bool {
	return s.Rule.Inverted(s.Generation) == s.Rule.Inverted(w.world.Generation()) && w.world.Snapshot().Pattern.Equal(s.Pattern)
}

// cycled returns the verdict on a world that repeats from the last checkpoint on.
func (w *watch) cycled(period int64) (Verdict, error) {
	var settled engine.Snapshot
	at, err := w.firstWhen(func() (bool, error) {
		before := w.world.Snapshot()
		err := w.runTo(before.Generation + period)
		if w.isBackAt(before) {
			settled = before
		}
		return w.isBackAt(before), err
	})
	if last := w.checkpoints[len(w.checkpoints)-1]; at == last.Generation {
		settled = last
	}
	v := Verdict{Kind: Settles, SettlesAt: at}
	if err != nil || settled.Pattern.Empty() {
		v.Kind = Dies
		return v, err
	}
	all, complete, err := w.objectsInGrid(settled, period)
	v.Census = w.lab.census(all, at)
	if at == w.start().Generation {
		if v.Object = (Object{Period: period}); complete && movesAsOne(all) {
			v.Object = w.whole(all)
		}
		v.Kind = v.Object.Kind()
	}
	return v, cmp.Or(err, w.lab.err)
}

// objectsInGrid returns the clusters that would repeat on the infinite plane too, and whether that is all of them.
// The others lean on an edge, or are ships that pass close to something.
func (w *watch) objectsInGrid(s engine.Snapshot, period int64) (all []placed, complete bool, err error) {
	if err := w.world.Load(s); err != nil || w.population() > mostToCensus {
		return nil, false, err
	}
	envelope, err := w.envelope(min(period, 30))
	complete = true
	for _, cluster := range clusters(shapeOf(s.Pattern), envelope, influence, s.Grid) {
		if p, ok := w.lab.place(cluster, s.Generation, min(period, 4*commonPeriod)); ok {
			all = append(all, p)
		} else {
			complete = false
		}
	}
	return all, complete, err
}
