package history

import (
	"slices"

	"lifeboat/app/internal/wire/protocol"
	"lifeboat/engine"
)

// step is the world on the far side of a change: before it in the undo list, and after it in the redo list.
type step[Note any] struct {
	*moment
	timeline timeline
	note     Note
	change
}

// change is what a step undoes or redoes. The zero change is an edit that had no selection.
type change struct {
	travel      bool // it only moved in time
	was, became protocol.Selection
}

func (h *History[Note]) stepTo(m *moment, c change) step[Note] {
	return step[Note]{m, h.timeline, *h.note, c}
}

func (h *History[Note]) pushEdit(before engine.Snapshot, c change) {
	h.undo, h.redo, h.runOnTop = append(h.undo, h.stepTo(h.edits.add(before), c)), nil, false
}

// pushTravel gives a move in time its undo step. That costs the edits nothing, and leaves all there is to redo.
func (h *History[Note]) pushTravel() {
	if h.stops.spared = nil; len(h.redo) > 0 {
		h.stops.spared = []*moment{h.redo[len(h.redo)-1].moment, h.redo[0].moment} // the next and the furthest
	}
	h.undo = append(h.undo, h.stepTo(h.momentOf(h.world.Snapshot(), &h.stops), change{travel: true}))
	h.moving, h.runOnTop, h.gesture = true, true, 0
}

// momentOf returns a moment that has been paid for already or, failing that, charges a ledger for one.
func (h *History[Note]) momentOf(s engine.Snapshot, payer *ledger) *moment {
	for _, m := range []*moment{latest(h.timeline.edits, s.Generation).moment, h.restored} {
		if m != nil && !m.forgotten && same(m.Snapshot, s) {
			return m
		}
	}
	return payer.add(s)
}

// remembered returns the steps whose moments are still there. Moves from one place that this leaves in a row become one.
func remembered[Note any](steps []step[Note]) []step[Note] {
	kept := slices.DeleteFunc(steps, func(s step[Note]) bool { return s.forgotten })
	if len(kept) == len(steps) {
		return kept
	}
	return slices.CompactFunc(kept, func(a, b step[Note]) bool { return a.travel && b.travel && a.moment == b.moment })
}

// CanUndo reports whether there is a change to undo.
func (h *History[Note]) CanUndo() bool { return len(h.undo) > 0 }

// UndoReaches reports whether enough Undos would bring back a note that is wanted.
func (h *History[Note]) UndoReaches(wanted func(Note) bool) bool {
	return slices.ContainsFunc(h.undo, func(s step[Note]) bool { return wanted(s.note) })
}

// CanRedo reports whether there is a change to redo.
func (h *History[Note]) CanRedo() bool { return len(h.redo) > 0 }

// Undo takes back the last change, if there is one. If that acted on a selection, it returns the selection as it was.
func (h *History[Note]) Undo() (protocol.Selection, error) {
	c, err := h.shift(&h.undo, &h.redo, &h.edits)
	return c.was, err
}

// Redo makes the last undone change again, if there is one. If that acted on a selection, it returns what that became.
func (h *History[Note]) Redo() (protocol.Selection, error) {
	c, err := h.shift(&h.redo, &h.undo, &h.stops) // only a move in time can have led away from what Undo restored
	return c.became, err
}

// shift crosses the last change of one list, and puts it on the other. If it is an edit, payer keeps the side left.
func (h *History[Note]) shift(from, to *[]step[Note], payer *ledger) (change, error) {
	if h.Pause(); len(*from) == 0 {
		return change{}, nil
	}
	back, left := (*from)[len(*from)-1], h.world.Snapshot()
	if err := h.world.Load(back.Snapshot); err != nil {
		return change{}, err
	}
	if back.travel {
		payer = &h.stops
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, h.stepTo(h.momentOf(left, payer), back.change))
	// A checkpoint holds for as long as it follows from the same edit.
	h.checkpoints.moments = slices.DeleteFunc(h.checkpoints.moments, func(m *moment) bool {
		base := latest(back.timeline.edits, m.Generation)
		return base.moment == nil || base != latest(h.timeline.edits, m.Generation)
	})
	h.timeline, *h.note, h.gesture, h.restored = back.timeline, back.note, 0, back.moment
	h.timeline.graph = slices.Clip(h.timeline.graph)
	h.dropForgotten()
	return back.change, nil
}
