// Package kernel advances 32x32 blocks of cells, a machine word at a time.
//
// A rule compiles to a Kernel. Each row is added to itself shifted left and right, which gives a two-bit sum for every
// cell; three rows of such sums give the neighbour count, and the rule picks the next state from the count's bits.
//
// There are two twins. The SIMD one works on four rows at once and needs Go 1.27 with GOEXPERIMENT=simd. The portable
// one works row by row and runs everywhere else.
package kernel
