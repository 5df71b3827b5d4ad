package puzzle

import (
	"maps"
	"strconv"
	"strings"

	"lifeboat/engine/geom"
)

// verdict is how a run ended, in words for a child. The zero verdict lets it go on.
type verdict struct {
	won   bool
	words string
}

func won(words string) verdict { return verdict{true, words} }

func lost(words string) verdict { return verdict{false, words} }

// goal judges a run after each generation. It gives a verdict by longestRun at the latest.
type goal func(*run) verdict

// counted writes "1 cell" or "2 cells".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

var leftovers = []*kind{
	block, beehive, pond, boat, glider, blinker,
	{name: "loaf", cells: fromLibrary("loaf", 0)},
	{name: "tub", cells: fromLibrary("tub", 0)},
}

// remains names what a run has left.
func remains(c cells) string {
	for _, k := range leftovers {
		if sameShape(c, k.cells()) {
			return "a " + k.name
		}
	}
	return counted(len(c), "cell")
}

// failure says what became of a run that has missed its goal.
func failure(r *run) verdict {
	switch {
	case r.smashed() != "":
		return lost("The " + r.smashed() + " got smashed. Line its arrow up with the gliders, clear of everything else.")
	case len(r.now) == 0:
		return lost("Every cell died.")
	case r.escaped():
		return lost("A glider got away.")
	case r.repeats:
		return lost("That left " + remains(r.now) + ".")
	}
	return lost("That made a big mess.")
}

// failureIfDecided lets a run go on for as long as it could still come to rest.
func failureIfDecided(r *run) verdict {
	if r.spent() || len(r.now) == 0 || r.escaped() {
		return failure(r)
	}
	return verdict{}
}

func changes(from, to cells) string {
	var parts []string
	if died := missing(from, to); died > 0 {
		parts = append(parts, counted(died, "cell")+" died")
	}
	if born := missing(to, from); born > 0 {
		parts = append(parts, counted(born, "cell")+" came to life")
	}
	return strings.Join(parts, ", and ")
}

func staysStill(r *run) verdict {
	switch {
	case !maps.Equal(r.now, r.start):
		return lost("It changed: " + changes(r.start, r.now) + ".")
	case r.generation == 4:
		return won("It will stay like this for ever. That is a still life.")
	}
	return verdict{}
}

func blinks(r *run) verdict {
	switch {
	case len(r.now) == 0:
		return failure(r)
	case r.generation == 1 && maps.Equal(r.now, r.start):
		return lost("It stays still, and does not blink.")
	case r.generation == 2 && !maps.Equal(r.now, r.start):
		return lost("It changed, and did not change back.")
	case r.generation == 8:
		return won("It will flip back and forth for ever. That is an oscillator.")
	}
	return verdict{}
}

func vanishes(r *run) verdict {
	if len(r.now) == 0 {
		return won("Nothing is left at all.")
	}
	return failureIfDecided(r)
}

func fliesAway(r *run) verdict {
	if r.escaped() {
		return won("Off it goes, and it will never stop. That is a glider.")
	}
	return failureIfDecided(r)
}

func growsTo(population int) goal {
	return func(r *run) verdict {
		if len(r.now) >= population {
			return won(counted(len(r.now), "cell") + ", all from " + strconv.Itoa(len(r.start)) + "!")
		}
		if r.spent() {
			return failure(r)
		}
		return verdict{}
	}
}

func becomes(k *kind) goal {
	return func(r *run) verdict {
		if r.repeats && sameShape(r.now, k.cells()) {
			return won("A " + k.name + ", built by gliders. Whole machines are built this way.")
		}
		return failureIfDecided(r)
	}
}

// swallows wants nothing left but the player's own pieces.
func swallows(r *run) verdict {
	if r.repeats && maps.Equal(r.now, bodies(r.placed)) {
		return won("Every glider is gone, with not a scratch to show for it.")
	}
	return failureIfDecided(r)
}

// guards wants a piece of the scenery to stay whole for ever.
func guards(treasure piece) goal {
	return func(r *run) verdict {
		switch {
		case missing(treasure.body(), r.now) > 0 && r.smashed() == "":
			return lost("The " + treasure.name + " got hit.")
		case missing(treasure.body(), r.now) > 0:
			return failure(r)
		case !r.repeats:
			return failureIfDecided(r)
		case r.generation >= 5*gunPeriod: // long enough to see it work
			return won("The " + treasure.name + " is safe for ever.")
		}
		return verdict{}
	}
}

// reaches wants a number of gliders to cross the lamp, which the words call by a name.
func reaches(name string, gliders int, praise string) goal {
	return func(r *run) verdict {
		switch {
		case r.arrivals >= gliders:
			return won(praise)
		case !r.spent() && (len(r.now) > len(glider.cells())+len(bodies(r.placed)) || !r.escaped()):
			return verdict{}
		case r.smashed() != "":
			return failure(r)
		case r.arrivals > 0:
			return lost("Only " + counted(r.arrivals, "glider") + " reached the " + name + ". It takes " + strconv.Itoa(gliders) + ".")
		}
		return lost("No glider reached the " + name + ".")
	}
}

func lampAt(x, y int64) *geom.Point { return &geom.Point{X: x, Y: y} }
