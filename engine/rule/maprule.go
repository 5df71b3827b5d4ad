package rule

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
)

const mapPrefix = "MAP"

// mapIndex returns b's place in a MAP table: its bits, less those outside the neighbourhood.
func (n Neighbourhood) mapIndex(b Block) (index int) {
	for cell := Block(1 << 8); cell > 0; cell >>= 1 {
		if (n.Cells()|Centre)&cell != 0 {
			index = index<<1 | int(min(b&cell, 1))
		}
	}
	return index
}

func (n Neighbourhood) mapBytes() int { return 2 << n.Size() / 8 }

// parseMap reads what follows "MAP": a table in base64, and perhaps a slash and a number of states.
func parseMap(text string) (Rule, error) {
	for _, n := range []Neighbourhood{Moore, Hexagonal, VonNeumann} {
		length := base64.RawStdEncoding.EncodedLen(n.mapBytes())
		if len(text) < length {
			continue
		}
		states, rest := 2, strings.TrimPrefix(text[length:], "==")
		if rest != "" {
			var ok bool
			if states, ok = parseStates(strings.ToLower(rest[1:])); !ok || rest[0] != '/' {
				continue
			}
		}
		table, err := base64.RawStdEncoding.DecodeString(text[:length])
		if err != nil || len(table) != n.mapBytes() {
			return Rule{}, errors.New("the MAP table is not base64")
		}
		return newRule(n, states, func(b Block) bool { return table[n.mapIndex(b)/8]<<(n.mapIndex(b)%8)&0x80 != 0 })
	}
	return Rule{}, fmt.Errorf("a MAP table has 86, 22 or 6 characters, not %d", len(text))
}

func (r Rule) mapText() string {
	n := r.neighbourhood
	table := make([]byte, n.mapBytes())
	for b := range fullBlock + 1 {
		if r.Lives(b) {
			table[n.mapIndex(b)/8] |= 0x80 >> (n.mapIndex(b) % 8)
		}
	}
	return mapPrefix + base64.RawStdEncoding.EncodeToString(table)
}
