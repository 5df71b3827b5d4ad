package toolchain

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"lifeboat/app/internal/build/postlink"
)

// A tuning gives compiler flags to packages. Each pattern is an import path, which with "/..." takes in those below.
type tuning struct {
	flags    string
	patterns []string
}

// tunings are the compiler flags of a tuned build. Of two that match a package, the later replaces the earlier.
var tunings = []tuning{
	// Cold packages are compiled without inlining, which makes them smaller.
	{"-l", []string{
		goApp + "/...", "lifeboat/app/internal/...", "lifeboat/patterns",
		"archive/zip", "encoding/json", "fmt", "reflect", "net/...", "os", "time",
	}},
	// These parts of the app loop over cells or pixels, so they keep the usual flags.
	{"", []string{
		"lifeboat/app/internal/page/board/paint", "lifeboat/app/internal/page/board/camera", "lifeboat/app/internal/page/smallworld",
		"lifeboat/app/internal/shared/explain", "lifeboat/app/internal/shared/honeycomb",
		"lifeboat/app/internal/worker/foresight", "lifeboat/app/internal/worker/gif",
	}},
	// The kernel has no bounds or nil checks. Its blocks are fixed arrays that no input can index, and in WebAssembly
	// each check is a call, which forces every register out to memory. Lanes checks each buffer once, by itself, and
	// no argument can take an index of notes out of range.
	{"-B -d=disablenil", []string{"lifeboat/engine/internal/kernel", "lifeboat/engine/internal/lanes", "lifeboat/engine/internal/notes"}},
}

// tunedFlags returns the go command's flags for a tuned build. The linker leaves in the names of functions, for
// checkKernels, and postlink takes them out.
func tunedFlags() []string {
	flags := []string{"-ldflags=-s=false -w"}
	for _, t := range tunings {
		for _, pattern := range t.patterns {
			flags = append(flags, "-gcflags="+pattern+"="+t.flags)
		}
	}
	return flags
}

// tunedExperiments returns the setting that picks the first version of encoding/json. go-app links that package, and
// the second version is a quarter of a megabyte larger after gzip.
func tunedExperiments() string { return "GOEXPERIMENT=" + os.Getenv("GOEXPERIMENT") + ",nojsonv2" }

// checkPatterns fails if a pattern matches none of the linked packages, which the go command would pass over in silence.
func checkPatterns(tunings []tuning, linked []string) (err error) {
	for _, t := range tunings {
		for _, pattern := range t.patterns {
			root, wide := strings.CutSuffix(pattern, "/...")
			if !slices.ContainsFunc(linked, func(pkg string) bool { return pkg == root || wide && strings.HasPrefix(pkg, root+"/") }) {
				err = errors.Join(err, fmt.Errorf("toolchain/tuning.go names %s, but the program links no such package", pattern))
			}
		}
	}
	return err
}

var errNoKernels = errors.New("the program has no SIMD kernel: build it with make, which sets GOTOOLCHAIN and GOEXPERIMENT")

// checkKernels fails if postlink would skip a function that works on vectors, which would then be right but slow.
func checkKernels(functions []postlink.VectorFunction) (err error) {
	for _, f := range functions {
		if !f.Kernel {
			err = errors.Join(err, fmt.Errorf("%s loads vectors but makes a call, so postlink cannot speed it up: "+
				"look for a bounds check, or a helper that is no longer inlined", f.Name))
		}
	}
	return err
}
