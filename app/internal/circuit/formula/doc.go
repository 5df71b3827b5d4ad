// Package formula reads Boolean formulas, such as "sum = a ^ b; carry = a & b", and turns them into netlists.
//
// A formula is definitions, parted by semicolons or line breaks. Each is an output, and later ones may use it. Any other
// name is an input. From the tightest, the operators are ! (not), & (and), ^ (exclusive or) and | (or).
package formula
