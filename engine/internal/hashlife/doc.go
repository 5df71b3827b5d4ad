// Package hashlife is the stepper for regular patterns and long jumps, after Bill Gosper's algorithm (1984).
//
// Nothing travels faster than a cell a generation, so a square of side 2^n decides its own centre for the next
// 2^(n-2) generations. That centre is the square's successor. It is built from thirteen successors of the level below,
// and noted, so that a square which recurs anywhere in space or time is computed once. The smallest squares, 32x32, go
// through the kernel.
//
// Only results become nodes. A square is otherwise just its four quarters, under which package notes files its
// successor. A node also holds its own, which saves a lookup and can outlast a collection, as the notes do not. The new
// squares of a level are computed a batch at a time (batch.go), since the time goes on waiting for memory, and a batch
// waits together.
//
// A pattern of many states is translated into a tree with 4x4 bytes in each leaf (bytes.go), whose smallest squares go
// through the kernel of the rule's family. All else is the same.
//
// A step of 2^k generations takes every successor only as far as 2^k. A node's stamp says which rule and how many
// generations its result is for.
//
// A step can be broken off at any moment. The notes it has made stay, so the next attempt finds its way back at once.
// The stride, the k of the next step, grows while steps are cheap and shrinks when one outgrows the memory budget.
package hashlife
