// Package kit is the parts that circuits are built from, and the arithmetic that places and times them.
//
// A signal is a Stream: a lane with a glider every Period generations for true, and none for false. Every part repeats
// in that time too, so what happens to one glider happens to all, whichever of the others are there.
//
// Where two streams meet at a right angle, their timing decides whether they Cross untouched or Cancel each other.
// That is all the logic there is. Guns start streams, reflectors turn them, a splitter copies them and eaters end them.
//
// Lanes run diagonally, so places are measured on a plan that is turned by 45 degrees: see OnPlan.
//
// The cells of the parts are from the Life Lexicon (Stephen Silver, Dave Greene, David Bell and others; CC BY-SA 3.0).
package kit
