//go:build crosscheck

package crosscheck

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"lifeboat/app/internal/testkit/golly"
	"lifeboat/engine"
	"lifeboat/engine/format"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func advance(t *testing.T, start engine.Snapshot, generations int64) engine.Pattern {
	t.Helper()
	world := engine.NewWorld()
	check(t, world.Load(start))
	for target := start.Generation + generations; world.Generation() < target; {
		check(t, world.Advance(target, time.Now().Add(time.Minute)))
	}
	return world.Snapshot().Pattern
}

func atOrigin(p engine.Pattern) engine.Pattern { return p.Translate(-p.Bounds().Left, -p.Bounds().Top) }

// twoStateGenerations matches a rule that only Golly's Generations algorithm reads, though it has no dying states.
var twoStateGenerations = regexp.MustCompile(`rule = MAP(.{6}|.{22}|.{86})/2\n`)

// compare has bgolly run the file at path, and Lifeboat run start, and requires the same cells. It returns bgolly's.
func compare(t *testing.T, path string, start engine.Snapshot, generations int64) engine.Pattern {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	job := golly.Job{File: path, Algorithm: "QuickLife", From: start.Generation, Generations: generations}
	job.Out = filepath.Join(t.TempDir(), "out.rle")
	tree := bytes.HasPrefix(data, []byte("[M2]")) || filepath.Ext(path[:len(path)-len(filepath.Ext(path))]) == ".mc"
	switch {
	case start.Rule.States() > 2, twoStateGenerations.Match(data):
		job.Algorithm = "Generations"
	case bytes.Contains(data, []byte("= LifeHistory")):
		job.Algorithm = "RuleLoader"
	case tree:
		job.Algorithm, job.Out = "HashLife", job.Out+".mc"
	}
	_, err = golly.Run(job)
	check(t, err)
	result, err := os.ReadFile(job.Out)
	check(t, err)
	if job.Algorithm != "HashLife" { // with no position, the cells might not fit where the header would put them
		header, body, _ := bytes.Cut(result, []byte("\n"))
		header, _, _ = bytes.Cut(header, []byte(":"))
		result = bytes.Join([][]byte{header, body}, []byte("\n"))
	}
	want, err := format.Read(result)
	check(t, err)
	got := advance(t, start, generations)
	if !got.Equal(want.Pattern) && (job.Algorithm == "HashLife" || !atOrigin(got).Equal(atOrigin(want.Pattern))) {
		t.Errorf("%s:%s after %d generations: %d cells in %v, and Golly has %d in %v", start.Rule, start.Grid, generations,
			got.Population(), got.Bounds(), want.Pattern.Population(), want.Pattern.Bounds())
	}
	return want.Pattern
}
