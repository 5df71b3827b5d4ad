// Package geom names places on the Life plane, where x grows rightwards and y downwards.
package geom
