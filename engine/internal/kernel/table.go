package kernel

import (
	"math/bits"

	"lifeboat/engine/rule"
)

// table is any rule at all, compiled. For each neighbour count that matters it takes the cells that have that count,
// and then adds or removes the arrangements that are exceptions. It does so by ANDing planes, which are filled in
// afresh for each bitmap.
type table struct {
	// Live and dead hold each cell's west neighbour, the cell itself and its east neighbour, in a Bitmap's order. Four
	// words for the rows above come first, and four for the rows below come last.
	live, dead [3][Side + 2*lanes]uint32
	remainders [4]Bitmap // the cells whose count leaves 0, 1, 2 or 3 when divided by four
	quotients  [3]Bitmap // the cells whose count holds 0, 1 or 2 fours
	next       Bitmap

	corners, slantingCorners mask // whether north-west and south-east are neighbours, and whether north-east and south-west are
	cases                    []countCase
}

// lanes is the distance, in a Bitmap's words, from a row to the next.
const lanes = 4

// mask is a boolean as a vector: all ones for true, and all zeros for false.
type mask = [lanes]uint32

func maskOf(truth bool) mask {
	if truth {
		return mask{^uint32(0), ^uint32(0), ^uint32(0), ^uint32(0)}
	}
	return mask{}
}

// countCase is the part of a rule for one neighbour count. It applies to the cells that are in all of its three planes.
type countCase struct {
	remainder, quotient, state *Bitmap
	usually                    mask         // whether a cell lives unless it is an exception
	exceptions                 [][4]*Bitmap // a cell is one if it is in all four planes of any entry
}

func newTable(r rule.Rule) *table {
	n := r.Neighbourhood()
	t := &table{corners: maskOf(n != rule.VonNeumann), slantingCorners: maskOf(n == rule.Moore)}
	for count := range n.Size() + 1 {
		born, unborn := arrangements(r, count, 0)
		surviving, dying := arrangements(r, count, rule.Centre)
		if born == surviving {
			t.addCase(count, born, unborn, &everyCell)
		} else {
			t.addCase(count, born, unborn, t.plane(rule.Centre, false))
			t.addCase(count, surviving, dying, t.plane(rule.Centre, true))
		}
	}
	return t
}

// arrangements sorts the blocks that have count neighbours by their outcome. Cells that are not neighbours may be anything.
func arrangements(r rule.Rule, count int, centre rule.Block) (living, others blockSet) {
	for b := range rule.Block(allBlocks) {
		switch {
		case b&rule.Centre != 0 || r.Neighbourhood().Count(b) != count:
		case r.Lives(b | centre):
			living.add(b)
		default:
			others.add(b)
		}
	}
	return living, others
}

func (t *table) addCase(count int, living, others blockSet, state *Bitmap) {
	if living == (blockSet{}) {
		return
	}
	c := countCase{remainder: &t.remainders[count%4], quotient: &t.quotients[count/4], state: state}
	exceptions := cover(living, others)
	if fewer := cover(others, living); len(fewer) < len(exceptions) {
		exceptions, c.usually = fewer, maskOf(true)
	}
	for _, sign := range exceptions {
		planes := [4]*Bitmap{&everyCell, &everyCell, &everyCell, &everyCell}
		for i, left := 0, sign.cells; left != 0; i, left = i+1, left&(left-1) {
			cell := left & -left
			planes[i] = t.plane(cell, sign.live&cell != 0)
		}
		c.exceptions = append(c.exceptions, planes)
	}
	t.cases = append(t.cases, c)
}

// plane returns the cells that have one cell of their 3x3 square alive, or dead.
func (t *table) plane(cell rule.Block, alive bool) *Bitmap {
	i, columns := 8-bits.TrailingZeros16(uint16(cell)), &t.dead
	if alive {
		columns = &t.live
	}
	return (*Bitmap)(columns[i%3][i/3*lanes:])
}
