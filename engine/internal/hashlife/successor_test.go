package hashlife

import (
	"maps"
	"testing"

	"lifeboat/engine/internal/quad"
	"lifeboat/engine/rule"
)

const ampleMemory = 1 << 30

func started(t *testing.T, store *quad.Store, ruleText string) *Stepper {
	t.Helper()
	r, err := rule.Parse(ruleText)
	if err != nil {
		t.Fatal(err)
	}
	s := New(store, r)
	if err := s.Load(store.Adopt(soup(224, 3)), 0, ampleMemory); err != nil {
		t.Fatal(err)
	}
	return s
}

// run advances s, calls between after each attempt at a step, and returns how many attempts were broken off.
func run(t *testing.T, s *Stepper, generations int64, stop func() bool, between func()) (brokenOff int) {
	t.Helper()
	const farTooMany = 100_000
	for ; generations > 0; between() {
		done, err := s.Advance(generations, ampleMemory, stop)
		if done == 0 {
			brokenOff++
		}
		if generations -= done; err != nil || brokenOff == farTooMany {
			t.Fatalf("error %v after %d broken attempts, with %d generations to go", err, brokenOff, generations)
		}
	}
	return brokenOff
}

func TestNotesGiveTheSameCellsWhateverHappensBetweenAttempts(t *testing.T) {
	const generations = 203
	for _, ruleText := range []string{"B3/S23", "B2/S345/C4"} {
		undisturbed := started(t, quad.NewStore(), ruleText)
		run(t, undisturbed, generations, never, func() {})
		want := maps.Collect(undisturbed.Snapshot().Cells())

		store := quad.NewStore()
		collect := func() { // and fill the freed slots with other nodes
			store.StartCollection(true)
			store.Collect(never)
			store.Adopt(soup(256, 4))
		}
		anotherRule := func() { run(t, started(t, store, "B36/S125"), 16, never, func() {}) }
		for name, between := range map[string]func(){"a collection": collect, "another rule": anotherRule} {
			s := started(t, store, ruleText)
			run(t, s, generations, never, between)
			if !maps.Equal(maps.Collect(s.Snapshot().Cells()), want) {
				t.Errorf("%s: the cells differ after %s between steps", ruleText, name)
			}
		}

		s := started(t, quad.NewStore(), ruleText)
		if brokenOff := run(t, s, generations, always, func() {}); brokenOff < 10 || !maps.Equal(maps.Collect(s.Snapshot().Cells()), want) {
			t.Errorf("%s: wrong cells, or too few attempts broken off: %d", ruleText, brokenOff)
		}
	}
}

func TestNotesCountTowardsTheStoreWhileAttached(t *testing.T) {
	s := started(t, quad.NewStore(), "B3/S23")
	run(t, s, 64, never, func() {})
	with, inNotes := s.store.Bytes(), s.notes.Bytes()
	s.store.Attach(nil)
	if without := s.store.Bytes(); inNotes == 0 || with-without != inNotes || s.notes.Count() != 0 {
		t.Errorf("%d bytes with %d of notes, and %d without; %d notes are left", with, inNotes, without, s.notes.Count())
	}
}
