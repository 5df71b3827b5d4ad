package toolchain

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const goApp = "github.com/maxence-charriere/go-app/v9"

// goAppServerFiles import net/http. The page never calls them, but their imports' initialisers alone drag in TLS and
// templates: half a megabyte after gzip.
var goAppServerFiles = []string{"http.go", "resource.go"}

// goAppStandIn declares what the rest of go-app names from those files. Lifeboat has no URL for go-app to rewrite.
const goAppStandIn = `package app

type Handler struct{}

func isRemoteLocation(string) bool     { return false }
func isStaticResourcePath(string) bool { return false }
`

// workspaceWithoutGoAppServer copies go-app into dir, less its server, and returns a go.work file that builds the
// current module with the copy. An -overlay would be simpler, but may not touch the module cache.
func workspaceWithoutGoAppServer(dir string) (workFile string, err error) {
	listed, err := run(nil, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	original, trimmed := strings.TrimSpace(listed), filepath.Join(dir, "go-app")
	for _, pkg := range []string{"pkg/app", "pkg/errors"} {
		if err := os.CopyFS(filepath.Join(trimmed, pkg), os.DirFS(filepath.Join(original, pkg))); err != nil {
			return "", err
		}
	}
	for _, name := range goAppServerFiles {
		if err := os.Remove(filepath.Join(trimmed, "pkg/app", name)); err != nil {
			return "", err
		}
	}
	goMod, err := os.ReadFile(filepath.Join(original, "go.mod"))
	if err != nil {
		return "", err
	}
	module, err := os.Getwd()
	if err != nil {
		return "", err
	}
	// The binary records the replacement's path, so only a relative one keeps the build reproducible.
	work := fmt.Sprintf("go 1.26\nuse %q\nreplace %s => ./go-app\n", module, goApp)
	workFile = filepath.Join(dir, "go.work")
	return workFile, errors.Join(
		os.WriteFile(filepath.Join(trimmed, "go.mod"), goMod, 0o644),
		os.WriteFile(filepath.Join(trimmed, "pkg/app/standin.go"), []byte(goAppStandIn), 0o644),
		os.WriteFile(workFile, []byte(work), 0o644),
	)
}
