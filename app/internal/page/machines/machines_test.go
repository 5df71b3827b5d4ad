package machines_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lifeboat/app/internal/circuit/exhibit"
	"lifeboat/app/internal/circuit/formula"
	"lifeboat/app/internal/circuit/machine"
	"lifeboat/app/internal/circuit/program"
	"lifeboat/app/internal/page"
	"lifeboat/app/internal/page/board"
	"lifeboat/app/internal/page/board/camera"
	"lifeboat/app/internal/page/board/gesture"
	"lifeboat/app/internal/page/editor"
	"lifeboat/app/internal/page/files"
	"lifeboat/app/internal/page/history"
	"lifeboat/app/internal/page/learn"
	"lifeboat/app/internal/page/learn/lesson"
	"lifeboat/app/internal/page/machines"
	"lifeboat/app/internal/page/messages"
	"lifeboat/app/internal/page/questions"
	"lifeboat/app/internal/page/run"
	"lifeboat/app/internal/page/share"
	"lifeboat/app/internal/testkit/pagerig"
	"lifeboat/app/internal/wire/protocol"
	"lifeboat/engine/format"
)

const ownWorld = "x = 3, y = 1, rule = B36/S23:T20,20\n3o!"

func showing(t *testing.T, key string) *pagerig.Tab {
	t.Helper()
	r := pagerig.OpenStill(t, "")
	r.DropFile("own.rle", ownWorld)
	r.Do(machines.Open, key)
	r.WantNoProblem()
	return r
}

func settle(r *pagerig.Tab) {
	r.Do(run.GoTo, fmt.Sprint(r.Status.Generation+r.State.Machines.Panel.ReadyAt))
}

func wantReadings(t *testing.T, r *pagerig.Tab, switches, lamps protocol.Reading) {
	t.Helper()
	if s := r.State.Machines; s.Switches != switches || s.Lamps != lamps {
		t.Errorf("switches %q and lamps %q, want %q and %q", s.Switches, s.Lamps, switches, lamps)
	}
}

func TestAMachineOpensRunningAndOneUndoBringsTheWorldBack(t *testing.T) {
	r := showing(t, "and")
	r.WantLaws("B3/S23", "")
	if r.Pass(time.Second); !r.State.World.Playing || r.Status.Generation < 100 || r.Written["a"] == r.Written["out"] {
		t.Errorf("at generation %d, with the labels %v", r.Status.Generation, r.Written)
	}
	r.Do(history.Undo, "")
	r.WantLaws("B36/S23", "T20,20")
	if r.State.Machines.Panel != nil || r.State.Pace.Speed != r.State.Settings.Speed {
		t.Errorf("Undo left %+v at %v", r.State.Machines, r.State.Pace)
	}
	if r.Do(history.Redo, ""); !r.State.Machines.Shows("and") {
		t.Error("Redo lost the switches")
	}
	if r.Do(editor.Clear, ""); r.State.Machines.Panel != nil {
		t.Error("Clear left the switches")
	}
}

func TestTruthTablesFillInFromTheLamps(t *testing.T) {
	for key, want := range map[string]string{"wire": "0 1", "not": "1 0", "and": "0 0 0 1", "or": "0 1 1 1", "xor": "0 1 1 0", "half-adder": "00 10 10 01"} {
		r := showing(t, key)
		for _, digit := range []string{"1", "2", "1", "2"}[:2*len(r.State.Machines.Switches)] {
			if s := r.State.Machines; s.Settled || s.Table[s.Row()] != "" {
				t.Errorf("%s: row %d is known before the gliders arrive", key, s.Row())
			}
			settle(r)
			r.Strike(digit)
		}
		if got := strings.Trim(fmt.Sprint(r.State.Machines.Table), "[ ]"); got != want {
			t.Errorf("%s gives %q, want %q", key, got, want)
		}
	}
}

