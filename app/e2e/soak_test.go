//go:build browser

package e2e

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"lifeboat/app/internal/page/words"
	"lifeboat/app/internal/testkit/browser"
)

const (
	// workerAllowance is the MB that the worker may hold beyond twice the budget. The second budget is what an analysis
	// borrows and the collector's headroom; this is for the program, autosaves and frames.
	workerAllowance = 64
	// pageAllowance is all the MB that the page may hold.
	pageAllowance = 128
	// funcAllowance is how many more js.Func than at the start may be alive, for the handlers of whatever is on show.
	funcAllowance = 20

	movesPerCensus     = 20
	censusesPerSqueeze = 4
	movesReported      = 40
)

// watchForFaults keeps each message of a recovered panic or a stopped program, however briefly it shows.
const watchForFaults = `
	window.faults = new Set()
	new MutationObserver(() => {
		for (const {textContent} of document.querySelectorAll("[role=alert]"))
			if (/ran into a fault of its own|stopped unexpectedly|has been restarted/.test(textContent)) faults.add(textContent)
	}).observe(document.body, {subtree: true, childList: true, characterData: true})`

// TestSoak uses the page at random for SOAK_TIME, once it has filled a memory budget of SOAK_BUDGET MB.
// SOAK_SEED fixes the moves, though not how far a run gets between two.
func TestSoak(t *testing.T) {
	length, err := time.ParseDuration(cmp.Or(os.Getenv("SOAK_TIME"), "20s"))
	if err != nil {
		t.Fatalf("SOAK_TIME: %v", err)
	}
	seed, err := strconv.ParseUint(cmp.Or(os.Getenv("SOAK_SEED"), "1"), 10, 64)
	if err != nil {
		t.Fatalf("SOAK_SEED: %v", err)
	}
	budget, err := strconv.Atoi(cmp.Or(os.Getenv("SOAK_BUDGET"), "64"))
	if err != nil {
		t.Fatalf("SOAK_BUDGET: %v", err)
	}
	m := monkey{probedPlayer(t), rand.New(rand.NewPCG(seed, 0)), t.TempDir(), budget}
	m.Click("Settings")
	m.Fill("Budget in MB", strconv.Itoa(budget)+kb.Enter)
	m.Wait(fmt.Sprintf(`document.body.textContent.includes("budget is now %s MB")`, words.Number(budget)))
	m.Exec(fence + ";" + watchForFaults)

	first, moves := m.census(), []string{m.fillBudget()}
	defer func() {
		if t.Failed() {
			t.Logf("seed %d failed after %d moves, the last being:\n%s", seed, len(moves), strings.Join(moves[max(len(moves)-movesReported, 0):], "\n"))
		}
	}()
	for end, round := time.Now().Add(length), 1; time.Now().Before(end) && !t.Failed(); round++ {
		for range movesPerCensus {
			moves = append(moves, m.move())
			m.expectNoFault()
		}
		if round%censusesPerSqueeze == 0 {
			moves = append(moves, m.squeeze())
			t.Log(moves[len(moves)-1])
		}
		now := m.census()
		t.Logf("seed %d, move %d: page %d MB and %d js.Func, worker %d MB and %d js.Func",
			seed, len(moves), now.Page.Megabytes, now.Page.Funcs, now.Worker.Megabytes, now.Worker.Funcs)
		expectLevel(t, "page", first.Page, now.Page, pageAllowance)
		expectLevel(t, "worker", first.Worker, now.Worker, 2*budget+workerAllowance)
	}
	m.expectNoFault()
}

func (p player) expectNoFault() {
	p.t.Helper()
	const found = `[...faults, ...probe.counts.workers > 1 ? ["the worker was restarted"] : []]`
	if faults := browser.Eval[[]string](p.Tab, found); len(faults) > 0 {
		p.t.Fatal(strings.Join(faults, "\n"))
	}
}

func expectLevel(t *testing.T, program string, first, now usage, megabytes int) {
	t.Helper()
	if now.Megabytes > megabytes {
		t.Errorf("the %s holds %d MB, want at most %d", program, now.Megabytes, megabytes)
	}
	if now.Funcs <= 0 {
		t.Errorf("the probe cannot find the %s's table of js.Func", program)
	} else if now.Funcs > first.Funcs+funcAllowance {
		t.Errorf("the %s's js.Func have grown from %d to %d", program, first.Funcs, now.Funcs)
	}
}
