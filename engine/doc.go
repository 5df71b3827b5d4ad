// Package engine runs Life. It is pure Go and knows nothing of browsers.
//
// A Pattern is an immutable set of cells, cheap to copy and to keep. A Snapshot adds the generation, rule and grid.
// A World loads a Snapshot, advances it and hands back another; every edit is made that way:
//
//	s := world.Snapshot()
//	s.Pattern = s.Pattern.With(glider)
//	err := world.Load(s)
//
// Patterns made from one another share memory, so a World and the Patterns that came from it belong to one goroutine.
package engine
