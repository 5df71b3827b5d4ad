//go:build browser

package bench

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"lifeboat/engine"
)

// Auto's worst run should take at most so many times the better stepper's, and so many milliseconds more.
const autoFactor, autoSlack = 2, 100

// BenchmarkSurvey times Auto on patterns of every kind, beside bgolly and beside each stepper forced.
func BenchmarkSurvey(b *testing.B) {
	row := table(b, "| Pattern | Generations | bgolly, ms | Better stepper, ms | Auto's worst, ms | Auto's median, ms | Worst over better | Ratio to bgolly |\n|---|--:|--:|--:|--:|--:|--:|--:|")
	var costs, ratios [2]samples // for the targets that are powers of two, and for the others
	var tooSlow []string
	for _, pattern := range survey {
		for _, target := range pattern.targets {
			name := fmt.Sprintf("%s to %d", pattern.name, target.generations)
			b.Run(name, func(b *testing.B) {
				t := prepare(b, workload{name, pattern.file, target.generations, target.peer})
				peer := milliseconds(t.inGolly().Run)
				better, alone, auto := t.onEveryAlgorithm()
				worst, kind := slices.Max(auto), min(bits.OnesCount64(uint64(target.generations))-1, 1)
				costs[kind].add(worst / alone)
				ratios[kind].add(peer / auto.median())
				if worst > autoFactor*alone+autoSlack {
					tooSlow = append(tooSlow, name)
				}
				b.ReportMetric(peer/auto.median(), "times-bgolly")
				row("| %s | %d | %.0f %s | %.0f %v | %.0f | %.0f | %.2f× | **%.1f** |",
					pattern.name, target.generations, peer, target.peer, alone, better, worst, auto.median(), worst/alone, peer/auto.median())
			})
		}
	}
	mean := func(of string, costs, ratios samples) {
		if len(costs) > 0 {
			row("| Geometric mean, %s | | | | | | %.2f× | **%.1f** |", of, costs.geometricMean(), ratios.geometricMean())
		}
	}
	mean("powers of two", costs[0], ratios[0])
	mean("other targets", costs[1], ratios[1])
	mean("all", slices.Concat(costs[:]...), slices.Concat(ratios[:]...))
	row("\nOver %d× the better stepper plus %d ms: %s.", autoFactor, autoSlack, cmp.Or(strings.Join(tooSlow, "; "), "none"))
}

// onEveryAlgorithm returns the milliseconds of the better stepper, forced, and of Auto. The runs share a browser, and
// each has a new worker. The stepper that runs second is given up once it has lost.
func (t *trial) onEveryAlgorithm() (better engine.Algorithm, alone float64, auto samples) {
	const longest = 30_000
	better, other := engine.Tiles, engine.HashLife
	if t.peer == "HashLife" {
		better, other = other, better
	}
	withPage(t.b, better, func(p page) {
		run := func(algorithm engine.Algorithm, limit float64) float64 {
			p.open(algorithm) // even the first time, so that no run is the only one in a browser that has just started
			p.load(t.path, t.start.Pattern.Population().String())
			wait := p.goToWithin(t.start.Generation+t.generations, min(limit, longest))
			if !math.IsInf(wait, 1) {
				t.agree("the page", p.population())
			}
			return wait
		}
		alone = run(better, longest)
		if wait := run(other, alone); wait < alone {
			better, alone = other, wait
		}
		for range runs {
			auto.add(run(engine.Auto, longest))
		}
	})
	return better, alone, auto
}
