//go:build browser

package e2e

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lifeboat/app/internal/build/site"
	"lifeboat/app/internal/server"
	"lifeboat/app/internal/testkit/browser"
)

const (
	versionTag   = `meta[name="lifeboat-version"]`
	nextVersion  = "next-version"
	updateButton = "Update"
	// workerAnswers holds once the worker has reported the opening scene.
	workerAnswers = `document.querySelector("#population").dataset.value > 0`
)

// visit opens url and waits until the site is running and stored for offline use.
func visit(tab *browser.Tab, url string) {
	tab.Open(url)
	tab.Wait(workerAnswers)
	tab.Wait(`navigator.serviceWorker.controller?.state === "activated"`)
}

// editedSite returns a copy of the site with each file passed through edit, which removes one by returning nil.
func editedSite(t *testing.T, edit func(name string, content []byte) []byte) fs.FS {
	t.Helper()
	site := fstest.MapFS{}
	err := fs.WalkDir(dist, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(dist, name)
		if content = edit(name, content); content != nil {
			site[name] = &fstest.MapFile{Data: content}
		}
		return err
	})
	must(t, err)
	return site
}

// nextRelease returns the site under nextVersion in place of its current one.
func nextRelease(t *testing.T, current string) fs.FS {
	t.Helper()
	return editedSite(t, func(_ string, content []byte) []byte {
		return bytes.ReplaceAll(content, []byte(current), []byte(nextVersion))
	})
}

// serveSiteForUpdates is serveSite in a browser that checks for updates as soon as it is asked.
func serveSiteForUpdates(t *testing.T) (*browser.Tab, *browser.Host) {
	t.Helper()
	host := browser.Serve(t, dist, subPath)
	return browser.NewTab(t, browser.NoStartupRest), host
}

// checkForUpdate has the page look for a new version, as it does when its tab comes back into view, and waits until it
// has looked.
func checkForUpdate(tab *browser.Tab) {
	tab.Wait(`window.lifeboatApplyUpdate`) // the page has registered its service worker
	tab.Exec(`new Promise((resolve, reject) => {
		const { prototype } = ServiceWorkerRegistration, { update } = prototype
		prototype.update = function () {
			const check = update.call(this)
			check.then(() => resolve(), reject)
			return check
		}
		document.dispatchEvent(new Event("visibilitychange"))
		prototype.update = update
	})`)
}

func acceptUpdate(tab *browser.Tab) {
	tab.Click(updateButton)
	tab.Wait(fmt.Sprintf(`document.querySelector(%q).content === %q`, versionTag, nextVersion))
	tab.Wait(workerAnswers)
}

func TestSiteRunsOnlineAndOfflineAtAnyPath(t *testing.T) {
	for name, base := range map[string]string{"root": "/", "sub-path": subPath} {
		t.Run(name, func(t *testing.T) {
			host, tab := browser.Serve(t, dist, base), browser.NewTab(t)
			visit(tab, host.URL)
			host.SetOffline(true)
			browser.Call(tab, network.ClearBrowserCache, cdp.Empty{})

			tab.Reload()
			tab.Wait(workerAnswers)
			for _, suffix := range []string{"?from=mail", "index.html?a=b#top"} {
				tab.Open(host.URL + suffix)
				tab.Wait(workerAnswers)
			}
			tab.Open(host.URL + "?from=mail#pattern=Glider")
			tab.Wait(`document.querySelector("#population").dataset.value === "5"`)
		})
	}
}

func TestFirstVisitFetchesEachAssetOnceAndOnlyFromItsFolder(t *testing.T) {
	tab, host := serveSite(t)
	var urls sync.Map
	err := chromedp.Listen(tab.Context(), func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok {
			urls.Store(sent.Request.URL, true)
		}
	})
	must(t, err)
	visit(tab, host.URL)

	if _, ok := urls.Load(host.URL); !ok {
		t.Error("saw no request for the page")
	}
	for key := range urls.Range {
		if url := key.(string); strings.HasPrefix(url, "http") && !strings.HasPrefix(url, host.URL) {
			t.Errorf("asked for %s", url)
		}
	}
	requests := map[string]int{}
	for _, path := range host.Requests() {
		requests[path]++
		if !strings.HasPrefix(path, subPath) {
			t.Errorf("asked for %s", path)
		}
	}
	assets, err := fs.Glob(dist, "assets/*")
	if err != nil || len(assets) == 0 {
		t.Fatalf("found no assets (error %v)", err)
	}
	for _, name := range assets {
		if n := requests[subPath+name]; n != 1 {
			t.Errorf("%s was downloaded %d times", name, n)
		}
	}
}

