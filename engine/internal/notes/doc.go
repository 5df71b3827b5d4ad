// Package notes is HashLife's memory of what becomes of each square, filed under the square's four quarters.
//
// Most squares that HashLife meets only overlap the nodes of a pattern, and are never part of one. Making a node of each
// would cost two waits for memory at every lookup, one for the index and one for the node. A note holds the quarters and
// the result side by side, so it costs one. Squares are looked up many at a time, and their waits overlap.
//
// The site compiles this package without bounds or nil checks. Every index here is a count of at most MaxSquares, a
// place in a group, a remainder, a way of a bucket or a hash, so no argument can take one out of range.
package notes
