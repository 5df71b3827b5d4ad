package format

import (
	"bytes"
	"iter"
)

// fence is a pair of marks that set code apart in a post.
type fence struct{ open, close string }

var (
	blockFences  = []fence{{"[code", "[/code]"}, {"```", "```"}, {"~~~", "~~~"}}
	inlineFences = []fence{{"`", "`"}}
)

// fenced yields what lies inside each fence that opens near the top. A fence that is never closed runs to the end.
func fenced(in input, fences []fence) iter.Seq[input] {
	const mostFences = 100
	return func(yield func(input) bool) {
		for range mostFences {
			f, ok := in.enter(fences)
			if !ok {
				return
			}
			inside := in
			end := in.leave(f)
			if inside.text = inside.text[:end]; !yield(inside) {
				return
			}
		}
	}
}

// enter moves to just after the next opening mark. Marks in comments do not count.
func (in *input) enter(fences []fence) (fence, bool) {
	for in.at < mostProse {
		line, ok := in.next()
		if !ok {
			break
		} else if isComment(line) {
			continue
		}
		for _, f := range fences {
			if at := indexFold(head(line, longestProseLine), f.open); at >= 0 {
				at += len(f.open)
				if n, ok := f.labelLength(line[at:]); ok {
					in.resumeAt(at + n)
					return f, true
				}
			}
		}
	}
	return fence{}, false
}

// labelLength measures the rest of an opening mark, as in "[code=text]" or "```rle".
func (f fence) labelLength(rest []byte) (n int, ok bool) {
	const longestLabel = 40
	if f.open != f.close {
		n = bytes.IndexByte(head(rest, longestLabel), ']')
		return n + 1, n >= 0 && !isLetter(rest[0])
	}
	label := bytes.TrimLeft(rest, f.open[:1]+" ")
	if len(label) > 0 && len(label) < longestLabel && isLetter(label[0]) &&
		!bytes.ContainsAny(label, f.open[:1]+"=$!_") && !looksLikeRow(label) && !looksLikeRuns(label) {
		return len(rest), true
	}
	return len(rest) - len(label), true
}

// leave moves to just after the closing mark, and returns where that starts.
func (in *input) leave(f fence) (end int) {
	for line, ok := in.next(); ok; line, ok = in.next() {
		if at := indexFold(line, f.close); at >= 0 && (line[0] != '#' || at+len(f.close) == len(line)) {
			end = in.reached + at
			in.resumeAt(len(line) - len(bytes.TrimLeft(line[at+len(f.close):], "`~")))
			return end
		}
	}
	return len(in.text)
}

// resumeAt gives back the line last taken, from an offset on.
func (in *input) resumeAt(offset int) { in.at, in.line = in.reached+offset, in.line-1 }
