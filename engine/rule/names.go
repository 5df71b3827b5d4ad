package rule

import (
	"strings"
	"sync"
)

// names are those in common use, as LifeWiki and Mirek's Cellebration give them. A rule's first name is its usual one.
var names = [...]struct{ notation, names string }{
	{"B3/S23", "Life|Conway's Life|Conway|Game of Life|Conway's Game of Life"},
	{"B36/S23", "HighLife"},
	{"B3678/S34678", "Day & Night|Day and Night"},
	{"B2/S", "Seeds"},
	{"B3/S", "Sparks"},
	{"B234/S", "Serviettes|Persian Rug"},
	{"B3/S12345", "Maze"},
	{"B3/S1234", "Mazectric"},
	{"B3/S45678", "Coral"},
	{"B3/S012345678", "Life without Death|Flakes|Inkspot"},
	{"B36/S125", "2x2"},
	{"B34/S34", "34 Life"},
	{"B345/S5", "Long Life"},
	{"B357/S1358", "Amoeba"},
	{"B35678/S5678", "Diamoeba"},
	{"B357/S238", "Pseudo Life"},
	{"B368/S245", "Move|Morley"},
	{"B1357/S1357", "Replicator"},
	{"B1357/S02468", "Fredkin"},
	{"B3678/S235678", "Stains"},
	{"B378/S235678", "Coagulations"},
	{"B4678/S35678", "Anneal|Twisted Majority"},
	{"B345/S4567", "Assimilation"},
	{"B45678/S2345", "Walled Cities"},
	{"B1/S1", "Gnarl"},
	{"B2/S0", "Live Free or Die"},
	{"B37/S23", "DryLife"},
	{"B38/S23", "Pedestrian Life"},
	{"B3/S238", "EightLife"},
	{"B38/S238", "HoneyLife"},
	{"B3/S023", "DotLife"},
	{"B0123478/S01234678", "AntiLife"},
	{"B0123478/S34678", "InverseLife"},
	{"B3/S2-i34q", "tlife"},
	{"B2-a/S12", "Just Friends"},
	{"/2/3", "Brian's Brain"},
	{"6/246/3", "Brain 6"},
	{"12/34/3", "Frogs"},
	{"345/2/4", "Star Wars"},
	{"124567/378/4", "Caterpillars"},
	{"2/234/5", "Spirals"},
	{"345/26/5", "Transers"},
	{"3456/2/6", "Sticks"},
	{"23/34/8", "Swirl"},
	{"12345/45678/8", "Lava"},
	{"2/13/21", "Fireworks"},
	{"234/34678/24", "Bloomerang"},
}

// nameKey drops what varies between spellings of a name.
func nameKey(name string) string {
	return strings.Map(func(c rune) rune {
		if strings.ContainsRune(" \t'’-_", c) {
			return -1
		}
		return c
	}, strings.ToLower(name))
}

var notationsByName = sync.OnceValue(func() map[string]string {
	notations := map[string]string{}
	for _, entry := range names {
		for name := range strings.SplitSeq(entry.names, "|") {
			notations[nameKey(name)] = entry.notation
		}
	}
	return notations
})

// Name returns the rule's common name, or "" if it has none.
func (r Rule) Name() string {
	notation := r.String()
	for _, entry := range names {
		if entry.notation == notation {
			name, _, _ := strings.Cut(entry.names, "|")
			return name
		}
	}
	return ""
}