func TestATapFlipsWithAnyToolButWhy(t *testing.T) {
	r := showing(t, "wire")
	r.Do(run.Play, "")
	r.Do(board.ZoomOut, "")
	r.Do(board.ZoomOut, "")
	r.Do(board.ZoomOut, "")
	box, cells := r.Camera.BoxOf(r.State.Machines.Panel.Switches[0].Area()), r.Status.Population
	near := camera.Point{X: (box.Left+box.Right)/2 + 21, Y: (box.Top + box.Bottom) / 2}
	for _, tool := range []gesture.Tool{gesture.Draw, gesture.Erase, gesture.Select, gesture.Place, gesture.Pan} {
		r.Do(board.SetTool, string(tool))
		r.Tap(near)
		wantReadings(t, r, "1", "0")
		r.Drag(gesture.Primary, near, near)
		r.Settle()
		wantReadings(t, r, "0", "0")
		r.Do(history.Undo, "")
		wantReadings(t, r, "1", "0")
		if r.Do(history.Undo, ""); r.Status.Population != cells {
			t.Errorf("%s also changed other cells", tool)
		}
	}
	r.Do(board.SetTool, string(gesture.Why))
	r.Tap(near)
	wantReadings(t, r, "0", "0")
}

func TestOnlyCellsDecide(t *testing.T) {
	r := showing(t, "wire")
	r.Type("switch a on", "switch a on")
	settle(r)
	wantReadings(t, r, "1", "1")
	r.Do(editor.SelectAll, "")
	r.Strike("Delete")
	wantReadings(t, r, "1", "0")
}

func TestSwitchesTravelWithTheWorld(t *testing.T) {
	f, err := formula.Parse("x = p & !q")
	if err != nil {
		t.Fatal(err)
	}
	_, d := f.Build(map[string]bool{"p": true})
	var file strings.Builder
	if err := format.Write(&file, d, format.RLE); err != nil {
		t.Fatal(err)
	}
	r := pagerig.OpenStill(t, "")
	r.DropFile("circuit.rle", file.String())
	settle(r)
	for _, extension := range []string{protocol.RLE, protocol.Macrocell, protocol.Plaintext} {
		if r.Do(files.Save, extension); r.State.Question.Title != "" {
			r.Do(questions.Confirm, "")
		}
		r.DropFile(r.DownloadName, r.Downloaded)
		if wantReadings(t, r, "10", "1"); !strings.HasSuffix(r.DownloadName, extension) || r.State.World.About.Comments != "x = p & !q" {
			t.Errorf("%s has the comments %q", r.DownloadName, r.State.World.About.Comments)
		}
	}
	r.Do(machines.Flip, "q")
	r.Pass(5 * time.Second)
	r = r.Reload(page.Visit{ReducedMotion: true})
	settle(r)
	wantReadings(t, r, "11", "0")
}

func TestALinkHoldsTheSwitches(t *testing.T) {
	r := showing(t, "xor")
	r.Strike("2")
	r.Do(share.MakeLink, "")
	_, fragment, _ := strings.Cut(r.State.Share.Link, "#")
	friend := pagerig.OpenStill(t, "#"+fragment)
	settle(friend)
	wantReadings(t, friend, "01", "1")
}

func TestTheAdderAddsTypedNumbers(t *testing.T) {
	r := showing(t, exhibit.Adder)
	r.Do(machines.Add, "9\n14")
	if settle(r); machine.ReadNumber("sum", machine.AdderBits+1, r.State.Machines.Lit) != 23 {
		t.Errorf("the lamps show %s", r.State.Machines.Lamps)
	}
	r.Do(machines.Add, "16 1")
	r.WantProblem(machines.Add, "from 0 to 15")
}

