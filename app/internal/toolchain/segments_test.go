package toolchain

import (
	"errors"
	"testing"
)

const (
	// A header and a memory section, and a custom section for afterwards.
	opening, closing = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	// The linker pads a section's size to five bytes, and keeps no order among segments.
	twoSegments = "\x0b\x8e\x80\x80\x80\x00" + "\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
)

func TestJoinDataKeepsMemoryAndTheOtherSections(t *testing.T) {
	const want = opening + "\x0b\x0c" + "\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + closing
	if got, err := joinData([]byte(opening + twoSegments + closing)); err != nil || string(got) != want {
		t.Errorf("got %q (error %v), want %q", got, err, want)
	}
}

func TestJoinDataRefusesWhatItDoesNotKnow(t *testing.T) {
	for name, module := range map[string]string{
		"no data":   opening + closing,
		"cut short": opening + twoSegments[:len(twoSegments)-1],
		"passive":   opening + "\x0b\x04" + "\x01" + "\x01\x01a",
	} {
		if _, err := joinData([]byte(module)); !errors.Is(err, errUnknownLayout) {
			t.Errorf("%s: got error %v", name, err)
		}
	}
}