func TestTheBoardTakesInputWithinItsBudget(t *testing.T) {
	tab, host := serveSite(t)
	// A request that blocks the page marks the moment among the others, those of its workers included.
	const mark = "the-board-is-ready"
	tab.AllowConsoleError("404")
	tab.BeforeLoad(`new MutationObserver((_, observer) => {
		if (!document.querySelector("#board[data-ready=true]")) return
		observer.disconnect()
		const request = new XMLHttpRequest()
		request.open("GET", "` + mark + `", false)
		request.send()
	}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-ready"]})`)
	visit(tab, host.URL)

	requests := host.Requests()
	ready := slices.Index(requests, subPath+mark)
	if ready < 0 || !slices.ContainsFunc(requests[:ready], func(path string) bool { return strings.HasSuffix(path, ".wasm") }) {
		t.Fatalf("want the program and then the mark, got %q", requests)
	}
	total := 0
	for _, path := range requests[:ready] {
		content, err := fs.ReadFile(dist, cmp.Or(strings.TrimPrefix(path, subPath), "index.html"))
		must(t, err)
		total += len(server.Gzip(content))
	}
	budget := site.BudgetOf(os.Getenv("LIFEBOAT_PLAIN") == "1").Playable
	t.Logf("%d bytes gzipped, of a budget of %d: %q", total, budget, requests[:ready])
	if total > budget {
		t.Errorf("the board takes input %d bytes over the budget", total-budget)
	}
}

func TestSiteIsInstallable(t *testing.T) {
	tab, host := serveSite(t)
	visit(tab, host.URL)
	if url := browser.Call(tab, page.GetAppManifest, page.GetAppManifestParams{}).URL; url != host.URL+"manifest.webmanifest" {
		t.Errorf("the manifest is at %q", url)
	}
	for _, problem := range browser.Call(tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", problem.ErrorID)
	}
}

func TestUpdateIsOfferedAndApplied(t *testing.T) {
	tab, host := serveSiteForUpdates(t)
	visit(tab, host.URL)
	current := tab.Attribute(versionTag, "content")
	tab.Exec(`caches.open("another app").then(() => {})`)

	checkForUpdate(tab)
	if browser.Eval[bool](tab, `navigator.serviceWorker.ready.then(r => Boolean(r.installing || r.waiting))`) || tab.Has(updateButton) {
		t.Fatal("an unchanged site counts as an update")
	}

	host.Deploy(nextRelease(t, current))
	checkForUpdate(tab)
	tab.Find(updateButton)

	// Until it is accepted, a reload keeps the old version and repeats the offer.
	tab.Reload()
	if got := tab.Attribute(versionTag, "content"); got != current {
		t.Errorf("before accepting: version %s, want %s", got, current)
	}
	host.SetOffline(true)
	acceptUpdate(tab)

	want := []string{"another app", "lifeboat " + host.URL + " " + nextVersion}
	if got := browser.Eval[[]string](tab, `caches.keys()`); !slices.Equal(got, want) {
		t.Errorf("caches %q, want %q", got, want)
	}
}

func TestUpdateInOneTabLeavesAnotherRunning(t *testing.T) {
	first, host := serveSiteForUpdates(t)
	visit(first, host.URL)
	current := first.Attribute(versionTag, "content")
	second := first.Sibling()
	visit(second, host.URL)

	host.Deploy(nextRelease(t, current))
	checkForUpdate(second)
	acceptUpdate(second)

	if got := first.Attribute(versionTag, "content"); got != current {
		t.Errorf("the other tab moved to version %s unasked", got)
	}
	if !browser.Eval[bool](first, fmt.Sprintf(`caches.has("lifeboat %s %s")`, host.URL, current)) {
		t.Error("the other tab's files were deleted")
	}
	browser.Call(first, page.BringToFront, cdp.Empty{})
	acceptUpdate(first)
}

