// Describes the catalogue in the protocol's terms.

package driver

import (
	"reflect"
	"strings"
)

// A type with more constants than this names its numbers, such as squares, and has others too.
const mostEnumerated = 4

func typeName(t reflect.Type, depth int) string {
	switch kind := t.Kind(); {
	case isEnum(t) && (len(members[t]) <= mostEnumerated || !isInteger(t)):
		return "enum:" + typeKeys[t]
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
	case isClass(pointee(t)) && (depth == 0 || !isList(t)):
		return "class:" + typeKeys[pointee(t)]
	case isList(pointee(t)) && depth < deepest:
		return "[" + typeName(pointee(t).Elem(), depth+1) + "]"
	}
	return "other"
}

func resultName(signature reflect.Type) string {
	switch count := signature.NumOut(); {
	case count == 0 || signature.Out(0) == errorType:
		return "void"
	case count == 1 || count == 2 && signature.Out(1) == errorType:
		return typeName(signature.Out(0), 0)
	}
	return "any"
}

// Nothing is private: a solution is seldom more than one package, where any name can be called.
func routineFact(kind string, d *definition, owner reflect.Type) object {
	signature, inputs, parameters := d.value.Type(), d.inputs, []object{}
	isVariadic := signature.IsVariadic() && isInteger(inputs[len(inputs)-1].Elem())
	for i, input := range inputs {
		if i < len(inputs)-1 || !isVariadic {
			parameters = append(parameters, object{"name": d.parameters[i],
				"type":     typeName(input, 0),
				"optional": i == len(inputs)-1 && signature.IsVariadic()})
		}
	}
	fact := object{"kind": kind, "key": d.key, "owner": nil, "file": d.file, "params": parameters,
		"returns": resultName(signature), "variadic": isVariadic}
	if owner != nil {
		fact["owner"] = typeKeys[owner]
	}
	return fact
}

// The class whose objects a function makes from something else, or nil.
func productOf(function *definition) reflect.Type {
	if function.value.Type().NumOut() == 0 {
		return nil
	}
	made := pointee(function.value.Type().Out(0))
	for _, input := range function.inputs {
		if pointee(input) == made {
			return nil
		}
	}
	if !isClass(made) {
		return nil
	}
	for _, d := range types {
		if made.Kind() == reflect.Interface && reflect.PointerTo(d.defined).Implements(made) {
			return d.defined
		}
	}
	return made
}

// A method such as Init makes an object of the zero value. Its key is TYPE_METHOD.
func initialisersOf(t reflect.Type) (found []*definition) {
	for _, method := range methods[t] {
		if strings.HasPrefix(strings.ToLower(method.name), "init") {
			initialiser := *method
			initialiser.key = typeKeys[t] + "_" + method.name
			found = append(found, &initialiser)
		}
	}
	return found
}

// A type's own name is a constructor: of its zero value, or from its fields. That is offered only
// where nothing else makes one, or it is a plain record.
func constructorFacts(class *definition, makers []*definition) (facts []object) {
	t := class.defined
	if makers == nil {
		makers = initialisersOf(t)
	}
	for _, maker := range makers {
		facts = append(facts, routineFact("constructor", maker, t))
	}
	literal := func(parameters []object) {
		facts = append(facts, object{"kind": "constructor", "key": class.key, "owner": class.key,
			"file": class.file, "params": parameters})
	}
	fields, isRecord := []object{}, len(methods[t]) == 0
	if makers == nil {
		literal(fields)
	}
	for i := 0; t.Kind() == reflect.Struct && i < t.NumField(); i++ {
		fields = append(fields, object{"name": t.Field(i).Name,
			"type": typeName(t.Field(i).Type, 0)})
		isRecord = isRecord && isScalar(t.Field(i).Type)
	}
	if len(fields) > 0 && (makers == nil || isRecord) {
		literal(fields)
	}
	return facts
}

func describeClass(class *definition, makers []*definition) {
	t, bases := class.defined, []string{}
	for _, d := range types {
		if d.defined.Kind() == reflect.Interface && reflect.PointerTo(t).Implements(d.defined) {
			bases = append(bases, d.key)
		}
	}
	for _, fact := range constructorFacts(class, makers) {
		fact["bases"], fact["returns"] = bases, "class:"+class.key
		send(fact)
	}
	for _, method := range methodsOf(t) {
		send(routineFact("method", method, t))
	}
}

func describe() {
	for _, failure := range passedOver {
		send(object{"kind": "passed over", "raised": failure})
	}
	makers := map[reflect.Type][]*definition{}
	for _, function := range functions {
		product := productOf(function)
		makers[product] = append(makers[product], function)
		if product == nil || len(methodsOf(product)) == 0 || takesList(function) {
			send(routineFact("function", function, nil))
		}
	}
	for _, d := range types {
		if t := d.defined; isEnum(t) {
			send(object{"kind": "enum", "key": d.key, "members": namesOf(members[t])})
		} else if isClass(t) && t.Kind() != reflect.Interface {
			describeClass(d, makers[t])
		}
	}
}

func takesList(function *definition) bool {
	for _, input := range function.inputs {
		if input.Kind() == reflect.Slice {
			return true
		}
	}
	return false
}

func namesOf(all []*definition) []string {
	names := []string{}
	for _, d := range all {
		names = append(names, d.name)
	}
	return names
}
