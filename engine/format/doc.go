// Package format reads and writes pattern files. It judges a file by its content, never by its name, and it either
// gives the right cells or names what is wrong, with the line.
//
// Read unpacks gzip, evens out line ends, and hands the text to the first entry of the readers table that recognises
// it: Macrocell, Life 1.05 or RLE. Write writes RLE or Macrocell. A Macrocell file is a quadtree, and goes to and from
// the engine's own node by node, so it costs what the tree costs, whatever the population.
package format
