package engine

import (
	"time"

	"lifeboat/engine/internal/auto"
	"lifeboat/engine/internal/tile"
)

// gauge is the auto.Gauge of a World.
type gauge struct{ *World }

func (w gauge) SwitchCost() (cost time.Duration, possible bool) {
	const bytesPerNanosecond = 1
	if w.onTiles() {
		const perCell = 5 * time.Nanosecond
		return time.Duration(w.tiles.Bytes()/bytesPerNanosecond) + time.Duration(w.start.population)*perCell, true
	}
	const worthTrying = 32 << 20
	bytes, repetitive := w.estimateTiles(w.budget / 2)
	return time.Duration(bytes / bytesPerNanosecond), bytes <= w.budget/2 && (bytes <= worthTrying || !repetitive)
}

func (w gauge) BurningOut() bool {
	population, _ := w.Population().Float64()
	return population < w.start.population*2/3
}

// A start is what a pattern was like when its run began.
type start struct {
	population float64
	crowded    bool // and irregular
	unfolds    bool // whether tiles would make a great deal of memory out of a small tree
}

func (w *World) measureStart() (s start) {
	// A byte of tiles holds about three cells. Machines have well under a tenth of them alive.
	const worthUnfolding, crowdedCellsPerByte = 8 << 20, 0.5
	bytes, repetitive := w.estimateTiles(w.budget)
	s.population, _ = w.Population().Float64()
	s.crowded, s.unfolds = !repetitive && s.population > float64(bytes)*crowdedCellsPerByte, repetitive && bytes > worthUnfolding
	return s
}

func (w gauge) Activity() auto.Activity {
	switch bits, known := w.active.(*tile.Stepper); {
	case !known || !bits.Busy():
	case bits.Recurring():
		return auto.Recurring
	case w.start.crowded:
		return auto.Soup
	}
	return auto.Unknown
}

func (w gauge) TryTiles() (best auto.Lap) {
	tiles, memory := w.newTiles(), w.budget/2
	if tiles.Load(w.Snapshot().Pattern.tree(), w.current.Generation, memory) != nil {
		return best
	}
	// At first every tile is awake and its memory is cold, so this goes on for as long as the tiles speed up.
	const most, worthWaitingFor = 8, 0.8
	for i := 1; i <= most; i++ {
		start := w.now()
		generations, err := tiles.Advance(MaxGeneration, memory, w.after(start.Add(auto.Turn/2)))
		if err != nil {
			break
		}
		lap, before := auto.Lap{Generations: generations, Took: w.now().Sub(start)}, best.Price()
		if lap.Price() < before {
			best = lap
		}
		if i >= auto.FewestToPrice && lap.Price() > before*worthWaitingFor {
			break
		}
	}
	return best
}
