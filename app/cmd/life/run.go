package main

import (
	"flag"
	"fmt"
	"io"
	"time"

	"lifeboat/app/internal/document"
	"lifeboat/engine"
	"lifeboat/engine/format"
	"lifeboat/engine/rule"
)

type runOptions struct {
	file, rule, out string
	generations     int64
	json            bool
}

func parseRunOptions(args []string) (o runOptions, err error) {
	flags := flag.NewFlagSet("run", flag.ContinueOnError)
	flags.Func("gens", "", func(text string) (err error) {
		o.generations, err = engine.ParseGenerations(text)
		return err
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
	d, err := document.Read(data, o.rule)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if err := checkOutput(o.out); err != nil {
		return err
	}
	if d.Snapshot, err = advance(d.Snapshot, o.generations); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}

	write := func(w io.Writer) error { return format.Write(w, d, format.RLE) }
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

func advance(start engine.Snapshot, generations int64) (engine.Snapshot, error) {
	if generations == 0 {
		return start, nil
	}
	if generations > engine.MaxGeneration-start.Generation {
		return start, fmt.Errorf("%d generations on from %d is past the limit of 10^18", generations, start.Generation)
	}
	world := engine.NewWorld()
	if err := world.Load(start); err != nil {
		return start, err
	}
	if err := world.Advance(start.Generation+generations, time.Time{}); err != nil {
		return start, err
	}
	return world.Snapshot(), nil
}
