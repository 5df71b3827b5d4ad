//go:build browser

package e2e

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"lifeboat/app/internal/testkit/browser"
)

// renamedRelease returns the next release with every asset under a new name, as if all had changed.
func renamedRelease(t *testing.T, current string) fs.FS {
	t.Helper()
	assets, err := fs.Glob(dist, "assets/*")
	must(t, err)
	release := nextRelease(t, current).(fstest.MapFS)
	for _, asset := range assets {
		old := path.Base(asset)
		release["assets/next-"+old] = release[asset]
		delete(release, asset)
		for name, file := range release {
			if path.Ext(name) != ".wasm" {
				file.Data = bytes.ReplaceAll(file.Data, []byte(old), []byte("next-"+old))
			}
		}
	}
	return release
}

func TestDeploymentKeepsTheWorldAndMixesNoVersions(t *testing.T) {
	for name, offline := range map[string]bool{"online": false, "offline": true} {
		t.Run(name, func(t *testing.T) {
			tab, host := serveSiteForUpdates(t)
			p := player{tab, t, host.URL}
			expectAssets := func(next bool) {
				t.Helper()
				used := browser.Eval[[]string](tab, `performance.getEntriesByType("resource").map(r => r.name).filter(n => n.includes("/assets/"))`)
				if len(used) < 3 || slices.ContainsFunc(used, func(url string) bool { return strings.Contains(url, "/next-") != next }) {
					t.Errorf("with the update accepted %v, the page used %q", next, used)
				}
			}
			visit(tab, host.URL+"#pattern=Glider")
			p.expect(0, 5)
			tab.Exec(`caches.open("another app").then(cache => cache.put("/theirs", new Response("kept")))`)

			host.Deploy(renamedRelease(t, tab.Attribute(versionTag, "content")))
			checkForUpdate(tab)
			tab.Find(updateButton)
			host.SetOffline(offline)
			browser.Call(tab, network.ClearBrowserCache, cdp.Empty{})
			p.waitStored(0, 5)
			tab.Reload()
			expectAssets(false)

			p.Click("Step") // just before the update, with no time for the usual autosave
			p.expect(1, 5)
			want := p.world()
			acceptUpdate(tab)
			expectAssets(true)
			if got := p.world(); !got.Pattern.Equal(want.Pattern) || got.Generation != want.Generation {
				t.Errorf("the world came back as %+v", got)
			}
			tab.Wait(fmt.Sprintf(`caches.match("/theirs", {cacheName: %q}).then(r => r.text()).then(text => text === "kept")`, "another app"))
		})
	}
}
