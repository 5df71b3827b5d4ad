package format

import (
	"fmt"

	"lifeboat/engine/rule"
)

// Losses returns what writing d as f would lose, as short phrases such as "the rule B36/S23".
func Losses(d Document, f Format) (lost []string) {
	if f == RLE || f == Macrocell {
		return nil
	}
	live := d.Pattern.LimitStates(2)
	box := live.Bounds()
	for _, part := range []struct {
		lost bool
		name string
	}{
		{d.Rule != rule.Rule{}, "the rule " + d.Rule.String()},
		{!d.Grid.Infinite(), "the grid " + d.Grid.String()},
		{!live.Equal(d.Pattern), "the dying cells"},
		{d.Generation != 0, fmt.Sprint("the generation ", d.Generation)},
		{f == Plaintext && (box.Left != 0 || box.Top != 0), "the position"},
		{f == Life106 && d.Name != "", "the name"},
		{f == Life106 && d.Author != "", "the author"},
		{f == Life106 && len(d.Comments) > 0, "the comments"},
	} {
		if part.lost {
			lost = append(lost, part.name)
		}
	}
	return lost
}
