// Package fleet carries small spaceships through empty space by their period, so that a stepper need not compute them.
//
// A Shape is a cluster of cells. One that comes back moved when it runs alone is a Ship, and its cells at any later time
// follow from its phases and its shift.
//
// Time is cut into flights. Before each, Review picks the ships that nothing can touch until it ends. Suppose that every
// known ship flew on undisturbed. The real world can differ from that only where there are other cells, or where two
// ships meet, and a difference spreads by at most a cell a generation. So a ship is free if it meets no other, and its
// path stays further than a flight's length from both.
package fleet
