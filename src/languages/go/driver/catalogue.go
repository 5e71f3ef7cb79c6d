// What the submission defines. Its glue calls the Add functions, in the order of the source.

package driver

import (
	"path"
	"reflect"
	"strings"
	"unicode"
)

// A definition is a function, a method, a type, a constant or a variable.
type definition struct {
	key, name, file string
	value           reflect.Value
	defined         reflect.Type   // by a type
	owner           reflect.Type   // of a method, whose function takes a pointer to it first
	parameters      []string       // the names of those that a plan must fill
	inputs          []reflect.Type // and their types
}

var (
	functions, types, constants, variables []*definition

	topLevel = map[string]*definition{} // all four kinds, by key
	typeKeys = map[reflect.Type]string{}
	methods  = map[reflect.Type][]*definition{}
	members  = map[reflect.Type][]*definition{} // the constants of each of its own types

	runesAreCharacters, bytesAreCharacters bool

	passedOver  []*raised
	currentFile string
)

func define(name string, value any) *definition {
	return &definition{key: name, name: name, file: currentFile, value: reflect.ValueOf(value)}
}

func defineRoutine(name string, function any, parameters string) *definition {
	routine := define(name, function)
	routine.parameters = strings.Split(parameters, ",")
	for i := 0; i < routine.value.Type().NumIn(); i++ {
		routine.inputs = append(routine.inputs, routine.value.Type().In(i))
	}
	return routine
}

// AddFile names the file of the definitions that follow, and what it lacks if it is passed over.
func AddFile(name, lack string) {
	currentFile = name
	if lack != "" {
		passedOver = append(passedOver,
			&raised{Kind: "lacks", Text: "it needs " + lack, Package: lack, File: name})
	}
}

func AddFunction(name string, function any, parameters string) {
	functions = append(functions, defineRoutine(name, function, parameters))
}

func AddMethod(name string, function any, parameters string) {
	method := defineRoutine(name, function, parameters)
	method.owner, method.inputs = method.inputs[0].Elem(), method.inputs[1:]
	methods[method.owner] = append(methods[method.owner], method)
}

func AddType(name string, nilPointer any) {
	d := define(name, nil)
	d.defined = reflect.TypeOf(nilPointer).Elem()
	types = append(types, d)
}

func AddVariable(name string, pointer any) {
	variable := define(name, pointer)
	variable.value = variable.value.Elem()
	variables = append(variables, variable)
}

func AddConstant(name string, value any) {
	constant := define(name, value)
	constants = append(constants, constant)
	if t := constant.value.Type(); isSubmitted(t.PkgPath()) {
		members[t] = append(members[t], constant)
	}
}

// Where two files of one name define a thing, their folders tell them apart.
func assignKeys() {
	var all []*definition
	for _, kind := range [][]*definition{types, functions, constants, variables} {
		all = append(all, kind...)
	}
	fitForName := func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '_'
	}
	for _, prefixOf := range []func(string) string{path.Base, path.Clean} {
		counts := map[string]int{}
		for _, d := range all {
			counts[d.key]++
		}
		for _, d := range all {
			if counts[d.key] > 1 {
				d.key = strings.Map(fitForName, strings.TrimSuffix(prefixOf(d.file), ".go")) + "_" +
					d.name
			}
		}
	}
	for _, d := range all {
		topLevel[d.key] = d
	}
	for _, d := range types {
		typeKeys[d.defined] = d.key
	}
}

// The builder gives the packages their paths, and a function's full name begins with its package's.
func isSubmitted(path string) bool { return strings.HasPrefix(path, "submission") }

func isInteger(t reflect.Type) bool { return t.Kind() >= reflect.Int && t.Kind() <= reflect.Uint64 }

func isScalar(t reflect.Type) bool {
	return t.Kind() <= reflect.Complex128 || t.Kind() == reflect.String
}

func isEnum(t reflect.Type) bool { return len(members[t]) > 1 }

func isClass(t reflect.Type) bool {
	return typeKeys[t] != "" && !isScalar(t) && t.Kind() != reflect.Func &&
		!reflect.PointerTo(t).Implements(errorType)
}

func isCharacter(t reflect.Type) bool {
	return t.Kind() == reflect.Int32 && runesAreCharacters ||
		t.Kind() == reflect.Uint8 && bytesAreCharacters
}

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

var methodSets = map[reflect.Type][]*definition{}

// With those of embedded types, which its own hide.
func methodsOf(t reflect.Type) []*definition {
	all, isKnown := methodSets[t]
	if isKnown {
		return all
	}
	seen := map[reflect.Type]bool{t: true}
	for queue := []reflect.Type{t}; len(queue) > 0; queue = queue[1:] {
		for _, method := range methods[queue[0]] {
			if named(all, method.name) == nil {
				all = append(all, method)
			}
		}
		for i := 0; queue[0].Kind() == reflect.Struct && i < queue[0].NumField(); i++ {
			if field := queue[0].Field(i); field.Anonymous && !seen[pointee(field.Type)] {
				queue, seen[pointee(field.Type)] = append(queue, pointee(field.Type)), true
			}
		}
	}
	methodSets[t] = all
	return all
}

func named(all []*definition, name string) *definition {
	for _, d := range all {
		if d.name == name {
			return d
		}
	}
	return nil
}
