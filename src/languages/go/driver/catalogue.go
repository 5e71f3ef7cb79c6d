// What the submission defines. Its glue calls the Add functions, in the order of the source.

package driver

import (
	"fmt"
	"reflect"
	"strings"
)

type routine struct {
	key, name  string
	function   reflect.Value
	parameters []string     // their names
	owner      reflect.Type // of a method, whose function takes a pointer to it first
}

type member struct {
	name  string
	value reflect.Value
}

var (
	functions []*routine
	types     []reflect.Type // those that have methods
	methods   = map[reflect.Type][]*routine{}
	enums     []reflect.Type
	members   = map[reflect.Type][]member{}
	spellings = map[string]bool{}
)

func AddFunction(name string, function any, parameters string) {
	key := fmt.Sprint(name, "#", len(functions)) // another package may have the name too
	functions = append(functions, &routine{key, name, reflect.ValueOf(function), strings.Split(parameters, ","), nil})
}

func AddMethod(name string, function any, parameters string) {
	owner := reflect.TypeOf(function).In(0).Elem()
	if methods[owner] == nil {
		types = append(types, owner)
	}
	method := &routine{name, name, reflect.ValueOf(function), strings.Split(parameters, ","), owner}
	methods[owner] = append(methods[owner], method)
}

func AddConstant(name string, constant any) {
	value := reflect.ValueOf(constant)
	t := value.Type()
	if !isSubmitted(t.PkgPath()) {
		return
	}
	if members[t] == nil {
		enums = append(enums, t)
	}
	members[t] = append(members[t], member{name, value})
}

// AddSpelling notes that the source has this word, or a character in quotes for "'".
func AddSpelling(word string) { spellings[word] = true }

// The builder gives the packages their paths, and a function's full name begins with its package's.
func isSubmitted(path string) bool { return strings.HasPrefix(path, "submission") }

func keyOf(t reflect.Type) string { return t.PkgPath() + "." + t.Name() }

func isInteger(t reflect.Type) bool { return t.Kind() >= reflect.Int && t.Kind() <= reflect.Uint64 }

func isScalar(t reflect.Type) bool {
	return t.Kind() <= reflect.Complex128 || t.Kind() == reflect.String
}

func isEnum(t reflect.Type) bool { return len(members[t]) > 1 }

func isCharacter(t reflect.Type) bool {
	if t.Kind() == reflect.Int32 {
		return !spellings["int32"] || spellings["rune"] && spellings["'"]
	}
	return t.Kind() == reflect.Uint8 && spellings["'"] && !spellings["uint8"]
}

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// With those of embedded types, which its own hide.
func methodsOf(t reflect.Type) (all []*routine) {
	seen, names := map[reflect.Type]bool{t: true}, map[string]bool{}
	for queue := []reflect.Type{t}; len(queue) > 0; queue = queue[1:] {
		for _, method := range methods[queue[0]] {
			if !names[method.name] {
				all, names[method.name] = append(all, method), true
			}
		}
		for i := 0; queue[0].Kind() == reflect.Struct && i < queue[0].NumField(); i++ {
			if field := queue[0].Field(i); field.Anonymous && !seen[pointee(field.Type)] {
				queue, seen[pointee(field.Type)] = append(queue, pointee(field.Type)), true
			}
		}
	}
	return all
}

// The types of the parameters that a plan must fill.
func (r *routine) inputs() (inputs []reflect.Type) {
	signature := r.function.Type()
	for i := 0; i < signature.NumIn(); i++ {
		if i > 0 || r.owner == nil {
			inputs = append(inputs, signature.In(i))
		}
	}
	return inputs
}

// The class whose objects a function makes from something else, or nil.
func (r *routine) product() reflect.Type {
	if r.function.Type().NumOut() == 0 {
		return nil
	}
	made := pointee(r.function.Type().Out(0))
	for _, input := range r.inputs() {
		if pointee(input) == made {
			return nil
		}
	}
	if !isSubmitted(made.PkgPath()) || isScalar(made) {
		return nil
	}
	for _, t := range types {
		if made.Kind() == reflect.Interface && reflect.PointerTo(t).Implements(made) {
			return t
		}
	}
	if len(methodsOf(made)) == 0 {
		return nil
	}
	return made
}

// Where no function makes a type, its zero value is one, or becomes one by a method such as Init.
func constructorsOf(t reflect.Type) (found []*routine) {
	for _, function := range functions {
		if function.product() == t {
			found = append(found, function)
		}
	}
	if found != nil {
		return found
	}
	for _, method := range methods[t] {
		if strings.HasPrefix(strings.ToLower(method.name), "init") {
			found = append(found, &routine{keyOf(t) + "." + method.name, method.name, method.function, method.parameters, t})
		}
	}
	if found != nil {
		return found
	}
	signature := reflect.FuncOf([]reflect.Type{reflect.PointerTo(t)}, nil, false)
	doNothing := reflect.MakeFunc(signature, func([]reflect.Value) []reflect.Value { return nil })
	return []*routine{{key: keyOf(t), function: doNothing, owner: t}}
}

func classes() (all []reflect.Type) {
	candidates, seen := append([]reflect.Type{}, types...), map[reflect.Type]bool{nil: true}
	for _, function := range functions {
		candidates = append(candidates, function.product())
	}
	for _, t := range candidates {
		if !seen[t] && !isScalar(t) && !reflect.PointerTo(t).Implements(errorType) {
			all = append(all, t)
		}
		seen[t] = true
	}
	return all
}
