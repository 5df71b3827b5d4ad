package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"lifeboat/engine"
)

const progressInterval = 250 * time.Millisecond

// progress keeps one line of a terminal up to date. Without a terminal it says nothing.
type progress struct {
	terminal io.Writer // or nil
	width    int       // of the line now showing
}

func newProgress(w io.Writer) *progress {
	if file, ok := w.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return &progress{terminal: w}
		}
	}
	return &progress{}
}

// show reports on a run of some generations, of which some are done.
func (p *progress) show(done, generations int64, running engine.Algorithm, elapsed time.Duration) {
	percent := min(int(100*float64(done)/float64(generations)), 99)
	p.replaceLine(fmt.Sprintf("%d%%  %d of %d generations  %s  %s", percent, done, generations, running, elapsed.Truncate(time.Second)))
}

// erase leaves the terminal as it was.
func (p *progress) erase() {
	if p.width > 0 {
		p.replaceLine("")
	}
}

// replaceLine covers the old line with spaces, since not every terminal knows the escape that erases one.
func (p *progress) replaceLine(line string) {
	if p.terminal != nil {
		_, _ = fmt.Fprintf(p.terminal, "\r%*s\r%s", p.width, "", line) // a run is not worth stopping for this
		p.width = len(line)
	}
}
