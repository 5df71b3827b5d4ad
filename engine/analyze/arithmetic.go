package analyze

// divide rounds down, so that the remainder is never negative.
func divide(a, n int64) (quotient, remainder int64) {
	if quotient, remainder = a/n, a%n; remainder < 0 {
		return quotient - 1, remainder + n
	}
	return quotient, remainder
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// lcm stops growing at a period too long to matter.
func lcm(a, b int64) int64 {
	const longest = 1 << 40
	if a /= gcd(a, b); a > longest/b {
		return longest
	}
	return a * b
}
