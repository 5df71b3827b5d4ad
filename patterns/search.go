package patterns

import (
	"cmp"
	"slices"
	"strings"
)

// Search returns the patterns that match every word of a query, ignoring case. A word may be part of a name or of a
// kind, a period ("p30" or "period 30"), a speed ("c/4") or a direction. An exact name comes first, then the classics,
// then the rest by name. The empty query gives the whole library by name.
func Search(query string) []Entry {
	words := searchWords(query)
	var found []Entry
	for _, e := range library() {
		if !slices.ContainsFunc(words, func(word string) bool { return !e.matches(word) }) {
			found = append(found, e)
		}
	}
	rank := func(e Entry) int {
		switch {
		case key(e.Name) == key(query):
			return 0
		case e.Blurb != "" && len(words) > 0:
			return 1
		}
		return 2
	}
	slices.SortFunc(found, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(key(a.Name), key(b.Name)))
	})
	return found
}

// searchWords splits a query, and writes "period 3" as "p3". Phones type a curly apostrophe.
func searchWords(query string) []string {
	text := strings.Join(strings.Fields(key(query)), " ")
	return strings.Fields(strings.NewReplacer("period ", "p", "period-", "p", "period", "p", "’", "'", ", ", " ").Replace(text))
}

func (e Entry) matches(word string) bool {
	name := key(e.Name)
	// A period or a speed is matched whole: p3 is not p30, nor c/5 2c/5.
	isPeriod := len(word) > 1 && word[0] == 'p' && strings.Trim(word[1:], "0123456789") == ""
	if isPeriod || strings.Contains(word, "c/") && !strings.HasSuffix(word, "/") {
		return slices.Contains(strings.Fields(name+" "+e.terms), word)
	}
	return strings.Contains(name, word) || strings.Contains(e.terms, word)
}

// terms returns the words besides its name that find a row of patterns.tsv.
func (r row) terms() string {
	terms := r["kind"] + "s"
	if r.object().Period > 0 {
		terms += " p" + r["period"]
	}
	if r["kind"] == "spaceship" {
		terms += " " + r.object().Speed()
	}
	return terms
}
