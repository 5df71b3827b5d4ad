package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"

	"lifeboat/app/internal/document"
	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/rule"
)

type runOptions struct {
	file, rule, out string
	generations     int64
	algorithm       engine.Algorithm
	megabytes       int64
	json            bool
}

func parseRunOptions(args []string) (o runOptions, err error) {
	flags := flag.NewFlagSet("run", flag.ContinueOnError)
	flags.Func("gens", "", func(text string) (err error) {
		o.generations, err = engine.ParseGenerations(text)
		return err
	})
	flags.Func("engine", "", func(text string) (err error) {
		o.algorithm, err = engine.ParseAlgorithm(text)
		return err
	})
	o.megabytes = engine.DefaultMemoryBudget / megabyte
	flags.Func("memory", "", func(text string) (err error) {
		if o.megabytes, err = strconv.ParseInt(text, 10, 32); err != nil || o.megabytes < 1 {
			return errors.New("give a whole number of megabytes, such as 2048")
		}
		return nil
	})
	textFlag(flags, "rule", &o.rule)
	textFlag(flags, "out", &o.out)
	flags.BoolVar(&o.json, "json", false, "")
	if o.file, err = parseArgs(flags, args); err != nil {
		return o, err
	}
	if o.json && o.out == standardStream {
		return o, usageError("--json and --out - cannot both use standard output")
	}
	if o.rule != "" {
		if _, _, err := rule.ParseWithGrid(o.rule); err != nil {
			return o, fmt.Errorf("--rule: %w", err)
		}
	}
	return o, nil
}

func run(args []string, std streams) error {
	o, err := parseRunOptions(args)
	if err != nil {
		return err
	}
	name, data, err := readInput(o.file, std.in)
	if err != nil {
		return err
	}
	d, err := document.Read(format.Reader{Memory: o.megabytes * megabyte}, data, o.rule)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	for _, note := range d.Notes {
		warn(std.err, name, note)
	}
	if err := checkOutput(o.out); err != nil {
		return err
	}
	if d.Snapshot, err = advance(d.Snapshot, o, newProgress(std.err)); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}

	warnOfLosses(std.err, o.out, d)
	write := func(w io.Writer) error { return writeAs(o.out, w, d) }
	switch o.out {
	case "":
	case standardStream:
		return write(std.out)
	default:
		if err := replaceFile(o.out, write); err != nil {
			return err
		}
	}
	if o.json {
		return newReport(d.Snapshot).writeJSON(std.out)
	}
	return newReport(d.Snapshot).writeText(std.out)
}
