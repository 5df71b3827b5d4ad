package postlink

// joinData rewrites the initial memory as one segment. Go's linker leaves out runs of zeros, at the price of up to
// 100,000 segments whose addresses gzip cannot pack: a tenth of the download.
func joinData(section []byte) ([]byte, error) {
	r := reader{rest: section}
	var memory []byte
	for n := r.number(); n > 0 && !r.failed; n-- {
		r.expect(0, opI32Const)
		address := r.number()
		r.expect(opEnd)
		data := r.take(r.number())
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	if err := trimTraces(memory); err != nil {
		return nil, err
	}
	return appendSized([]byte{1, 0, opI32Const, 0, opEnd}, memory), r.finish()
}
