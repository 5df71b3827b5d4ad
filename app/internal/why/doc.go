// Package why explains what is about to happen to a cell, under any rule and across any edge.
//
// A Case is a cell with its neighbours; it gives the count, the Fate and the sentence. Nothing here knows Conway's
// numbers: every answer comes from asking the rule.
//
// A Lens reads Cases off a frame. The cells at the rim of a frame have neighbours outside it, perhaps on the far side
// of the world, so the worker sends a Rim along: what is seen in the ring of places around the frame's cells.
package why
