// Package circuit compiles logic into Life. A Netlist, written by hand or parsed from a formula, is laid out in the
// parts of package kit, and becomes cells with switches, lamps and labels.
//
// There is one kind of gate, which is true when all its inputs are, each as it is or inverted. On kit's plan, a gate
// is a column: a stream that runs down from a source, and that any false input cancels. At its foot it turns into a
// row, which runs to the right under the columns of later gates. Where a gate needs the row, a tap cancels the column
// with a copy of the row or of its inverse. So each gate lies below and to the right of the last.
//
// Timing rests on one fact: a glider that only ever goes right or down stays in step with all others that do. All
// columns are in step, so a row that crosses one crosses all. A tap or a turn puts a row a little out of step, and a
// jog, which is a short way up and then right again, costs whatever delay brings it back.
//
// A loop leads from the foot of a column back to an earlier row, through the empty space below and to the left. Loops
// must nest, and then they cross nothing.
package circuit
