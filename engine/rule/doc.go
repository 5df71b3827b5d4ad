// Package rule holds the two values that decide how a world evolves: a Rule, which gives a cell's fate from its
// neighbours, and a Grid, which says how big the world is and what lies past its edges.
//
// Both are comparable with ==, and their zero values are the defaults: Conway's B3/S23 on the infinite plane.
package rule
