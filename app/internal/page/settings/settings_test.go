package settings_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"lifeboat/app/internal/page"
	"lifeboat/app/internal/page/board/paint"
	"lifeboat/app/internal/page/command"
	"lifeboat/app/internal/page/rules"
	"lifeboat/app/internal/page/run"
	"lifeboat/app/internal/page/settings"
	"lifeboat/app/internal/page/shell"
	"lifeboat/app/internal/testkit/pagerig"
)

func TestSettingsMatchTheirSample(t *testing.T) {
	data, err := os.ReadFile("testdata/settings-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	sample := strings.TrimSpace(string(data))
	r := pagerig.Open(t, page.Visit{})
	for name, arg := range map[command.Name]string{
		settings.SetTheme: "light", settings.SetLiveColour: "#FF8800", settings.ToggleGridLines: "", run.SetSpeed: "7",
		settings.SetDensity: "45", settings.SetStepper: "hash", settings.SetMemory: "1024",
	} {
		r.Run(name, arg)
	}
	if r.StoredSettings != sample {
		t.Errorf("stored %s, want %s", r.StoredSettings, sample)
	}
	s := pagerig.Open(t, page.Visit{Settings: sample}).State
	if want := (paint.Style{Live: 0xff8800, Dead: 0xfbfcfd, Trails: true, GridMajor: 10}); s.Settings != r.State.Settings || s.Settings.Style() != want || s.Pace.Speed != 60 {
		t.Errorf("the next visit has %+v", s)
	}
}

func TestDamagedSettingsGiveDefaults(t *testing.T) {
	defaults := settings.Defaults()
	for _, text := range []string{
		"", "{", "null", `{"version":2,"theme":"light"}`, `{"version":1,"trails":"no"}`,
		`{"version":1,"theme":"pink","live":"red","speed":-3,"density":101}`, `{"version":1,"stepper":"quick","memory":-1}`,
	} {
		s := settings.New(settings.Needs{}, text, settings.Device{}).Values
		if s.Theme != defaults.Theme || s.Style() != defaults.Style() || s.Speed != defaults.Speed || s.Density != defaults.Density ||
			s.Stepper != settings.AutoStepper || s.MemoryBudget() != 512 {
			t.Errorf("%q gave %+v", text, s)
		}
	}
}

func TestOnlyTheSystemThemeFollowsTheSystem(t *testing.T) {
	r := pagerig.Open(t, page.Visit{})
	r.SetSystemLight(true)
	before := r.State.Settings.Light()
	if r.Run(settings.SetTheme, "system"); before || !r.State.Settings.Light() {
		t.Errorf("light before %v and after %v", before, r.State.Settings.Light())
	}
}

func TestSmallDevicesGetLessMemory(t *testing.T) {
	for gigabytes, want := range map[float64]int{0: 512, 0.5: 64, 2: 256, 8: 512} {
		if got := pagerig.Open(t, page.Visit{DeviceMemory: gigabytes}).State.Settings.MemoryBudget(); got != want {
			t.Errorf("%v GB gave %d MB, want %d", gigabytes, got, want)
		}
	}
}

func TestATouchDeviceOfUnknownMemoryGetsLittle(t *testing.T) {
	for gigabytes, want := range map[float64]int{0: 128, 8: 512} {
		if got := pagerig.Open(t, page.Visit{DeviceMemory: gigabytes, Touch: true}).State.Settings.MemoryBudget(); got != want {
			t.Errorf("%v GB gave %d MB, want %d", gigabytes, got, want)
		}
	}
}

func TestSettingsShowWhatTheWorkerHoldsAsItGrows(t *testing.T) {
	for _, compact := range []bool{false, true} {
		r := pagerig.Open(t, page.Visit{ReducedMotion: true, Compact: compact})
		r.WorkerMemory = 40 << 20
		if r.Settle(); !compact && r.State.MemoryHeld != 0 {
			t.Error("the controls were rendered for a number that is out of sight")
		}
		if r.Do(shell.ShowPanel, "settings"); r.State.MemoryHeld != 40 {
			t.Errorf("compact %v: shows %d MB, want 40", compact, r.State.MemoryHeld)
		}
		r.WorkerMemory = 1100 << 20
		if r.Settle(); r.State.MemoryHeld != 40 {
			t.Error("a second report followed the first at once")
		}
		if r.Pass(time.Second); !strings.Contains(settings.HeldNote(r.State.MemoryHeld), "holds 1,100 MB now") {
			t.Errorf("compact %v: says %q", compact, settings.HeldNote(r.State.MemoryHeld))
		}
		r.WorkerMemory = 30 << 20
		r.KillWorker("out of memory")
		if r.Pass(time.Second); r.State.MemoryHeld != 30 {
			t.Errorf("compact %v: shows %d MB of a new worker, want 30", compact, r.State.MemoryHeld)
		}
	}
}

func TestThePageSaysWhyHashLifeIsNotRunning(t *testing.T) {
	r := pagerig.OpenStill(t, "")
	note := func() string { return r.State.Settings.Stepper.Note(r.State.World.Rule, r.State.World.Grid) }
	if r.Do(settings.SetStepper, "hash"); r.Readout.Activity != "Tiles" || !strings.Contains(note(), "edges") {
		t.Errorf("%s runs, with the note %q", r.Readout.Activity, note())
	}
	if r.Do(rules.SetShape, "infinite"); r.Readout.Activity != "HashLife" || note() != "" {
		t.Errorf("%s runs, with the note %q", r.Readout.Activity, note())
	}
}
