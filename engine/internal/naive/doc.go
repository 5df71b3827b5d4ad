// Package naive is Life done the slow, obvious way. Tests compare the engine with it.
package naive
