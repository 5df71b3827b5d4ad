// Package patterns is the embedded library of named patterns and rule presets.
//
// The facts are two tab-separated files in data/, read on first use; data/README.md gives their columns and licence.
// The words that explain the classics and the presets are in the Go files. Patterns are handed out as RLE text, which
// format.Read turns into cells.
package patterns
