// Parses the sources, sorts them into packages, and finds what each imports.

package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
)

// Practice sites import these for a solution.
var usualPackages = strings.Fields(`bufio bytes cmp container/heap container/list errors fmt io log
	maps math math/bits math/rand os reflect regexp slices sort strconv strings sync time unicode
	unicode/utf8`)

var (
	positions       = token.NewFileSet()
	standardImports []string
)

type file struct {
	path, text   string
	tree         *ast.File
	imports      map[string]string       // paths, by the name that the file uses
	local        map[*ast.BasicLit]*pack // imports of the submission's own packages
	addedImports string                  // "; import PATH" for each that it uses without one
}

type pack struct {
	folder, name string // as written
	path         string // as compiled
	files        []*file
	isVisited    bool
}

func (f *file) name() string { return strings.TrimPrefix(f.path, folder+"/") }

// Of a file that is passed over, only the package clause is kept.
func readFile(source string) *file {
	text := strings.TrimPrefix(string(must(os.ReadFile(source))), "\uFEFF")
	text = string([]rune(text)) // Go refuses a byte that is not UTF-8, even in a comment
	if _, err := parser.ParseFile(positions, source, text, parser.PackageClauseOnly); err != nil {
		text = "package main; /*line :1:1*/" + text
	}
	text = fmt.Sprintf("//line %s:1:1\n%s", source, text)
	tree, err := parser.ParseFile(positions, source, text, 0)
	if err != nil {
		refuse(err.Error() + "\n")
	}
	if lacks[source] != "" {
		text = text[:positions.Position(tree.Name.End()).Offset]
		tree = must(parser.ParseFile(positions, source, text, 0))
	}
	return &file{source, text, tree, map[string]string{}, map[*ast.BasicLit]*pack{}, ""}
}

func isLeftOut(source string) bool {
	constraint := regexp.MustCompile(`(?m)^//go:build (ignore|windows|darwin|js)\b`)
	return regexp.MustCompile(`_(test|windows|darwin|js|wasm)\.go$`).MatchString(source) ||
		constraint.Match(must(os.ReadFile(source)))
}

// Each comes after those that it imports.
func readPackages() (ordered []*pack) {
	var all []*pack
	known := map[[2]string]*pack{}
	for _, source := range sources {
		f := readFile(source)
		key := [2]string{strings.TrimPrefix(path.Dir(source), folder), f.tree.Name.Name}
		if known[key] == nil {
			known[key] = &pack{folder: key[0], name: key[1],
				path: fmt.Sprint("submission", len(all))}
			all = append(all, known[key])
		}
		known[key].files = append(known[key].files, f)
	}
	for _, p := range all {
		ordered = p.visit(all, ordered)
	}
	return ordered
}

func (p *pack) visit(all, ordered []*pack) []*pack {
	if p.isVisited {
		return ordered
	}
	p.isVisited = true
	for _, f := range p.files {
		for _, spec := range f.tree.Imports {
			if other := p.resolve(f, spec, all); other != nil {
				ordered = other.visit(all, ordered)
			}
		}
		p.supplyImports(f)
	}
	return append(ordered, p)
}

// Returns nil for a standard package.
func (p *pack) resolve(f *file, spec *ast.ImportSpec, all []*pack) *pack {
	wanted := must(strconv.Unquote(spec.Path.Value))
	name := path.Base(strings.TrimSuffix(wanted, "/v2"))
	var other *pack
	if !isStandard(wanted) {
		other = p.findImported(wanted, all)
	}
	if other == nil {
		f.needStandard(wanted)
	} else {
		name, f.local[spec.Path] = other.name, other
	}
	if spec.Name != nil {
		name = spec.Name.Name
	}
	f.imports[name] = wanted
	return other
}

// The module's name may be unknown, so the folder that matches most of the path's end is taken.
// Under GOPATH there is no module, and a path begins after "src".
func (p *pack) findImported(wanted string, all []*pack) (best *pack) {
	module, _ := os.ReadFile(path.Join(folder, "go.mod"))
	isRoot := regexp.MustCompile(`(?m)^module\s+` + regexp.QuoteMeta(wanted) + `\s*$`).Match(module)
	for _, other := range all {
		matches := strings.HasSuffix("/"+wanted, other.folder) ||
			strings.HasSuffix(other.folder, "/src/"+wanted)
		if other.folder == "" {
			matches = isRoot || path.Base(wanted) == other.name
		}
		if matches && other != p && !other.declares("main") &&
			(best == nil || len(other.folder) > len(best.folder)) {
			best = other
		}
	}
	return best
}

func (f *file) needStandard(wanted string) {
	if !isStandard(wanted) {
		passOver(f.path, lackBehindImport(wanted))
	}
	standardImports = append(standardImports, wanted)
}

func (p *pack) supplyImports(f *file) {
	ast.Inspect(f.tree, func(node ast.Node) bool {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			qualifier := p.undeclaredName(selector.X)
			for _, usual := range usualPackages {
				if path.Base(usual) == qualifier && f.imports[qualifier] == "" {
					f.needStandard(usual)
					f.imports[qualifier] = usual
					f.addedImports += fmt.Sprintf("; import %q", usual)
				}
			}
		}
		return true
	})
}

// Returns "" unless the expression is a name that can only be a package's, or built in.
func (p *pack) undeclaredName(expression ast.Expr) string {
	if name, ok := expression.(*ast.Ident); ok && name.Obj == nil && !p.declares(name.Name) {
		return name.Name
	}
	return ""
}

// Nil if no file of the package declares the name at its top level.
func (p *pack) fileDeclaring(name string) *file {
	for _, f := range p.files {
		if f.tree.Scope.Lookup(name) != nil {
			return f
		}
	}
	return nil
}

func (p *pack) declares(name string) bool { return p.fileDeclaring(name) != nil }

// A package called "main" cannot be imported.
func (p *pack) libraryName() string {
	if p.name == "main" {
		return "submission"
	}
	return p.name
}
