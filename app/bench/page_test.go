//go:build browser

package bench

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"lifeboat/app/internal/browser"
)

var fullHD = browser.Screen{Width: 1920, Height: 1080, PixelRatio: 1}

// page is the built site in a browser of its own, so that every run is a cold one.
type page struct{ *browser.Tab }

// scoped ends a browser with its run instead of with the whole benchmark.
type scoped struct {
	testing.TB
	cleanups []func()
}

func (s *scoped) Cleanup(f func()) { s.cleanups = append(s.cleanups, f) }

func withPage(b *testing.B, use func(page)) {
	scope := &scoped{TB: b}
	defer func() {
		for i := len(scope.cleanups) - 1; i >= 0; i-- {
			scope.cleanups[i]()
		}
	}()
	host := browser.Serve(scope, os.DirFS(cmp.Or(os.Getenv("LIFEBOAT_DIST"), "../../dist")), "/")
	tab := browser.NewTab(scope)
	tab.SetScreen(fullHD)
	tab.Open(host.URL + "#rle=!")
	tab.Wait(`navigator.serviceWorker.controller`) // precaching would share the processor with the run
	use(page{tab})
}

// stopwatch times from the next event of a type until a counter shows a value. It also notes the longest that the
// page's thread went without answering.
const stopwatch = `window.lap = new Promise(resolve => addEventListener(%q, function begin(event) {
	if (event.key && event.key != "Enter") return;
	removeEventListener(event.type, begin, true);
	let stall = 0, last = performance.now();
	const pulse = setInterval(() => { stall = Math.max(stall, performance.now() - last); last = performance.now(); }, 5);
	new MutationObserver((_, observer) => {
		if (document.querySelector(%q).dataset.value != %q) return;
		observer.disconnect();
		clearInterval(pulse);
		resolve({Wait: performance.now() - event.timeStamp, Stall: stall});
	}).observe(document.body, {subtree: true, attributeFilter: ["data-value"]});
}, true)), undefined`

// lap is in milliseconds.
type lap struct{ Wait, Stall float64 }

func milliseconds(n float64) time.Duration { return time.Duration(n * float64(time.Millisecond)) }

// load opens a file and returns the wait from choosing it until its population shows.
func (p page) load(file, population string) lap {
	p.Exec(fmt.Sprintf(stopwatch, "change", "#population", population))
	p.Upload("input#open-file", file)
	return browser.Eval[lap](p.Tab, "lap")
}

// goTo returns the wait from Enter in Go to until the generation shows.
func (p page) goTo(generation int64) lap {
	target := strconv.FormatInt(generation, 10)
	p.Exec(fmt.Sprintf(stopwatch, "keydown", "#generation", target))
	p.Press("g" + target + kb.Enter)
	return browser.Eval[lap](p.Tab, "lap")
}

func (p page) population() string { return p.Attribute("#population", "data-value") }
