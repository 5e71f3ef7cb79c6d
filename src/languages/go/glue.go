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

// Adds a call of the driver, unless what it names is blank.
func (g *glue) add(format string, arguments ...any) {
	if arguments[0] != "_" {
		fmt.Fprintf(g, "\t"+driverName+"."+format+"\n", arguments...)
	}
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
	case function.Type.TypeParams != nil:
	case function.Recv == nil && name != "main" && name != "init":
		g.add("AddFunction(%q, %[1]s, %q)", name, parameters)
	case function.Recv != nil && len(function.Recv.List) == 1:
		if owner := plainName(function.Recv.List[0].Type); owner != "" {
			g.add("AddMethod(%q, (*%s).%[1]s, %[3]q)", name, owner, parameters)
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
		switch s := spec.(type) {
		case *ast.TypeSpec:
			if s.TypeParams == nil && !s.Assign.IsValid() && !isConstraint(s.Type) {
				g.add("AddType(%q, (*%[1]s)(nil))", s.Name.Name)
			}
		case *ast.ValueSpec:
			if len(s.Values) > 0 {
				last = s
			}
			for i, name := range s.Names {
				if group.Tok == token.VAR {
					g.add("AddVariable(%q, &%[1]s)", name.Name)
				} else if last.Type != nil || isSmall(last.Values[i]) {
					g.add("AddConstant(%q, %[1]s)", name.Name)
				}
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
func areCharacters(packages []*pack) (runes, bytes bool) {
	uses, hasQuotes := map[string]bool{}, false
	for _, p := range packages {
		for _, f := range p.files {
			for _, name := range f.tree.Unresolved {
				uses[name.Name] = true
			}
			ast.Inspect(f.tree, func(node ast.Node) bool {
				literal, ok := node.(*ast.BasicLit)
				hasQuotes = hasQuotes || ok && literal.Kind == token.CHAR
				return true
			})
		}
	}
	return !uses["int32"] || uses["rune"] && hasQuotes, hasQuotes && !uses["uint8"]
}

func (p *pack) glue() string {
	var g glue
	for _, f := range p.files {
		g.add("AddFile(%q, %q)", f.name(), lacks[f.path])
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