func TestHalfDeployedVersionIsNotInstalled(t *testing.T) {
	tab, host := serveSiteForUpdates(t)
	visit(tab, host.URL)
	current := tab.Attribute(versionTag, "content")
	host.Deploy(editedSite(t, func(name string, content []byte) []byte {
		if name == "index.html" {
			return content
		}
		return bytes.ReplaceAll(content, []byte(current), []byte(nextVersion))
	}))
	tab.Exec(`navigator.serviceWorker.ready.then(r => {
		window.installed = new Promise(resolve => {
			r.onupdatefound = () => { r.installing.onstatechange = event => resolve(event.target.state) }
		})
	})`)
	checkForUpdate(tab)
	if state := browser.Eval[string](tab, "installed"); state != "redundant" {
		t.Errorf("a new service worker with the old page became %q", state)
	}
}

func TestLayoutShowsAndFailureIsExplainedWhenAFileIsMissing(t *testing.T) {
	for _, pattern := range [][2]string{{"page", ".wasm"}, {"page", ".js"}, {"worker", ".js"}} {
		t.Run(pattern[0]+pattern[1], func(t *testing.T) {
			tab, host := serveSite(t)
			host.Deploy(editedSite(t, func(name string, content []byte) []byte {
				if strings.HasPrefix(name, "assets/"+pattern[0]) && strings.HasSuffix(name, pattern[1]) {
					return nil
				}
				return content
			}))
			tab.AllowConsoleError("404")
			tab.AllowConsoleError("Refused to execute script")
			tab.Navigate(host.URL)
			tab.Wait(`[...document.querySelectorAll("[role=alert]")].some(alert => /load/.test(alert.innerText))`)
			if board := tab.Box(":has(> canvas#board)"); board.Width < float64(browser.Desktop.Width)/2 {
				t.Errorf("the board is not laid out: %+v", board)
			}
		})
	}
}

func TestWorkerExitIsReported(t *testing.T) {
	tab, host := serveSite(t)
	host.Deploy(editedSite(t, func(name string, content []byte) []byte {
		if strings.HasPrefix(name, "assets/worker") && strings.HasSuffix(name, ".js") {
			// Exits as the runtime does when memory runs out.
			return append(content, "Go.prototype.run = async function () { this.exit(2) }"...)
		}
		return content
	}))
	tab.AllowConsoleError("exited with code 2")
	tab.Navigate(host.URL)
	tab.Wait(`[...document.querySelectorAll("[role=alert]")].some(alert => alert.innerText.includes("exited with code 2"))`)
}

func TestPageStartsWhereGoAppAloneWouldNot(t *testing.T) {
	tab, host := serveSite(t)
	tab.BeforeLoad(`
		Object.defineProperty(navigator, "userAgent", {value: "Mozilla/5.0 (Linux; Android 13; Cubot)"})
		for (const name of ["localStorage", "sessionStorage"]) {
			Object.defineProperty(window, name, {configurable: true, get() { throw new DOMException("blocked", "SecurityError") }})
		}`)
	tab.Open(host.URL + "#50%")
	tab.Wait(workerAnswers)

	tab.Exec(`new Promise(resolve => { addEventListener("hashchange", () => resolve()); location.hash = "#60%" })`)
	tab.Exec(`location.hash = "#pattern=Glider"`)
	tab.Wait(`document.querySelector("#population").dataset.value === "5"`)
}

func TestNoticesShipWithTheSite(t *testing.T) {
	notices, err := fs.ReadFile(dist, "NOTICES.txt")
	must(t, err)
	for _, credit := range []string{"The Lifeboat authors", "The Go Authors", "Maxence Charriere", "Life Lexicon"} {
		if !bytes.Contains(notices, []byte(credit)) {
			t.Errorf("the notices leave out %s", credit)
		}
	}
}
