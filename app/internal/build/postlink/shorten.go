package postlink

// shorten replaces some of the compiler's roundabout sequences with shorter ones that do the same.
func (b *body) shorten() {
	var code []instruction
	for rest := b.code; len(rest) > 0; {
		short, size := shorter(rest)
		code, rest = append(code, short...), rest[size:]
	}
	b.code = code
}

// shorter returns what to put in place of the first size instructions of code.
func shorter(code []instruction) (short []instruction, size int) {
	switch {
	case startsWith(code, opI64Extend, opI32Wrap):
		return nil, 2
	case startsWith(code, opI64Extend, opI64IsZero):
		return []instruction{{op: opI32IsZero, code: []byte{opI32IsZero}}}, 2
	}
	return foldStackAddress(code)
}

// foldStackAddress finds a constant added to the stack pointer, and leaves that to the load or store that uses the sum.
func foldStackAddress(code []instruction) (short []instruction, size int) {
	const sum = 5
	if !code[0].is(opLocalGet, spLocal) || !startsWith(code[1:], opI64Extend, opI64Const, opI64Add, opI32Wrap) ||
		uint(code[2].operand) >= maxOffset {
		return code[:1], 1
	}
	access := scalarAccess(code[sum:])
	if access == nil {
		return code[:1], 1
	}
	last := access[len(access)-1]
	last.offset += code[2].operand
	last.code = appendNumber(appendNumber([]byte{last.op}, last.operand), last.offset)
	return append(append(code[:1:1], access[:len(access)-1]...), last), sum + len(access)
}

// scalarAccess returns the start of code, if that loads or stores a number at the address before it.
func scalarAccess(code []instruction) []instruction {
	values := 0 // on the stack, above the address
	for n, i := range code {
		switch {
		case i.isLoad() && values == 0, i.isStore() && values == 1:
			return code[:n+1]
		case i.op == opLocalGet, i.op == opI64Const:
			values++
		case i.op == opI64Add && values > 1:
			values--
		case values > 0 && (i.isLoad() || i.op == opI32Wrap || i.op == opI64Extend):
		default:
			return nil
		}
	}
	return nil
}

func (i instruction) isLoad() bool  { return i.op >= opFirstLoad && i.op < opFirstStore }
func (i instruction) isStore() bool { return i.op >= opFirstStore && i.op <= opLastStore }