func TestTheComputerStartsAgainWithEachProgram(t *testing.T) {
	r := showing(t, exhibit.Computer)
	if len(r.Written) > 20 {
		t.Errorf("%d labels lie over the whole machine", len(r.Written))
	}
	r.Do(run.GoTo, "500")
	r.Do(machines.Program, "set c 7\n\nset a 1")
	want, _ := program.Parse("set c 7; stop; set a 1")
	if machine.ReadProgram(r.State.Machines.On) != want || r.Status.EditedAt != 0 || !r.State.World.Playing {
		t.Errorf("at generation %d, the switches are %s", r.Status.Generation, r.State.Machines.Switches)
	}
	r.Do(run.GoTo, "500")
	r.Do(machines.Flip, "line 0 value 8")
	if code := machine.ReadProgram(r.State.Machines.On); code.Text(0) != "set c 15" || r.Status.Generation != 0 {
		t.Errorf("%q at generation %d", code.Text(0), r.Status.Generation)
	}
	if r.Do(history.Undo, ""); machine.ReadProgram(r.State.Machines.On) != want || r.Status.Generation != 500 {
		t.Errorf("Undo led to generation %d", r.Status.Generation)
	}
	r.Do(machines.Program, "set e 1")
	r.WantProblem(machines.Program, "a, b, c and d")
}

func TestAutoRunsACircuitOnHashLifeAtOnce(t *testing.T) {
	r := showing(t, exhibit.Adder)
	if r.Do(run.Step, ""); r.Status.Stepper != "hash" {
		t.Errorf("the adder runs on %s", r.Status.Stepper)
	}
	r.Do(editor.Randomize, "")
	if r.Do(run.Step, ""); r.Status.Stepper != "tile" {
		t.Errorf("the soup after it runs on %s", r.Status.Stepper)
	}
}

func TestAMachineStartsAtItsOwnSpeed(t *testing.T) {
	r := showing(t, "wire")
	r.Do(run.SetLeap, "10")
	if r.Do(machines.Open, exhibit.Gun); r.Status.Generation > 1 {
		t.Errorf("it opened at generation %d", r.Status.Generation)
	}
}

func TestBadRequestsChangeNothing(t *testing.T) {
	r := showing(t, "not")
	version := r.Status.Version
	r.Do(machines.Compile, "a & & b")
	r.WantProblem(machines.Compile, "olumn 5")
	r.Do(machines.Flip, "z")
	r.WantProblem(messages.NoField, `no switch "z"`)
	r.Do(machines.Program, "stop")
	r.WantProblem(messages.NoField, "not on the board")
	if r.Status.Version != version {
		t.Error("the world changed")
	}
}

func TestOneCollisionIsShownCloseAndSlow(t *testing.T) {
	r := showing(t, "not")
	usual := r.State.Pace
	settle(r)
	r.Do(machines.Look, string(machines.Collision))
	r.WantProblem(messages.NoField, "o streams are colliding")
	r.Do(machines.Flip, "a")
	settle(r)
	r.Do(machines.Look, string(machines.Collision))
	if r.WantNoProblem(); r.Camera.CellSize() < board.MinDrawCellSize || r.State.Pace.Speed >= usual.Speed {
		t.Errorf("cells of %v pixels, at %v", r.Camera.CellSize(), r.State.Pace)
	}
	if r.Do(machines.Look, string(machines.Whole)); r.State.Pace != usual {
		t.Errorf("the speed stays %v", r.State.Pace)
	}
}

func TestTheBoardKeepsUpWithThePagesUntilTheReaderLeaves(t *testing.T) {
	r := pagerig.OpenStill(t, "")
	r.DropFile("own.rle", "x = 3, y = 1\n3o!")
	place := r.Camera.Place()
	r.Do(learn.Act, string(r.State.Lesson.Card().Chapters[lesson.Machines].Action))
	r.Do(learn.Act, "page 1")
	r.WantCounts(0, "3")
	r.Do(machines.Open, r.State.Lesson.Machine())
	r.Strike("1")
	if r.Do(learn.Act, "page 2"); !r.State.Machines.Shows("and") {
		t.Errorf("the board has %+v", r.State.Machines.Panel)
	}
	r.Pass(time.Second)
	r.Do(machines.Leave, "")
	if r.WantCounts(0, "3"); r.Camera.Place() != place {
		t.Errorf("the view is %+v, and was %+v", r.Camera.Place(), place)
	}
}
