package control

import "strconv"

// Grouped writes a decimal number with commas between its thousands.
func Grouped(decimal string) string {
	for i := len(decimal) - 3; i > 0; i -= 3 {
		decimal = decimal[:i] + "," + decimal[i:]
	}
	return decimal
}

func groupedNumber(n int64) string { return Grouped(strconv.FormatInt(n, 10)) }

// Abridged is like Grouped, but writes a number of more than maxDigits digits as 1.234e15. MaxDigits is at least 4.
func Abridged(decimal string, maxDigits int) string {
	if len(decimal) <= maxDigits {
		return Grouped(decimal)
	}
	return decimal[:1] + "." + decimal[1:4] + "e" + strconv.Itoa(len(decimal)-1)
}
