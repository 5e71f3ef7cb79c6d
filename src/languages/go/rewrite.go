// Edits a copy of each source for the compiler, always keeping its lines.

package main

import (
	"fmt"
	"go/ast"
	"regexp"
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

func (f *file) textOf(node ast.Node) string {
	return f.text[positions.Position(node.Pos()).Offset:positions.Position(node.End()).Offset]
}

func hookFor(name string, hooks []string) string {
	for _, hook := range hooks {
		if hook == name {
			return driverName + "." + strings.ToUpper(hook[:1]) +
				strings.Replace(hook[1:], ".", "", 1)
		}
	}
	return ""
}

// The node or a part of it, and the text that takes its place: "" to leave it as it is.
func (p *pack) edit(f *file, node ast.Node, hooks []string) (ast.Node, string) {
	switch n := node.(type) {
	case *ast.BasicLit:
		if f.local[n] != nil {
			return n, strconv.Quote(f.local[n].path)
		}
	case *ast.CallExpr:
		if f.imports["exec"] != "" && clearing.MatchString(f.textOf(n)) {
			return n.Args[0], `"true"` // a command that clears the screen may not be here
		}
		return n.Fun, hookFor(p.undeclaredName(n.Fun), hooks)
	case *ast.SelectorExpr:
		qualifier := p.undeclaredName(n.X)
		switch name := f.imports[qualifier] + "." + n.Sel.Name; {
		case clockFunction.MatchString(name):
			return n, standInName + ".Time" + n.Sel.Name
		case randomFunction.MatchString(name):
			return n, qualifier + ".New(" + standInName + ".Source)." + n.Sel.Name
		case name == "crypto/rand.Reader":
			return n, standInName + ".Source"
		default:
			return n, hookFor(name, hooks)
		}
	}
	return nil, ""
}

// Go refuses an unused import, so a tail uses ours, and each name that was replaced.
func (p *pack) rewritten(f *file, name string, hooks []string) string {
	clause := name + f.addedImports + fmt.Sprintf("; import %s %q", standInName, standInPath)
	tail := "\nvar _ = " + standInName + ".Source"
	if len(hooks) > 0 {
		clause += fmt.Sprintf("; import %s %q", driverName, driverPath)
		tail += "\nvar _ = " + driverName + ".Serve"
	}
	var text strings.Builder
	done := 0
	replace := func(node ast.Node, replacement string) {
		start, after := positions.Position(node.Pos()), positions.Position(node.End())
		fmt.Fprintf(&text, "%s%s/*line :%d:%d*/", f.text[done:start.Offset], replacement,
			after.Line, after.Column)
		done = after.Offset
	}
	replace(f.tree.Name, clause)
	ast.Inspect(f.tree, func(node ast.Node) bool {
		if part, replacement := p.edit(f, node, hooks); replacement != "" {
			replace(part, replacement)
			if _, isQualified := part.(*ast.SelectorExpr); isQualified {
				tail += "\nvar _ = " + f.textOf(part)
			}
		}
		return true
	})
	return text.String() + f.text[done:] + tail
}

// Writes the package under the given name, and returns the files to compile.
func (p *pack) saveFiles(name string, hooks []string) []string {
	newer := "package " + name
	for builtIn, comparison := range map[string]string{"min": "<", "max": ">"} {
		if !isStandard("slices") && !p.declares(builtIn) {
			newer += fmt.Sprintf(extremeFunction, builtIn, comparison)
		}
	}
	paths := []string{save("newer.go", newer)}
	for i, f := range p.files {
		paths = append(paths, save(fmt.Sprintf("source%d.go", i), p.rewritten(f, name, hooks)))
	}
	return paths
}
