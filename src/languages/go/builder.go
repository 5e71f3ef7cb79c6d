// The builder turns a submission into a driver and programs. It calls the compiler and the linker
// itself, so a submission has no module, no network, and no build cache in common with another.
//
//	builder GOROOT SHARED                          prepares SHARED
//	builder GOROOT SHARED FOLDER OUTPUT SOURCE...  builds in OUTPUT
//
// A build prints "refused" or "lacks" and the reason, or "done" and a line for each program's name.
// The executables are "driver", "program0", "program1" and so on. It fails only for a fault of
// ours.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

var (
	goRoot, shared, folder, output string
	sources                        []string
)

func conclude(result, details string) {
	_, err := fmt.Printf("%s\n%s", result, details)
	check(err)
	os.Exit(0)
}

func check(err error) {
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func prepare() {
	output = shared
	paths := []string{"encoding/json", "runtime/debug"} // for the driver
	for _, path := range usualPackages {
		if isStandard(path) {
			paths = append(paths, path)
		}
	}
	addStandardPackages(paths)
	for _, ours := range []string{standInPath, driverPath} {
		pattern := filepath.Join(shared, filepath.Base(ours), "*.go")
		check(compile(ours, must(filepath.Glob(pattern))...))
	}
	save("importcfg", importConfig)
}

// The code without the driver's hooks shows whose fault an error is, and is what a program runs.
func buildPrograms(packages []*pack) (names string) {
	for _, p := range packages {
		path, name, mainFile := p.path, p.libraryName(), p.fileDeclaring("main")
		if mainFile != nil {
			path, name = "main", "main"
		}
		err := compile(path, p.saveFiles(name, nil)...)
		if message, isRefusal := err.(refusal); isRefusal {
			refuse(string(message))
		}
		check(err)
		if mainFile != nil {
			link(fmt.Sprint("program", strings.Count(names, "\n")))
			names += mainFile.name() + "\n"
		}
	}
	return names
}

func buildDriver(packages []*pack) {
	start := fmt.Sprintf("package main\nimport %q\n", driverPath)
	for _, p := range packages {
		start += fmt.Sprintf("import _ %q\n", p.path)
		glue := save("glue.go", p.glue())
		compileWith := func(hooks string) error {
			files := p.saveFiles(p.libraryName(), strings.Fields(hooks))
			return compile(p.path, append(files, glue)...)
		}
		if compileWith(hookedFunctions+hookedStreams) != nil {
			check(compileWith(hookedFunctions))
		}
	}
	runes, bytes := areCharacters(packages)
	start += fmt.Sprintf("func main() { driver.Serve(%t, %t) }\n", runes, bytes)
	check(compile("main", save("main.go", start)))
	link("driver")
}

// Returns early if a file is passed over.
func build() {
	defer func() {
		if value := recover(); value != nil && value != (passedOver{}) {
			panic(value)
		}
	}()
	standardImports = nil
	packages := readPackages()
	importConfig = string(must(os.ReadFile(filepath.Join(shared, "importcfg"))))
	addStandardPackages(standardImports)
	names := buildPrograms(packages)
	buildDriver(packages)
	conclude("done", names)
}

func main() {
	goRoot, shared = os.Args[1], os.Args[2]
	if len(os.Args) == 3 {
		prepare()
		return
	}
	folder, output = os.Args[3], os.Args[4]
	check(os.MkdirAll(output, 0o700))
	for _, source := range os.Args[5:] {
		if len(os.Args[5:]) == 1 || !isLeftOut(source) {
			sources = append(sources, source)
		}
	}
	for {
		build()
	}
}
