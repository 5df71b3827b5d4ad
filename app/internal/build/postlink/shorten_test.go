package postlink

import "testing"

func TestRoundaboutSequencesAreShortened(t *testing.T) {
	const (
		sp, other      = "\x20\x01", "\x20\x02"
		plus8, minus8  = "\xad\x42\x08\x7c\xa7", "\xad\x42\x78\x7c\xa7"
		load, store    = "\x29\x03", "\x37\x03"
		unchanged, sum = "", "\x7c"
	)
	for code, want := range map[string]string{
		other + "\xad\xa7":                  other,
		other + "\xad\x50":                  other + "\x45",
		sp + plus8 + load + "\x10":          sp + load + "\x18",
		sp + plus8 + other + store + "\x00": sp + other + store + "\x08",
		sp + plus8 + sp + load + "\x20" + other + sum + store + "\x00": sp + sp + load + "\x20" + other + sum + store + "\x08",

		sp + minus8 + load + "\x00":                      unchanged,
		other + plus8 + load + "\x00":                    unchanged,
		sp + plus8 + other + "\x10\x00" + store + "\x00": unchanged,
	} {
		if want == unchanged {
			want = code
		}
		b, err := readBody([]byte("\x00" + code))
		b.shorten()
		if got := appendCode(nil, b.code); err != nil || string(got) != want {
			t.Errorf("%x became %x (error %v), want %x", code, got, err, want)
		}
	}
}
