package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"slices"

	"lifeboat/app/internal/circuit/formula"
	"lifeboat/app/internal/circuit/kit"
)

type circuitOptions struct {
	formula, out string
	set          map[string]bool
	json         bool
}

func parseCircuitOptions(args []string) (o circuitOptions, err error) {
	o.set = map[string]bool{}
	flags := flag.NewFlagSet("circuit", flag.ContinueOnError)
	flags.Func("set", "", func(text string) error { return formula.ParseSettings(text, o.set) })
	flags.BoolVar(&o.json, "json", false, "")
	textFlag(flags, "out", &o.out)
	switch formulas, err := parseFlags(flags, args); {
	case err != nil:
		return o, err
	case len(formulas) != 1:
		return o, usageError("give one formula, in quotes, such as 'sum = a ^ b; carry = a & b'")
	case o.json && o.out == standardStream:
		return o, errSharedOutput
	default:
		o.formula = formulas[0]
	}
	return o, nil
}

type circuitReport struct {
	Period  int64           `json:"period"`
	ReadyAt int64           `json:"ready_at"`
	Outputs []circuitOutput `json:"outputs"`
}

type circuitOutput struct {
	Name   string `json:"name"`
	Left   int64  `json:"left"`
	Top    int64  `json:"top"`
	Width  int64  `json:"width"`
	Height int64  `json:"height"`
}

func compile(args []string, std streams) error {
	o, err := parseCircuitOptions(args)
	if err != nil {
		return err
	}
	f, err := formula.Parse(o.formula)
	if err != nil {
		return err
	}
	if err := f.Check(o.set); err != nil {
		return err
	}
	if err := checkOutput(o.out); err != nil {
		return err
	}
	layout, d := f.Build(o.set)
	if err := writeOutput(o.out, d, std); err != nil || o.out == standardStream {
		return err
	}
	report := circuitReport{Period: kit.Period, ReadyAt: layout.ReadyAt}
	for _, name := range f.Outputs {
		area := layout.Lamps[slices.IndexFunc(layout.Lamps, func(l kit.Lamp) bool { return l.Name == name })].Area
		report.Outputs = append(report.Outputs, circuitOutput{name, area.Left, area.Top, area.Width, area.Height})
	}
	if o.json {
		return json.NewEncoder(std.out).Encode(report)
	}
	return report.writeText(std.out)
}

func (r circuitReport) writeText(w io.Writer) error {
	text := fmt.Sprintf("Ready at generation %d, and every %d after.\n", r.ReadyAt, r.Period)
	for _, o := range r.Outputs {
		text += fmt.Sprintf("%s is true if a cell is alive in the %d x %d at (%d, %d).\n", o.Name, o.Width, o.Height, o.Left, o.Top)
	}
	_, err := io.WriteString(w, text)
	return err
}
