// Edits a copy of each source for the compiler, always keeping its lines.

package main

import (
	"fmt"
	"go/ast"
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

// These are built in from Go 1.21.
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

func (f *file) edited(edits []edit) string {
	sort.Slice(edits, func(i, j int) bool { return edits[i].node.Pos() < edits[j].node.Pos() })
	var text strings.Builder
	done := 0
	for _, e := range edits {
		start, after := positions.Position(e.node.Pos()), positions.Position(e.node.End())
		fmt.Fprintf(&text, "%s%s/*line :%d:%d*/", f.text[done:start.Offset], e.text, after.Line, after.Column)
		done = after.Offset
	}
	return text.String() + f.text[done:]
}

// `tail` keeps in use the imports that would otherwise be left idle.
func (p *pack) hookEdits(f *file, hooks []string) (edits []edit, tail string) {
	standIns := map[string]string{}
	for _, hook := range hooks {
		standIns[hook] = driverName + "." + strings.ToUpper(hook[:1]) + strings.Replace(hook[1:], ".", "", 1)
	}
	p.eachQualified(f, func(qualifier string, node *ast.SelectorExpr) {
		if standIn := standIns[f.imports[qualifier]+"."+node.Sel.Name]; standIn != "" {
			edits = append(edits, edit{node, standIn})
			tail += fmt.Sprintf("\nvar _ = %s.%s", qualifier, node.Sel.Name)
		}
	})
	for _, name := range f.tree.Unresolved {
		if standIn := standIns[name.Name]; standIn != "" && !p.declares(name.Name) {
			edits = append(edits, edit{name, standIn})
		}
	}
	return edits, tail
}

func (p *pack) rewritten(f *file, name string, hooks []string) string {
	edits, tail := p.hookEdits(f, hooks)
	if len(edits) > 0 {
		name += fmt.Sprintf("; import %s %q", driverName, driverPath)
	}
	for _, path := range f.missing {
		name += fmt.Sprintf("; import %q", path)
	}
	for literal, other := range f.local {
		edits = append(edits, edit{literal, strconv.Quote(other.path)})
	}
	return f.edited(append(edits, edit{f.tree.Name, name})) + tail
}

func (p *pack) newerBuiltIns() (text string) {
	for name, comparison := range map[string]string{"min": "<", "max": ">"} {
		if !hasVersion("1.21") && !p.declares(name) {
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
