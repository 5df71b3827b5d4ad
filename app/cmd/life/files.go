package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"lifeboat/engine/format"
)

// standardStream stands for standard input or output in place of a file name.
const standardStream = "-"

// readInput returns a file's content, and what to call it in messages.
func readInput(path string, stdin io.Reader) (name string, data []byte, err error) {
	name, source := "standard input", stdin
	if path != standardStream {
		file, err := os.Open(path)
		if err != nil {
			return path, nil, fileError("read", path, err)
		}
		defer file.Close()
		name, source = path, file
	}
	data, err = io.ReadAll(io.LimitReader(source, format.MaxBytes+1)) // enough to be refused, even if it never ends
	return name, data, fileError("read", name, err)
}

// checkOutput finds a mistyped --out before a long run instead of after it.
func checkOutput(path string) error {
	if path == "" || path == standardStream {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fileError("write", path, errors.New("it is a directory"))
	}
	_, err := os.Stat(filepath.Dir(path))
	return fileError("write", path, err)
}

// replaceFile writes a file whole or not at all: beside the old one first, and then over it.
func replaceFile(path string, write func(io.Writer) error) (err error) {
	defer func() { err = fileError("write", path, err) }()
	target := path
	old, err := os.Stat(path)
	exists := err == nil
	if exists {
		// Opening also refuses a read-only file, which a rename would replace.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		if !old.Mode().IsRegular() { // a pipe or a device is written to, never replaced
			return errors.Join(write(file), file.Close())
		}
		if err := file.Close(); err != nil {
			return err
		}
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return err
		}
	}

	// Unlike os.CreateTemp, this gives a new file the permissions the user's umask asks for.
	draftPath := filepath.Join(filepath.Dir(target), ".life-"+rand.Text())
	draft, err := os.OpenFile(draftPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draftPath) }() // already gone if all went well
	if exists {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if err := errors.Join(write(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draftPath, target)
}

// fileError names the user's file and the cause, without the system call.
func fileError(verb, name string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, name, err)
}
