// Package auto decides, by timed trials, which stepper should run. It only keeps accounts: the caller runs the
// steppers and reads the clock.
//
// One stepper leads. Now and then the other is given a trial, on the real world, so its generations count too. It takes
// the lead as soon as it is clearly faster. Lost trials are paid for out of a small share of the time that has passed,
// and each is twice as long as the last, since HashLife is slow until its notes begin to pay. When the target is far
// off, a challenger with good prospects may also borrow against the time that the leader would still need.
package auto
