// Package program is the language of the Life computer: its instructions, their text and what they do.
//
// The computer has four words of memory, a to d, of four bits each, and eight lines of program, numbered from 0. It
// starts at line 0 with every word 0. Sums wrap at 16, and line 0 follows line 7.
//
//	set a 5       set a b
//	add a 5       add a b       add a -1
//	jump 3        jump 3 if a   (if a is not 0)
//	stop          (a jump to the same line)
package program
