// Package limit names the ends of the engine's reach, which every stepper reports in the same words.
package limit
