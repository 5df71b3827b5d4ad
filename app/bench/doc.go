// Package bench holds the benchmarks behind docs/performance.md: the built site in Chromium, beside native Golly.
// Run them with "make bench", on a machine that is doing nothing else.
package bench
