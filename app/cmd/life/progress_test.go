package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lifeboat/engine"
)

func TestProgressRewritesOneLineAndErasesIt(t *testing.T) {
	var screen strings.Builder
	meter := progress{terminal: &screen}
	meter.erase()
	meter.show(250, 1000, engine.HashLife, 2500*time.Millisecond)
	meter.erase()
	const line = "25%  250 of 1000 generations  hash  2s"
	if want := "\r\r" + line + "\r" + strings.Repeat(" ", len(line)) + "\r"; screen.String() != want {
		t.Errorf("got %q, want %q", screen.String(), want)
	}
}

func TestProgressStaysOutOfFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	log, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	newProgress(log).show(1, 2, engine.Tiles, time.Second)
	if err := log.Close(); err != nil || content(t, path) != "" {
		t.Errorf("the log holds %q; closing it gave %v", content(t, path), err)
	}
}
