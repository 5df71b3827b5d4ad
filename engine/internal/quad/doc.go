// Package quad is the document model: patterns as immutable, hash-consed quadtrees.
//
// A node of level n is a square of 2^n cells a side. Level 4 is a Leaf, a 16x16 bitmap; every higher node joins four
// Quarters of the level below. A Store keeps one copy of each distinct node, so equal squares have equal IDs, a
// repeated square costs nothing, and comparing two squares is comparing two integers. ID 0 is the empty square of any
// level. Nodes live in pointer-free chunks that Go's collector need not scan and that never move.
//
// A Pattern is a root for each bit plane, centred on the origin. Plane 0 holds the live cells. The others hold, in
// binary, the age of dying cells: a cell of state s > 1 has age s-1. A cell is never both live and dying.
//
// A Store's own collector frees the nodes that no reachable Pattern needs. A bare ID is safe only until the next
// collection, unless a Pattern that contains it is kept.
//
// Making a Pattern writes to its Store, so Patterns that share a Store belong to one goroutine.
package quad
