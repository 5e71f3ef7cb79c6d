// Runs the compiler and the linker, and finds the standard library for them.

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// For the tools' -importcfg: a line "packagefile PATH=FILE" for each compiled package. Of two lines
// for one path, the later counts.
var importConfig string

// A refusal is what a tool said as it failed.
type refusal string

func (r refusal) Error() string { return string(r) }

func isStandard(path string) bool {
	files, _ := filepath.Glob(filepath.Join(goRoot, "src", path, "*.go"))
	return len(files) > 0 && !strings.Contains(path, ".")
}

func save(name, text string) string {
	path := filepath.Join(output, name)
	check(os.WriteFile(path, []byte(text), 0o600))
	return path
}

func run(program string, arguments ...string) (string, error) {
	command := exec.Command(program, arguments...)
	command.Env = append(os.Environ(), "GOROOT="+goRoot, "GOTMPDIR="+output,
		"GOCACHE="+filepath.Join(output, "cache"))
	said, err := command.CombinedOutput()
	if err == nil {
		return string(said), nil
	}
	if strings.Contains(string(said), folder+"/") && command.ProcessState.Exited() {
		return "", refusal(said)
	}
	return "", fmt.Errorf("%s%s: %w", said, filepath.Base(program), err)
}

// One that was not prepared is compiled for the submission that wants it, in a cache of its own.
func addStandardPackages(paths []string) {
	var missing []string
	for _, path := range paths {
		if path != "unsafe" && !strings.Contains(importConfig, "packagefile "+path+"=") {
			missing = append(missing, path)
		}
	}
	if len(missing) == 0 {
		return
	}
	options := []string{"list", "-export", "-deps", "-f", "packagefile {{.ImportPath}}={{.Export}}"}
	listing := must(run(filepath.Join(goRoot, "bin", "go"), append(options, missing...)...))
	hasArchive := regexp.MustCompile(`(?m)^packagefile \S+=.+\n`)
	importConfig += strings.Join(hasArchive.FindAllString(listing, -1), "")
}

func runTool(name string, arguments ...string) error {
	tool := filepath.Join(goRoot, "pkg", "tool", runtime.GOOS+"_"+runtime.GOARCH, name)
	_, err := run(tool, append([]string{"-importcfg", save("importcfg", importConfig)},
		arguments...)...)
	return err
}

func archiveOf(path string) string { return filepath.Join(output, filepath.Base(path)+".a") }

func compile(path string, files ...string) error {
	importConfig += "packagefile " + path + "=" + archiveOf(path) + "\n"
	options := []string{"-p", path, "-D", path, "-complete", "-pack", "-o", archiveOf(path)}
	return runTool("compile", append(options, files...)...)
}

// Links the package that was last compiled as "main".
func link(name string) {
	check(runTool("link", "-s", "-w", "-buildmode=exe", "-o", filepath.Join(output, name),
		archiveOf("main")))
}
