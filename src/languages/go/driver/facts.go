// Describes the catalogue in the protocol's terms.

package driver

import (
	"reflect"
	"strings"
)

const mostTupleFields = 3

// A type with more constants than this names its numbers, such as squares, and has others too.
const mostEnumerated = 4

// Whole numbers, in the order of a move's parts as far as the names show.
func isTuple(t reflect.Type) bool {
	if t.Kind() != reflect.Struct || t.NumField() == 0 || t.NumField() > mostTupleFields {
		return false
	}
	for i := 0; i < t.NumField(); i++ {
		field := t.Field(i)
		isPlayer := isEnum(field.Type) || strings.HasPrefix(strings.ToLower(field.Name), "player")
		if !isInteger(field.Type) || isCharacter(field.Type) || isPlayer && i < t.NumField()-1 {
			return false
		}
	}
	return true
}

func typeName(t reflect.Type, depth int) string {
	switch kind := t.Kind(); {
	case isEnum(t) && len(members[t]) <= mostEnumerated:
		return "enum:" + keyOf(t)
	case isCharacter(t):
		return "char"
	case isInteger(t):
		return "int"
	case kind == reflect.Bool:
		return "bool"
	case kind == reflect.String:
		return "text"
	case kind == reflect.Interface && t.NumMethod() == 0:
		return "any"
	case isTuple(pointee(t)):
		return "[int]"
	case (kind == reflect.Slice || kind == reflect.Array) && depth < deepest:
		return "[" + typeName(t.Elem(), depth+1) + "]"
	}
	return "other"
}

func resultName(signature reflect.Type) string {
	if signature.NumOut() == 0 || signature.Out(0) == errorType {
		return "void"
	}
	return typeName(signature.Out(0), 0)
}

// Nothing is private: a solution is seldom more than one package, where any name can be called.
func sendRoutine(kind string, r *routine, name string, owner any) {
	signature, inputs, parameters := r.function.Type(), r.inputs(), []object{}
	for i, input := range inputs {
		if !signature.IsVariadic() || i < len(inputs)-1 {
			parameters = append(parameters, object{"name": r.parameters[i], "type": typeName(input, 0)})
		}
	}
	isVariadic := signature.IsVariadic() && typeName(inputs[len(inputs)-1], 0) == "[int]"
	send(object{"kind": kind, "key": r.key, "name": name, "owner": owner, "params": parameters,
		"returns": resultName(signature), "variadic": isVariadic})
}

func sendEnum(t reflect.Type) {
	var names []string
	for _, m := range members[t] {
		names = append(names, m.name)
	}
	send(object{"kind": "enum", "key": keyOf(t), "name": t.Name(), "members": names})
}

func takesList(r *routine) bool {
	for _, input := range r.inputs() {
		if input.Kind() == reflect.Slice {
			return true
		}
	}
	return false
}

func describe() {
	for _, t := range enums {
		if isEnum(t) {
			sendEnum(t)
		}
	}
	for _, t := range classes() {
		for _, constructor := range constructorsOf(t) {
			sendRoutine("constructor", constructor, t.Name(), t.Name())
		}
		for _, method := range methodsOf(t) {
			sendRoutine("method", method, method.name, t.Name())
		}
	}
	for _, function := range functions {
		if function.product() == nil || takesList(function) {
			sendRoutine("function", function, function.name, nil)
		}
	}
}
