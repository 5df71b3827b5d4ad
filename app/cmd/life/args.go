package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
)

// usageError is a fault in the command line itself.
type usageError string

func (e usageError) Error() string { return string(e) }

// twoDashes respells the flag package's messages the way the manual spells flags.
var twoDashes = strings.NewReplacer("flag provided but not defined: -", "unknown flag --", "argument: -", "argument: --",
	"for flag -", "for --", "for -", "for --")

// parseArgs sets flags from args, wherever they stand, and returns the one file named among them.
// Everything after "--" is a file.
func parseArgs(flags *flag.FlagSet, args []string) (string, error) {
	files, err := parseFlags(flags, args)
	switch {
	case err != nil:
		return "", err
	case len(files) == 0:
		return "", usageError("name a pattern file, or - for standard input")
	case len(files) > 1:
		return "", usageError(fmt.Sprintf("name one pattern file, not %d: %s", len(files), strings.Join(files, ", ")))
	}
	return files[0], nil
}

// parseFlags is parseArgs for any number of arguments that are not flags.
func parseFlags(flags *flag.FlagSet, args []string) (files []string, err error) {
	flags.SetOutput(io.Discard)
	if end := slices.Index(args, "--"); end >= 0 {
		args, files = args[:end], slices.Clone(args[end+1:])
	}
	for len(args) > 0 {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, usageError(twoDashes.Replace(err.Error()))
		}
		if args = flags.Args(); len(args) > 0 {
			files, args = append(files, args[0]), args[1:]
		}
	}
	return files, nil
}

// textFlag defines a flag that refuses an empty value, which is more likely an unset shell variable than a wish.
func textFlag(flags *flag.FlagSet, name string, value *string) {
	flags.Func(name, "", func(text string) error {
		if text == "" {
			return errors.New("it is empty")
		}
		*value = text
		return nil
	})
}
