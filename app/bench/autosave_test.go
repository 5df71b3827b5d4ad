//go:build browser

package bench

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"lifeboat/app/internal/testkit/browser"
	"lifeboat/app/internal/wire/protocol"
	"lifeboat/engine"
)

// saveWatch notes when the pointer was last let go, the worker's messages other than frames, when each write of a
// world ends, and the longest that the page's thread goes without answering.
const saveWatch = `{
	window.watch = {Released: 0, Stall: 0, Messages: [], Written: []}
	addEventListener("pointerup", event => { watch.Released = event.timeStamp }, true)
	Worker = class extends Worker {
		constructor(...args) {
			super(...args)
			this.addEventListener("message", ({data}) => {
				if (data.bytes?.[0]) watch.Messages.push({At: performance.now(), Bytes: data.bytes.subarray(0, data.size)})
			})
		}
	}
	const { put } = IDBObjectStore.prototype
	IDBObjectStore.prototype.put = function (...args) {
		if (this.name === "worlds") this.transaction.addEventListener("complete", () => watch.Written.push(performance.now()))
		return put.apply(this, args)
	}
	let last = performance.now()
	setInterval(() => { watch.Stall = Math.max(watch.Stall, performance.now() - last); last = performance.now() }, 5)
}`

// saveLog is what saveWatch has noted, in milliseconds.
type saveLog struct {
	Released, Stall float64
	Written         []float64
	Messages        []struct {
		At    float64
		Bytes []byte
	}
}

// stored returns when the world's last edit reached storage, if it has.
func (l saveLog) stored(b *testing.B) (at float64, found bool) {
	var latest protocol.Version
	captured := map[protocol.Version]float64{}
	for _, m := range slices.Backward(l.Messages) {
		event, err := protocol.DecodeEvent(m.Bytes)
		check(b, err)
		if ended, ok := event.(protocol.Ended); ok {
			if latest == (protocol.Version{}) {
				latest = ended.Status.Version
			}
			if c, ok := ended.Result.(protocol.Captured); ok {
				captured[c.Version] = m.At
			}
		}
	}
	arrived, found := captured[latest]
	next, _ := slices.BinarySearch(l.Written, arrived)
	if !found || next == len(l.Written) {
		return 0, false
	}
	return l.Written[next], true
}

// strokeAndStore draws a line, and returns the wait from its end until it is stored. Reading the log disturbs the page,
// so that is left until the wait is likely to be over.
func (p page) strokeAndStore(b *testing.B, y float64) (result lap) {
	var path []browser.Point
	for x := range 20 {
		path = append(path, browser.Point{X: 600 + 10*float64(x), Y: y})
	}
	p.Exec(`watch.Stall = 0, watch.Messages = []`)
	p.Drag(browser.Left, path...)
	p.WaitUntil("the edit to be stored", func() bool {
		time.Sleep(3 * time.Second)
		log := browser.Eval[saveLog](p.Tab, `({...watch, Messages: watch.Messages.map(m => ({...m, Bytes: m.Bytes.toBase64()}))})`)
		at, found := log.stored(b)
		result = lap{Wait: at - log.Released, Stall: log.Stall}
		return found
	})
	return result
}

// BenchmarkAutosave times a stroke on a running soup, from its end until it is in storage. The target is 1,000 ms.
func BenchmarkAutosave(b *testing.B) {
	row := table(b, "| World | Speed | Stored after, ms | Worst, ms | Longest stall, ms |\n|---|---|--:|--:|--:|")
	for _, world := range []struct{ name, rule string }{{"Wrap", "B3/S23:T2048,2048"}, {"Infinite", "B3/S23"}} {
		for _, speed := range []struct {
			name string
			keys string
			with []kb.Modifier
		}{{"normal", " ", nil}, {"full", " ", []kb.Modifier{kb.ModifierShift}}, {"Go to", "g1e9" + kb.Enter, nil}} {
			b.Run(fmt.Sprint(world.name, " ", speed.name), func(b *testing.B) {
				t := prepare(b, workload{file: soup(2048, world.rule)})
				var waits, stalls samples
				withPage(b, engine.Auto, func(p page) {
					p.BeforeLoad(saveWatch)
					p.Reload()
					p.load(t.path, t.start.Pattern.Population().String())
					p.Exec(`document.getElementById("board").focus()`)
					p.Press("]]]")
					p.Press(speed.keys, speed.with...)
					p.Wait(`document.getElementById("generation").dataset.value > 1`)
					for i := range runs {
						l := p.strokeAndStore(b, 400+40*float64(i))
						waits.add(l.Wait)
						stalls.add(l.Stall)
					}
				})
				b.ReportMetric(waits.median(), "ms-stored")
				row("| %s | %s | %.0f | %.0f | %.0f |", world.name, speed.name, waits.median(), slices.Max(waits), stalls.median())
			})
		}
	}
}
