//go:build browser

package e2e

import (
	"testing"

	"lifeboat/app/internal/page/settings"
)

func TestSettingsShowTheWorkersMemory(t *testing.T) {
	p := probedPlayer(t)
	p.Click("Settings")
	shownTruly := func() (megabytes int) {
		p.WaitUntil("Settings to show the worker's memory", func() bool {
			megabytes = p.census().Worker.Megabytes
			return p.Text("#memory-held") == settings.HeldNote(megabytes)
		})
		return megabytes
	}
	before := shownTruly()
	p.pickFile("growth.rle", "x = 2, y = 2, rule = B2/S\n2o$2o!")
	p.expect(0, 4)
	p.Click("HashLife")
	p.goTo("1e9")
	p.WaitUntil("the worker to grow", func() bool { return p.census().Worker.Megabytes > before+16 })
	p.Click("Cancel")
	shownTruly()
}
