package toolchain

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
)

// The parts of the WebAssembly binary format that joinData needs.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errUnknownLayout = errors.New("the wasm is not laid out as Go's linker used to do it")

// joinData rewrites a module's initial memory as one segment. Go's linker leaves out runs of zeros, at the price of up
// to 100,000 segments whose addresses gzip cannot pack: a tenth of the download.
func joinData(module []byte) ([]byte, error) {
	r := wasmReader{rest: module}
	r.take(headerSize)
	for len(r.rest) > 0 {
		before, id := module[:len(module)-len(r.rest)], r.number()
		content := r.take(r.number())
		if id == dataSection && !r.failed {
			joined, err := oneSegment(content)
			return slices.Concat(before, []byte{dataSection}, sized(joined), r.rest), err
		}
	}
	return nil, errUnknownLayout
}

func oneSegment(section []byte) ([]byte, error) {
	r := wasmReader{rest: section}
	var memory []byte
	for n := r.number(); n > 0 && !r.failed; n-- {
		r.expect(0, i32Const)
		address := r.number() // signed, but never negative
		r.expect(end)
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	if r.failed || len(r.rest) > 0 {
		return nil, errUnknownLayout
	}
	return append([]byte{1, 0, i32Const, 0, end}, sized(memory)...), nil
}

func sized(content []byte) []byte {
	return append(binary.AppendUvarint(nil, uint64(len(content))), content...)
}

// wasmReader reads from the front of rest. Once it has failed, rest is empty.
type wasmReader struct {
	rest   []byte
	failed bool
}

func (r *wasmReader) take(n int) (taken []byte) {
	if n < 0 || n > len(r.rest) {
		*r = wasmReader{failed: true}
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	r.take(cmp.Or(size, -1)) // 0 is for a number cut short
	return int(value)
}

func (r *wasmReader) expect(want ...byte) {
	if !slices.Equal(r.take(len(want)), want) {
		*r = wasmReader{failed: true}
	}
}
