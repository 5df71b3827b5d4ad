// Package format reads and writes pattern files. It judges a file by its content, never by its name, and it either
// gives the right cells or names what is wrong, with the line.
package format
