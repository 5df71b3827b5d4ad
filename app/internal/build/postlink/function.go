package postlink

import "slices"

const (
	// pcLocal is a Go function's one parameter: 0 on a call, and otherwise where a goroutine resumes or a jump leads.
	pcLocal = 0
	// spLocal is its copy of the stack pointer.
	spLocal = 1
)

// function is the body of a Go function, which the compiler lays out so:
//
//	prologue
//	block                   if it makes calls: left when the goroutine's stack unwinds
//	  loop                  if it makes jumps: each sets the pc and comes back here
//	    block … block
//	      br_table pc
//	    end  stretch 0
//	    …
//	    end  last stretch
//	  end
//	  unreachable
//	end
//	epilogue
type function struct {
	prologue, epilogue []instruction // all that is outside the loop
	stretches          []stretch
	stretchAt          []int // by pc
}

// stretch is code that is entered only at its start.
type stretch struct {
	steps []step
	calls bool // anything but sigpanic and morestack

	loopEnd int  // if a loop starts here, the stretch after its last; otherwise 0
	entry   bool // execution can arrive here other than through the top of its loop or function
}

// step is an instruction, or else a way out of its stretch.
type step struct {
	instruction
	kind stepKind
	pc   int // of a jump's target
}

type stepKind int

const (
	plain  stepKind = iota
	jump            // op is opBr or opBrIf
	unwind          // likewise
)

func tableIn(code []instruction) int {
	return slices.IndexFunc(code, func(i instruction) bool { return i.op == opBrTable })
}

func parseFunction(code []instruction) (f function, ok bool) {
	table := tableIn(code)
	f.stretchAt = code[table].labels
	count := slices.Max(f.stretchAt) + 1
	start := table - 1 - count
	if start < 0 || !code[table-1].is(opLocalGet, pcLocal) || code[table+1].op != opEnd || !slices.IsSorted(f.stretchAt) ||
		slices.ContainsFunc(code[start:table-1], func(i instruction) bool { return !i.is(opBlock, noResult) }) {
		return f, false
	}
	loops := 0
	if start > 0 && code[start-1].is(opLoop, noResult) {
		loops = 1
	}
	f.prologue, code = code[:start-loops], code[table+2:]
	f.stretches = make([]stretch, count)
	for n := range f.stretches {
		if code, ok = f.stretches[n].parse(code, count-1-n, loops); !ok {
			return f, false
		}
	}
	// The last stretch has taken the end of the loop or, without one, of whatever is next outside.
	if f.epilogue = code; loops == 0 {
		f.epilogue = append([]instruction{{op: opEnd, code: []byte{opEnd}}}, code...)
	}
	return f, !slices.ContainsFunc(f.stretches, func(s stretch) bool { return s.unwinds() }) || returnsOne(f.epilogue)
}

// returnsOne reports whether an epilogue ends by telling the caller that the stack is unwinding.
func returnsOne(epilogue []instruction) bool {
	n := len(epilogue) - 3
	return n >= 0 && epilogue[n].op == opEnd && epilogue[n+1].is(opI32Const, 1)
}

// parse takes the stretch, and the end after it, from the front of code.
// The counts are of the blocks and loops that are open around it.
func (s *stretch) parse(code []instruction, blocks, loops int) (rest []instruction, ok bool) {
	depth := 0
	jumpAt := func(n, depth int) bool {
		return loops > 0 && n+3 < len(code) && code[n].op == opI32Const && code[n+1].is(opLocalSet, pcLocal) && code[n+2].is(opBr, depth+blocks)
	}
	for len(code) > 0 {
		next, size := step{instruction: code[0]}, 1
		switch branches := next.op == opBr || next.op == opBrIf; {
		case next.is(opIf, noResult) && jumpAt(1, depth+1) && code[4].op == opEnd:
			next, size = step{instruction{op: opBrIf}, jump, code[1].operand}, 5
		case jumpAt(0, depth):
			next, size = step{instruction{op: opBr}, jump, next.operand}, 3
		case branches && next.operand == depth+blocks+loops && depth > 0:
			// The call before was to sigpanic or morestack. Both always unwind, so nothing need be kept across it.
			next.kind, next.op = unwind, opBr
		case branches && next.operand == depth+blocks+loops:
			next.kind = unwind
		case branches && next.operand >= depth, next.op == opBrTable:
			return nil, false
		case next.op == opCall, next.op == opCallIndirect:
			s.calls = s.calls || depth == 0
		case next.opens():
			depth++
		case next.op == opEnd && depth == 0:
			return code[1:], true
		case next.op == opEnd:
			depth--
		}
		s.steps, code = append(s.steps, next), code[size:]
	}
	return nil, false
}

func (s *stretch) unwinds() bool {
	return slices.ContainsFunc(s.steps, func(s step) bool { return s.kind == unwind })
}

func (f *function) target(of step) int { return f.stretchAt[min(of.pc, len(f.stretchAt)-1)] }

func (f *function) isLeaf() bool {
	return !slices.ContainsFunc(f.stretches, func(s stretch) bool { return s.calls })
}
