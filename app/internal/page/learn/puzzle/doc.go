// Package puzzle holds the puzzles of the Learn tab, apart from the page and from the user's world.
//
// A puzzle has scenery, a place to work, a kit of pieces and a goal. A Game holds where the player has put the pieces.
// Do applies an Action, Tick moves a run on, and Card describes what to show, so the page only draws.
//
// No arrangement is compared with an answer. A run steps Conway's rule on the infinite plane, and the goal looks at
// each generation until it can give a verdict. Lanes and the stored solution only help the player to aim.
//
// To add a puzzle, list it in puzzles.go under a new id. The tests run its solution, its empty board and wrong tries.
package puzzle
