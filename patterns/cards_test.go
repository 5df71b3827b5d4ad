package patterns

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"testing"

	"lifeboat/engine"
	"lifeboat/engine/analyze"
)

func identify(t *testing.T, cells engine.Pattern) analyze.Verdict {
	t.Helper()
	v, err := analyze.Analyzer{}.Identify(engine.Snapshot{Pattern: cells})
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// factsOf words a verdict as a card does, but without commas in numbers.
func factsOf(v analyze.Verdict) string {
	switch v.Kind {
	case analyze.Settles, analyze.Dies:
		return fmt.Sprintf("Methuselah, %s at generation %d", v.Kind, v.SettlesAt)
	case analyze.Oscillator, analyze.Gun:
		return fmt.Sprintf("%s, period %d", capitalised(string(v.Kind)), v.Period)
	case analyze.Spaceship:
		dx, dy := max(v.DX, -v.DX), max(v.DY, -v.DY)
		speed := strings.TrimPrefix(strings.Replace(big.NewRat(max(dx, dy), v.Period).String(), "/", "c/", 1), "1")
		switch {
		case dx == dy:
			speed += " diagonal"
		case dx == 0 || dy == 0:
			speed += " orthogonal"
		default:
			speed = fmt.Sprintf("(%d,%d)c/%d oblique", max(dx, dy), min(dx, dy), v.Period)
		}
		return fmt.Sprintf("Spaceship, %s, period %d", speed, v.Period)
	default:
		return capitalised(string(v.Kind))
	}
}

var thousands = regexp.MustCompile(`(\d),(\d{3})`)

func TestFactsAreWhatTheEngineFinds(t *testing.T) {
	for _, e := range Search("") {
		t.Run(e.Name, func(t *testing.T) {
			t.Parallel()
			cells := cellsOf(t, e.RLE)
			want, _, _ := strings.Cut(e.Facts, ",")
			switch want {
			case "Circuit": // says what it is for, which no run can tell
			case "Growth":
				if late := after(t, engine.Snapshot{Pattern: cells}, "1500"); late.Population().Cmp(cells.Population()) <= 0 {
					t.Errorf("only %v cells after 1500 generations", late.Population())
				}
			default:
				want = factsOf(identify(t, cells))
			}
			if want += fmt.Sprintf(", %v cells", cells.Population()); thousands.ReplaceAllString(e.Facts, "$1$2") != want {
				t.Errorf("the card says %q, and the engine %q", e.Facts, want)
			}
		})
	}
}

func TestClassicsSayWhatTheEngineFinds(t *testing.T) {
	counted := map[string]int64{"Three": 3, "Four": 4, "Five": 5, "six": 6, "Seven": 7}
	claim := regexp.MustCompile(`(\w+) (cells|generations)`)
	for _, group := range Classics() {
		for _, e := range group.Entries {
			if kind := strings.TrimSuffix(group.Name, "s"); !strings.HasPrefix(e.Facts, kind) {
				t.Errorf("%s is among the %s, but is a %s", e.Name, group.Name, e.Facts)
			}
			cells := cellsOf(t, e.RLE)
			v := identify(t, cells)
			for _, m := range claim.FindAllStringSubmatch(thousands.ReplaceAllString(e.Blurb, "$1$2"), -1) {
				said, want := m[1], max(v.DX, -v.DX, v.DY, -v.DY) // cells in digits are a distance
				if n, inWords := counted[said]; inWords {
					said, want = fmt.Sprint(n), cells.Population().Int64()
				} else if m[2] == "generations" {
					want = max(v.Period, v.SettlesAt)
				}
				if said != fmt.Sprint(want) {
					t.Errorf("%s: %q, but the engine finds %d", e.Name, m[0], want)
				}
			}
		}
	}
}
