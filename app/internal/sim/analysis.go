package sim

import (
	"cmp"
	"errors"
	"iter"
	"time"

	"lifeboat/app/internal/names"
	"lifeboat/app/internal/protocol"
	"lifeboat/engine"
	"lifeboat/engine/analyze"
	"lifeboat/engine/rule"
)

const (
	// patience is how long an analysis goes on before its verdict is "unknown".
	patience          = 7 * time.Second
	analysisReportGap = 200 * time.Millisecond
	// The page lists so many sorts of object, and pictures those of so many cells.
	maxCensusRows, maxPicturedCells = 100, 2000
)

// analysis is an Analyze under way. Like a load, it is a coroutine that hands control back after each slice.
type analysis struct {
	start     engine.Snapshot
	selection bool
	edits     int64

	resume                      func() (watched int64, unfinished bool)
	abandon                     func()
	began, sliceEnd, nextReport time.Time

	verdict analyze.Verdict
	err     error
}

func (s *Sim) analyze(c protocol.Analyze) error {
	s.endAnalysis()
	a := &analysis{start: s.world.Snapshot(), selection: !c.Area.Empty(), edits: s.edits, began: s.now()}
	if a.selection {
		a.start.Pattern, a.start.Grid = a.start.Pattern.Crop(c.Area), rule.Grid{}
	}
	if a.start.Pattern.Empty() {
		return errors.New("there are no cells to analyze: draw some, or add a pattern")
	}
	a.resume, a.abandon = iter.Pull(func(yield func(int64) bool) {
		analyzer := analyze.Analyzer{Memory: s.memory / 2, Progress: func(watched int64) error {
			switch now := s.now(); {
			case now.Before(a.sliceEnd):
			case !yield(watched):
				return errCancelled
			case now.Sub(a.began) > patience:
				return analyze.ErrEnough
			}
			return nil
		}}
		a.verdict, a.err = analyzer.Identify(a.start)
	})
	s.analysis, s.census = a, census{}
	return nil
}

// analysisSlice works for a slice, and sends the verdict if that reaches one.
func (s *Sim) analysisSlice() error {
	a, unfinished := s.analysis, false
	defer func() { // also if the analyzer panics
		if !unfinished {
			s.endAnalysis()
		}
	}()
	a.sliceEnd = s.now().Add(slice)
	watched, unfinished := a.resume()
	switch now := s.now(); {
	case !unfinished && a.err == nil:
		s.census = census{rows: a.verdict.Census, edits: a.edits}
		s.send(a.report())
	case unfinished && !now.Before(a.nextReport):
		a.nextReport = now.Add(analysisReportGap)
		s.send(protocol.Judging{Busy: true, Watched: watched, Percent: min(int(100*now.Sub(a.began)/patience), 100)})
	}
	return a.err
}

func (s *Sim) endAnalysis() {
	if a := s.analysis; a != nil {
		s.analysis, a.sliceEnd = nil, time.Time{}
		a.abandon()
		s.send(protocol.Judging{})
	}
}

func (a *analysis) report() protocol.Verdict {
	v, r := a.verdict, a.start.Rule
	listed := v.Census[:min(len(v.Census), maxCensusRows)]
	report := protocol.Verdict{
		Name: names.OfVerdict(v, a.start), Sentence: names.Explain(v, r), Apgcode: v.Apgcode,
		Selection: a.selection, Edits: a.edits, From: a.start.Generation, SettlesAt: v.SettlesAt, Unlisted: len(v.Census) - len(listed),
	}
	for _, tally := range listed {
		first := tally[0]
		report.Census = append(report.Census, protocol.Tally{
			Label: labelOf(first.Object, r), Apgcode: first.Apgcode, Count: len(tally), From: first.Generation,
			RLE: excerpt(engine.NewPattern(first.Cells...), rule.Rule{}, maxPicturedCells).RLE,
		})
	}
	return report
}

func labelOf(o analyze.Object, r rule.Rule) protocol.Label {
	const longestCode = 24
	return protocol.Label{Name: cmp.Or(names.Of(o.Apgcode, r), clipped(o.Apgcode, longestCode), "Unnamed"), Description: names.Describe(o)}
}
