package hashlife

import (
	"errors"
	"maps"
	"testing"

	"lifeboat/engine/geom"
	"lifeboat/engine/internal/limit"
	"lifeboat/engine/internal/quad"
	"lifeboat/engine/rule"
)

func never() bool  { return false }
func always() bool { return true }

func soup(side int64, seed uint64) quad.Pattern {
	return quad.Soup(geom.Rect{Width: side, Height: side}, 0.4, seed)
}

// fullStore is a stepper whose store holds its pattern, the results of a step from that pattern, and garbage.
type fullStore struct {
	*Stepper

	patternBytes, resultBytes, allBytes int64 // each includes the one before
}

const fullStorePower = 6

func newFullStore(t *testing.T) fullStore {
	t.Helper()
	f := fullStore{Stepper: New(quad.NewStore(), rule.Rule{})}
	f.pattern, f.power, f.stride = f.store.Adopt(soup(128, 1)), fullStorePower, fullStorePower
	f.patternBytes = f.bytesAfterCollecting(false)
	f.step(never)
	f.resultBytes = f.bytesAfterCollecting(true)
	f.store.Adopt(soup(2048, 2))
	f.allBytes = f.store.Bytes()
	if f.resultBytes < f.patternBytes*3/2 || f.allBytes < 4*f.resultBytes {
		t.Fatalf("the sizes are too close to tell apart: %d, %d and %d", f.patternBytes, f.resultBytes, f.allBytes)
	}
	return f
}

func (f fullStore) bytesAfterCollecting(keepResults bool) int64 {
	f.store.StartCollection(keepResults)
	f.store.Collect(never)
	return f.store.Bytes()
}

func TestMakeRoomFreesNoMoreThanItMust(t *testing.T) {
	sizes := newFullStore(t)
	pattern, results, all := sizes.patternBytes, sizes.resultBytes, sizes.allBytes
	for name, test := range map[string]struct {
		budget, left int64
		stride       int
		err          error
	}{
		"within the budget":               {all, all, fullStorePower, nil},
		"results take half the budget":    {2 * results, results, fullStorePower - 1, nil},
		"results take over half":          {2*results - 2, pattern, fullStorePower - 1, nil},
		"the pattern takes seven eighths": {pattern / 7 * 8, pattern, fullStorePower - 1, nil},
		"the pattern takes more":          {pattern/7*8 - 8, pattern, fullStorePower - 1, limit.ErrMemory},
	} {
		f := newFullStore(t)
		ready, err := f.makeRoom(test.budget, never)
		if !errors.Is(err, test.err) || ready != (test.err == nil) || f.store.Bytes() != test.left || f.stride != test.stride {
			t.Errorf("%s: ready %v, error %v, %d bytes left and stride %d; want %+v", name, ready, err, f.store.Bytes(), f.stride, test)
		}
		if !maps.Equal(maps.Collect(f.pattern.Cells()), maps.Collect(soup(128, 1).Cells())) {
			t.Errorf("%s: the pattern changed", name)
		}
	}
}

func TestMakeRoomCarriesOnAfterAnInterruption(t *testing.T) {
	f := newFullStore(t)
	const farTooMany = 1000
	for calls := 1; ; calls++ {
		ready, err := f.makeRoom(2*f.resultBytes-2, always) // a budget that takes both collections
		if err != nil || calls == farTooMany {
			t.Fatalf("call %d: error %v, with %d bytes left", calls, err, f.store.Bytes())
		}
		if ready {
			if calls == 1 || f.store.Bytes() != f.patternBytes || f.stride != fullStorePower-1 {
				t.Errorf("ready after %d calls, with %d bytes and stride %d; the pattern takes %d", calls, f.store.Bytes(), f.stride, f.patternBytes)
			}
			return
		}
	}
}

// overflow fills the store with garbage, as a step of the current stride would if it never finished, and makes room.
func (f fullStore) overflow() error {
	f.power = f.stride
	f.store.Adopt(soup(2048, 2))
	_, err := f.makeRoom(2*f.resultBytes, never)
	return err
}

func TestMakeRoomShortensStepsThatNeverFinishAndThenGivesUp(t *testing.T) {
	f := newFullStore(t)
	f.stride = 21
	for i, want := range []int{20, 10, 5, 2, 1, 0} {
		if err := f.overflow(); err != nil || f.stride != want {
			t.Fatalf("collection %d: error %v and stride %d, want stride %d", i+1, err, f.stride, want)
		}
		if kept := f.store.Bytes() > f.patternBytes; kept != (i == 0) {
			t.Errorf("collection %d kept results: %v", i+1, kept)
		}
	}
	if err := f.overflow(); !errors.Is(err, limit.ErrMemory) {
		t.Errorf("one generation does not fit, but the error is %v", err)
	}
	if err := f.overflow(); err != nil {
		t.Errorf("a new attempt was refused before it began: %v", err)
	}
}

func TestAFinishedStepMakesTheNextCollectionGentleAgain(t *testing.T) {
	f := newFullStore(t)
	if err := f.overflow(); err != nil {
		t.Fatal(err)
	}
	if done, err := f.Advance(1, f.allBytes, never); done != 1 || err != nil {
		t.Fatalf("ran %d generations: %v", done, err)
	}
	f.stride = 10
	if err := f.overflow(); err != nil || f.stride != 9 {
		t.Errorf("error %v and stride %d, want the step of 2^10 halved", err, f.stride)
	}
}
