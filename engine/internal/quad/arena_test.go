package quad

import "testing"

func TestArenaGivesUpEmptyChunksAndTakesThemAgain(t *testing.T) {
	var a arena[uint32]
	a.init()
	for range 4*chunkSize - 1 {
		slot := a.take()
		*a.at(slot) = slot
	}
	const survivor = 2*chunkSize + 5
	marks := a.newMarks()
	marks.add(survivor)
	a.keepOnly(marks)
	if a.chunks[1] != nil || a.chunks[3] != nil || a.count != 1 {
		t.Fatalf("with %d slots in use, the chunks are %p", a.count, a.chunks)
	}
	for range 4*chunkSize - 2 {
		*a.at(a.take()) = 0
	}
	if *a.at(survivor) != survivor || len(a.chunks) != 4 {
		t.Errorf("the survivor holds %d, among %d chunks", *a.at(survivor), len(a.chunks))
	}
}
