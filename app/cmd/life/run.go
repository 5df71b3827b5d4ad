package main

import (
	"flag"
	"fmt"

	"lifeboat/engine"
)

type runOptions struct {
	input
	out         string
	generations int64
	algorithm   engine.Algorithm
	megabytes   int64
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
	memoryFlag(flags, &o.megabytes)
	textFlag(flags, "out", &o.out)
	if err = o.parse(flags, args); err != nil {
		return o, err
	}
	if o.json && o.out == standardStream {
		return o, errSharedOutput
	}
	return o, nil
}

func run(args []string, std streams) error {
	o, err := parseRunOptions(args)
	if err != nil {
		return err
	}
	name, d, err := o.read(std, o.megabytes*megabyte)
	if err != nil {
		return err
	}
	if err := checkOutput(o.out); err != nil {
		return err
	}
	if d.Snapshot, err = advance(d.Snapshot, o, newProgress(std.err)); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}

	if err := writeOutput(o.out, d, std); err != nil || o.out == standardStream {
		return err
	}
	if o.json {
		return newReport(d.Snapshot).writeJSON(std.out)
	}
	return newReport(d.Snapshot).writeText(std.out)
}
