// Writes the code that hands the driver what reflection cannot find: the top-level names, the
// unexported methods, and the names of parameters.

package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"strings"
)

const driverName, driverPath = "_gridjudge", "gridjudge/driver"

type glue struct{ strings.Builder }

func (g *glue) call(format string, arguments ...any) {
	fmt.Fprintf(g, "\t"+driverName+"."+format+"\n", arguments...)
}

func parameterNames(signature *ast.FuncType) (names []string) {
	for _, field := range signature.Params.List {
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
		if len(field.Names) == 0 {
			names = append(names, "")
		}
	}
	return names
}

// Returns "" for any type that is more than a name, or a pointer to one: a generic one, say.
func plainName(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.StarExpr:
		return plainName(e.X)
	case *ast.Ident:
		return e.Name
	}
	return ""
}

func (g *glue) addFunction(function *ast.FuncDecl) {
	name, parameters := function.Name.Name, strings.Join(parameterNames(function.Type), ",")
	switch {
	case name == "_" || function.Type.TypeParams != nil:
	case function.Recv == nil && name != "main" && name != "init":
		g.call("AddFunction(%q, %[1]s, %q)", name, parameters)
	case function.Recv != nil && len(function.Recv.List) == 1:
		if owner := plainName(function.Recv.List[0].Type); owner != "" {
			g.call("AddMethod(%q, (*%s).%[1]s, %[3]q)", name, owner, parameters)
		}
	}
}

// Only those of a named type: an untyped constant may be too large to pass.
func (g *glue) addConstants(group *ast.GenDecl) {
	isTyped := false
	for _, spec := range group.Specs {
		constants := spec.(*ast.ValueSpec)
		if len(constants.Values) > 0 {
			conversion, isCall := constants.Values[0].(*ast.CallExpr)
			isTyped = constants.Type != nil || isCall && plainName(conversion.Fun) != ""
		}
		for _, name := range constants.Names {
			if isTyped && name.Name != "_" {
				g.call("AddConstant(%q, %[1]s)", name.Name)
			}
		}
	}
}

// To reflection, a rune is an int32 and a byte is a uint8. Only the source tells them apart.
func (g *glue) addSpellings(tree *ast.File) {
	hasCharacters := false
	ast.Inspect(tree, func(node ast.Node) bool {
		literal, ok := node.(*ast.BasicLit)
		hasCharacters = hasCharacters || ok && literal.Kind == token.CHAR
		return true
	})
	if hasCharacters {
		g.call("AddSpelling(%q)", "'")
	}
	for _, name := range tree.Unresolved {
		if name.Name == "int32" || name.Name == "uint8" || name.Name == "rune" {
			g.call("AddSpelling(%q)", name.Name)
		}
	}
}

func (p *pack) glue() string {
	var g glue
	for _, f := range p.files {
		g.addSpellings(f.tree)
		for _, declaration := range f.tree.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok {
				g.addFunction(function)
			} else if group, ok := declaration.(*ast.GenDecl); ok && group.Tok == token.CONST {
				g.addConstants(group)
			}
		}
	}
	return fmt.Sprintf("package %s\nimport %s %q\nvar _ = %[2]s.Serve\nfunc init() {\n%[4]s}\n",
		p.libraryName(), driverName, driverPath, g.String())
}

func driverMain(packages []*pack) string {
	text := fmt.Sprintf("package main\nimport %q\n", driverPath)
	for _, p := range packages {
		text += fmt.Sprintf("import _ %q\n", p.path)
	}
	return text + "func main() { driver.Serve() }\n"
}
