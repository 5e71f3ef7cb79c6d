// Runs the compiler and the linker, and finds the standard library for them.

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// archives gives the compiled file for each import path.
type archives map[string]string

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

func parseArchives(text string) archives {
	found := archives{}
	for _, line := range strings.Split(text, "\n") {
		if path, file, _ := strings.Cut(strings.TrimPrefix(line, "packagefile "), "="); file != "" {
			found[path] = file
		}
	}
	return found
}

func (a archives) String() string {
	var text strings.Builder
	for path, file := range a {
		fmt.Fprintf(&text, "packagefile %s=%s\n", path, file)
	}
	return text.String()
}

func standardArchives(paths []string) archives {
	options := []string{"list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}"}
	return parseArchives(must(run(filepath.Join(goRoot, "bin", "go"),
		append(options, paths...)...)))
}

// An unusual package is compiled for the submission that wants it, in a cache of its own.
func (a archives) addStandard(packages []*pack) {
	var wanted []string
	for _, p := range packages {
		for _, path := range p.standardImports {
			if a[path] == "" && path != "unsafe" {
				wanted = append(wanted, path)
			}
		}
	}
	if len(wanted) > 0 {
		for path, file := range standardArchives(wanted) {
			a[path] = file
		}
	}
}

func (a archives) runTool(name string, arguments ...string) error {
	tool := filepath.Join(goRoot, "pkg", "tool", runtime.GOOS+"_"+runtime.GOARCH, name)
	_, err := run(tool, append([]string{"-importcfg", save("importcfg", a.String())},
		arguments...)...)
	return err
}

func (a archives) compile(path string, files []string) error {
	if a[path] == "" {
		a[path] = filepath.Join(output, fmt.Sprintf("package%d.a", len(a)))
	}
	return a.runTool("compile",
		append([]string{"-p", path, "-D", path, "-complete", "-pack", "-o", a[path]}, files...)...)
}

// Links the package that was last compiled as "main".
func (a archives) link(name string) {
	check(a.runTool("link", "-s", "-w", "-buildmode=exe", "-o", filepath.Join(output, name),
		a["main"]))
}
