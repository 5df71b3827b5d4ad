//go:build browser

package bench

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"lifeboat/app/internal/golly"
	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/geom"
	"lifeboat/engine/rule"
)

func BenchmarkTorus(b *testing.B) {
	const side, generations, runs = 2048, 1024, 3
	grid, err := rule.NewGrid(rule.Torus, side, side)
	check(b, err)
	soup := engine.Soup(geom.Rect{Left: -side / 2, Top: -side / 2, Width: side, Height: side}, 0.5, 1)
	var text bytes.Buffer
	check(b, format.Write(&text, format.Document{Snapshot: engine.Snapshot{Pattern: soup, Grid: grid}}, format.RLE))
	file := filepath.Join(b.TempDir(), "soup.rle")
	check(b, os.WriteFile(file, text.Bytes(), 0o644))
	peer, err := golly.Run(golly.Job{File: file, Algorithm: "QuickLife", Generations: generations})
	check(b, err)

	var waits, stalls []float64
	for range runs {
		withPage(b, func(p page) {
			p.load(file, soup.Population().String())
			run := p.goTo(generations)
			if p.population() != peer.Population {
				b.Fatalf("the page has %s cells, and bgolly %s", p.population(), peer.Population)
			}
			waits, stalls = append(waits, run.Wait), append(stalls, run.Stall)
		})
	}
	slices.Sort(waits)
	wait := milliseconds(waits[runs/2])
	b.ReportMetric(float64(wait), "ns/op")
	b.ReportMetric(side*side*generations/wait.Seconds()/1e9, "billion-cells/s")
	b.ReportMetric(slices.Max(stalls), "ms-longest-stall")
}

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
