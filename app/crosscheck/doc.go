// Package crosscheck compares Lifeboat with Golly, cell by cell. It holds only tests, behind the build tag crosscheck,
// and "make crosscheck" runs them.
//
// Both programs open the same file and run it, and Lifeboat reads the RLE that bgolly writes. That RLE has no position,
// so the cells are compared from the corner of their bounding box.
package crosscheck
