// Writes the code that hands the driver what reflection cannot find: the top-level names, the
// unexported methods, and the names of parameters.

package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"strings"
)

const (
	driverName, driverPath   = "_gridjudge", "gridjudge/driver"
	standInName, standInPath = "_standin", "gridjudge/standin"
)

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

// An untyped constant may be too large to pass, unless it is made of iota and short literals.
func isSmall(value ast.Expr) bool {
	switch e := value.(type) {
	case *ast.BasicLit:
		return e.Kind == token.STRING || len(e.Value) < 10 && e.Kind != token.FLOAT
	case *ast.Ident:
		return e.Name == "iota"
	case *ast.UnaryExpr:
		return isSmall(e.X)
	case *ast.BinaryExpr:
		return (e.Op == token.ADD || e.Op == token.SUB) && isSmall(e.X) && isSmall(e.Y)
	}
	_, isConversion := value.(*ast.CallExpr)
	return isConversion
}

func (g *glue) addGroup(group *ast.GenDecl) {
	var last *ast.ValueSpec // whose values a constant with none repeats
	for _, spec := range group.Specs {
		if t, ok := spec.(*ast.TypeSpec); ok && t.TypeParams == nil && !t.Assign.IsValid() &&
			t.Name.Name != "_" && !isConstraint(t.Type) {
			g.call("AddType(%q, (*%[1]s)(nil))", t.Name.Name)
		}
		values, ok := spec.(*ast.ValueSpec)
		if ok && len(values.Values) > 0 {
			last = values
		}
		for i := 0; ok && i < len(values.Names); i++ {
			if name := values.Names[i].Name; name != "_" && group.Tok == token.VAR {
				g.call("AddVariable(%q, &%[1]s)", name)
			} else if name != "_" && (last.Type != nil || isSmall(last.Values[i])) {
				g.call("AddConstant(%q, %[1]s)", name)
			}
		}
	}
}

// An interface that embeds anything may be one that only a type parameter can have.
func isConstraint(definition ast.Expr) bool {
	set, isInterface := definition.(*ast.InterfaceType)
	for i := 0; isInterface && i < len(set.Methods.List); i++ {
		if len(set.Methods.List[i].Names) == 0 {
			return true
		}
	}
	return false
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
		g.call("AddFile(%q)", f.name())
		if lacks[f.path] != "" {
			g.call("AddPassedOver(%q, %q)", f.name(), lacks[f.path])
		}
		g.addSpellings(f.tree)
		for _, declaration := range f.tree.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok {
				g.addFunction(function)
			} else if group, ok := declaration.(*ast.GenDecl); ok {
				g.addGroup(group)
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
