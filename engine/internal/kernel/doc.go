// Package kernel advances 32x32 blocks of cells, a machine word at a time.
//
// A rule compiles to a Kernel. Each row is added to itself shifted left and right, which gives a two-bit sum for every
// cell; three rows of such sums give the neighbour count, and the rule picks the next state from the count's bits.
//
// There are two twins. The SIMD one works on four rows at once, runs birth and survival counts of eight neighbours, and
// needs Go 1.27 with GOEXPERIMENT=simd. The portable one, in table.go, works on two rows at once and runs every rule.
package kernel
