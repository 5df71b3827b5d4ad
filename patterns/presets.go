package patterns

import _ "embed"

//go:embed data/rules.tsv
var ruleTable string

// Preset is a named rule.
type Preset struct {
	Name  string
	Rule  string // as rule.Parse reads it
	Blurb string
}

// Presets returns the two-state rules that count eight neighbours. Families has the others.
func Presets() []Preset {
	var presets []Preset
	for _, r := range readTable(ruleTable) {
		presets = append(presets, Preset{Name: r["name"], Rule: r["written"], Blurb: presetBlurbs[r["name"]]})
	}
	return presets
}

var presetBlurbs = map[string]string{
	"Sparks":          "No cell survives, and almost everything fizzles out.",
	"Diamoeba":        "Dense soups form solid diamonds with restless edges.",
	"Seeds":           "Every cell dies at once, yet a few can fill the world.",
	"Serviettes":      "Small symmetric starts unfold into lace.",
	"Maze":            "Spreads outwards and sets into winding corridors.",
	"2x2":             "Shapes built of 2 by 2 blocks stay built of them.",
	"Replicator":      "Every pattern turns into many copies of itself.",
	"Amoeba":          "Seething blobs that slowly swell and shrink.",
	"Life":            "Conway's own rule, poised between order and chaos.",
	"HighLife":        "Much like Life, with a small pattern that copies itself.",
	"Stains":          "Blots spread a little way, then dry.",
	"Coagulations":    "Creeps outwards for ever, clotting as it goes.",
	"Pseudo Life":     "Looks like Life, but few of Life's patterns work.",
	"Move":            "Settles quickly, and is rich in slow spaceships.",
	"34 Life":         "Small oscillators abound; larger soups boil over.",
	"Day & Night":     "Live and dead regions behave exactly alike.",
	"Coral":           "Grows slowly into a branching reef.",
	"Long life 5/346": "Survival is rare, so cells flicker as they shift.",
}
