// Edits a copy of each source for the compiler, always keeping its lines.

package main

import (
	"fmt"
	"go/ast"
	"regexp"
	"sort"
	"strconv"
	"strings"
)

// The driver has a stand-in for each: FmtPrint for fmt.Print. Those for the streams are of another
// type, which some code will not take.
const (
	hookedFunctions = `fmt.Print fmt.Printf fmt.Println fmt.Scan fmt.Scanf fmt.Scanln os.Exit
		log.Fatal log.Fatalf log.Fatalln print println `
	hookedStreams = `os.Stdin os.Stdout os.Stderr`
)

var (
	clockFunction  = regexp.MustCompile(`^time\.(Now|Since|Until|Sleep)$`)
	randomFunction = regexp.MustCompile(
		`^math/rand(/v2)?\.((Int|Uint|\w*Float)\w*|Perm|Shuffle|Seed|Read)$`)
	clearing = regexp.MustCompile(`^exec\.Command\(("[^"]*", *)*"(clear|cls)"\)$`)
)

// min and max are built in from Go 1.21, which also brought the package slices.
const extremeFunction = `
func %s[T ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 |
	~float32 | ~float64 | ~string](best T, others ...T) T {
	for _, other := range others {
		if other %s best {
			best = other
		}
	}
	return best
}
`

type edit struct {
	node ast.Node
	text string
}

func (f *file) textOf(node ast.Node) string {
	return f.text[positions.Position(node.Pos()).Offset:positions.Position(node.End()).Offset]
}

func (f *file) edited(edits []edit) string {
	sort.Slice(edits, func(i, j int) bool { return edits[i].node.Pos() < edits[j].node.Pos() })
	var text strings.Builder
	done := 0
	for _, e := range edits {
		start, after := positions.Position(e.node.Pos()), positions.Position(e.node.End())
		fmt.Fprintf(&text, "%s%s/*line :%d:%d*/", f.text[done:start.Offset], e.text, after.Line,
			after.Column)
		done = after.Offset
	}
	return text.String() + f.text[done:]
}

func standInFor(qualifier, path, name string, hooks []string) string {
	full := path + "." + name
	for _, hook := range hooks {
		if hook == strings.TrimPrefix(full, ".") {
			return driverName + "." + strings.ToUpper(hook[:1]) +
				strings.Replace(hook[1:], ".", "", 1)
		}
	}
	switch {
	case clockFunction.MatchString(full):
		return standInName + ".Time" + name
	case randomFunction.MatchString(full):
		return qualifier + ".New(" + standInName + ".Source)." + name
	case full == "crypto/rand.Reader":
		return standInName + ".Source"
	}
	return ""
}

// `tail` uses each replaced name once, since Go refuses an unused import.
func (p *pack) hookEdits(f *file, hooks []string) (edits []edit, tail string) {
	p.eachQualified(f, func(qualifier string, node *ast.SelectorExpr) {
		standIn := standInFor(qualifier, f.imports[qualifier], node.Sel.Name, hooks)
		if standIn != "" && f.imports[qualifier] != "" {
			edits = append(edits, edit{node, standIn})
			tail += fmt.Sprintf("\nvar _ = %s.%s", qualifier, node.Sel.Name)
		}
	})
	for _, name := range f.tree.Unresolved {
		if standIn := standInFor("", "", name.Name, hooks); standIn != "" &&
			!p.declares(name.Name) {
			edits = append(edits, edit{name, standIn})
		}
	}
	return edits, tail
}

// A command that clears the screen may not be here, so one that does nothing takes its place.
func clearingEdits(f *file) (edits []edit) {
	ast.Inspect(f.tree, func(node ast.Node) bool {
		call, ok := node.(*ast.CallExpr)
		if ok && f.imports["exec"] != "" && clearing.MatchString(f.textOf(call)) {
			edits = append(edits, edit{call.Args[0], `"true"`})
		}
		return true
	})
	return edits
}

func (p *pack) rewritten(f *file, name string, hooks []string) string {
	edits, tail := p.hookEdits(f, hooks)
	for _, ours := range [][2]string{{driverName, driverPath}, {standInName, standInPath}} {
		for _, e := range edits {
			if strings.Contains(e.text, ours[0]) {
				name += fmt.Sprintf("; import %s %q", ours[0], ours[1])
				break
			}
		}
	}
	for _, path := range f.missing {
		name += fmt.Sprintf("; import %q", path)
	}
	for literal, other := range f.local {
		edits = append(edits, edit{literal, strconv.Quote(other.path)})
	}
	return f.edited(append(append(edits, clearingEdits(f)...), edit{f.tree.Name, name})) + tail
}

func (p *pack) newerBuiltIns() (text string) {
	for name, comparison := range map[string]string{"min": "<", "max": ">"} {
		if !isStandard("slices") && !p.declares(name) {
			text += fmt.Sprintf(extremeFunction, name, comparison)
		}
	}
	return text
}

// Writes the package under the given name, and returns the files to compile.
func (p *pack) saveFiles(name string, hooks []string) []string {
	paths := []string{save("newer.go", "package "+name+p.newerBuiltIns())}
	for i, f := range p.files {
		paths = append(paths, save(fmt.Sprintf("source%d.go", i), p.rewritten(f, name, hooks)))
	}
	return paths
}
