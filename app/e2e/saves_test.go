//go:build browser

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"

	"lifeboat/app/internal/testkit/browser"
	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/geom"
)

const keptGlider = "x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!"

const refuseIndexedDB = `Object.defineProperty(window, "indexedDB", {get() { throw new DOMException("blocked", "SecurityError") }})`

// waitStored waits until some record is at the given generation and population.
func (p player) waitStored(generation, population int) {
	p.t.Helper()
	p.WaitUntil("the autosave", func() bool {
		return browser.Eval[bool](p.Tab, fmt.Sprintf(`new Promise(resolve => {
			indexedDB.open("lifeboat %s").onsuccess = ({target: {result: db}}) => {
				db.transaction("heads").objectStore("heads").getAll().onsuccess = ({target: {result: heads}}) =>
					resolve(heads.map(h => JSON.parse(h)).some(h => h.generation == %d && h.population == %d))
				db.close()
			}
		})`, subPath, generation, population))
	})
}

func TestReloadRestoresAndTwoTabsKeepTheirOwn(t *testing.T) {
	first := playing(t, keptGlider)
	first.Click("Zoom out")
	first.Click("Step")
	first.waitStored(1, 5)
	world, zoom := first.world(), first.Attribute("canvas#board", "data-cell-size")

	second := player{first.Sibling(), t, first.site}
	second.Open(second.site)
	second.expect(1, 5)
	second.Click("Your worlds")
	second.Fill("Name for this world", "<b>Mine")
	second.Click("Save in this browser")
	second.Find("<b>Mine")
	second.Click("Clear")
	second.waitStored(0, 0)
	second.Reload()
	second.expect(0, 0)
	second.Click("<b>Mine")
	second.expect(0, 5)

	browser.Call(first.Tab, page.BringToFront, cdp.Empty{})
	first.Reload()
	first.expect(1, 5)
	if got := first.world(); !got.Pattern.Equal(world.Pattern) || got.Rule != world.Rule || first.Attribute("canvas#board", "data-cell-size") != zoom {
		t.Errorf("came back as %+v, or at another zoom than %s", got, zoom)
	}
}

// Chromium keeps a large value apart from its record, and fetches it later.
func TestALargeAutosaveComesBackEveryTime(t *testing.T) {
	soup := engine.Snapshot{Pattern: engine.Soup(geom.Rect{Width: 1024, Height: 1024}, 0.5, 1)}
	var file strings.Builder
	if err := format.Write(&file, format.Document{Snapshot: soup}, format.RLE); err != nil {
		t.Fatal(err)
	}
	p, population := playing(t, keptGlider), soup.Pattern.Population().Int64()
	p.pickFile("soup.rle", file.String())
	p.waitStored(0, int(population))
	for range 3 {
		p.Reload()
		p.expect(0, population)
	}
}

func TestWithStorageRefusedAKilledWorkerStillRestarts(t *testing.T) {
	p := newPlayer(t)
	p.BeforeLoad(refuseIndexedDB)
	p.BeforeLoad(`
		window.Worker = class extends Worker {
			constructor(url) {
				super(url)
				window.worker = this
				this.addEventListener("message", ({data}) => {
					window.snapshotTaken ||= new TextDecoder().decode(data.bytes?.subarray(0, data.size)).includes("#G 1\n")
				})
			}
		}`)
	p.openPattern(keptGlider)
	p.expectAlert("storage is blocked")
	p.Find("Download")
	p.Click("Step")
	p.Wait(`window.snapshotTaken`)

	p.Exec(`worker.terminate()`)
	p.expectAlert("restarted from its last snapshot")
	p.Click("Step")
	p.expect(2, 5)
}

func TestARealQuotaIsReportedEachTimeAndLeavingAsks(t *testing.T) {
	p := newPlayer(t)
	setQuota := func(bytes *float64) {
		browser.Call(p.Tab, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: strings.TrimSuffix(p.site, subPath), QuotaSize: bytes})
	}
	p.Navigate(p.site + "manifest.webmanifest")
	setQuota(new(1.0))
	p.openEmpty()
	p.expectAlert("storage is full")
	p.Click("Glider")
	p.expect(0, 5)
	setQuota(new(200e3)) // Chrome goes on using the room that it last saw, so this must be too little for the soup below
	p.waitStored(0, 5)
	p.Wait(`!document.querySelector(".toast.failure")`)
	if p.Reload(); p.AskedToLeave() != 0 {
		t.Error("asked before leaving, with everything stored")
	}

	p.pickFile("large.rle", "x = 0, y = 0, rule = B3/S23:T2048,2048\no!")
	p.expect(0, 1)
	p.Click("Randomize")
	p.expectAlert("storage is full")
	p.Click("Block")
	if p.Reload(); p.AskedToLeave() != 1 {
		t.Errorf("asked %d times before leaving an edit that is not stored", p.AskedToLeave())
	}
}

func TestYourWorldsOpensWithItsRowsInPlaceAndASaveCanBeDragged(t *testing.T) {
	p := playing(t, keptGlider)
	p.Click("Your worlds")
	p.Fill("Name for this world", "Mine")
	p.Click("Save in this browser")
	p.Find("Mine")
	p.Click("Block")
	p.Click("Clear")
	p.expect(0, 0)
	p.Exec(`document.getElementById("saves").showModal = function () {
		window.rowsAtOpening = this.querySelectorAll("li").length
		HTMLDialogElement.prototype.showModal.call(this)
	}`)
	p.Click("Your worlds")
	p.Wait(`window.rowsAtOpening === 2 && document.activeElement.id === "save-named"`)
	p.Click("Close")

	p.Drag(browser.Left, p.Find("Mine"), p.near(40, 0), p.near(0, 0))
	p.Find("Drop")
	p.Drag(browser.Left, p.near(0, 0))
	p.expect(0, 5)
}
