// A plan's `get`, `item` and `call`, on any value.

package driver

import (
	"fmt"
	"reflect"
	"unsafe"
)

// The top level, as a value.
type globals struct{}

// One that holds a plan's list or map keeps what that becomes when it is first passed.
type variable struct{ value any }

// A value of the submission's is copied, as by `:=`, and so has an address for its methods.
func newVariable(given any) *variable {
	switch value := given.(type) {
	case *variable:
		return value
	case reflect.Value:
		if value.IsValid() {
			return &variable{duplicateOf(value)}
		}
	}
	return &variable{given}
}

func duplicateOf(value reflect.Value) reflect.Value {
	duplicate := reflect.New(value.Type()).Elem()
	duplicate.Set(value)
	return duplicate
}

// Also lifts the ban on using what was reached through an unexported field.
func addressable(value reflect.Value) reflect.Value {
	if !value.CanAddr() {
		return duplicateOf(value)
	}
	return reflect.NewAt(value.Type(), unsafe.Pointer(value.UnsafeAddr())).Elem()
}

func contentOf(given any) any {
	if held, isVariable := given.(*variable); isVariable {
		return held.value
	}
	return given
}

// What a value is or points to. Invalid for nil.
func concrete(given any) reflect.Value {
	value, isReflected := contentOf(given).(reflect.Value)
	if !isReflected {
		value = reflect.ValueOf(contentOf(given))
	}
	for hops := 0; hops < deepest &&
		(value.Kind() == reflect.Pointer || value.Kind() == reflect.Interface); hops++ {
		value = value.Elem()
	}
	return value
}

// A field or a map's entry. Invalid if there is none.
func memberOf(holder reflect.Value, name string) reflect.Value {
	switch holder.Kind() {
	case reflect.Struct:
		if field, isFound := holder.Type().FieldByName(name); isFound {
			if value, err := addressable(holder).FieldByIndexErr(field.Index); err == nil {
				return addressable(value)
			}
		}
	case reflect.Map:
		for each := holder.MapRange(); each.Next(); {
			if nameOfKey(each.Key()) == name {
				return each.Value()
			}
		}
	}
	return reflect.Value{}
}

func nameOfKey(key reflect.Value) string {
	if member := memberEqualTo(key); member != nil {
		return member.name
	}
	if isScalar(key.Type()) {
		return fmt.Sprint(copyOfScalar(key))
	}
	return fmt.Sprint(key)
}

func fieldNamesOf(holder reflect.Value) []string {
	names := []string{}
	for i := 0; holder.Kind() == reflect.Struct && i < holder.NumField(); i++ {
		names = append(names, holder.Type().Field(i).Name)
	}
	return names
}

func keysOf(kinds ...[]*definition) (keys []string) {
	for _, kind := range kinds {
		for _, d := range kind {
			keys = append(keys, d.key)
		}
	}
	return keys
}

func get(given any, name string) any {
	switch holder := contentOf(given).(type) {
	case object:
		return holder[name]
	case globals:
		if topLevel[name] == nil {
			panic(absent(name, keysOf(variables, constants)))
		} else if t := topLevel[name].defined; t != nil {
			return t
		}
		return topLevel[name].value
	case reflect.Type:
		if named(members[holder], name) == nil {
			panic(absent(name, namesOf(members[holder])))
		}
		return named(members[holder], name).value
	}
	holder := concrete(given)
	member := memberOf(holder, name)
	if !member.IsValid() && holder.IsValid() && holder.Kind() != reflect.Map {
		panic(absent(name, fieldNamesOf(holder)))
	}
	return member
}

func indexOf(given any, length int) int {
	value := concrete(given)
	if value.CanFloat() || value.CanInt() || value.CanUint() {
		index := int(value.Convert(reflect.TypeOf(0)).Int())
		if index >= 0 && index < length {
			return index
		}
	}
	panic(misfit("there is no item %v among %d", copyOf(given, nil), length))
}

func item(given, index any) any {
	if items, isLiteral := contentOf(given).([]any); isLiteral {
		return items[indexOf(index, len(items))]
	}
	switch holder := concrete(given); holder.Kind() {
	case reflect.Invalid:
		return nil
	case reflect.Map:
		return holder.MapIndex(convert(index, holder.Type().Key()))
	case reflect.String:
		letters := []rune(holder.String())
		return string(letters[indexOf(index, len(letters))])
	case reflect.Slice, reflect.Array:
		return holder.Index(indexOf(index, holder.Len()))
	default:
		panic(misfit("a %v has no items", holder.Type()))
	}
}

func callOn(given any, name string, arguments []any) any {
	if given == (globals{}) {
		return callTopLevel(name, arguments, nil)
	}
	receiver := concrete(given)
	if !receiver.IsValid() {
		return nil
	}
	own := methodsOf(receiver.Type())
	if named(own, name) == nil {
		panic(absent(name, namesOf(own)))
	}
	return call(named(own, name), receiver, arguments)
}

// `others` are named too if there is no such routine.
func callTopLevel(key string, arguments []any, others []*definition) any {
	if d := topLevel[key]; d != nil && d.defined != nil {
		return construct(d.defined, arguments)
	} else if d != nil && d.value.Kind() == reflect.Func {
		return call(d, reflect.Value{}, arguments)
	}
	for _, class := range types {
		for _, initialiser := range initialisersOf(class.defined) {
			if initialiser.key == key {
				made := reflect.New(initialiser.owner)
				call(initialiser, made.Elem(), arguments)
				return made
			}
		}
	}
	panic(absent(key, keysOf(others, functions, types)))
}

// A call of a scalar's type converts, as in Go.
func construct(t reflect.Type, arguments []any) reflect.Value {
	switch {
	case len(arguments) == 0 && t.Kind() == reflect.Map:
		return reflect.MakeMap(t)
	case len(arguments) == 0:
		return reflect.New(t).Elem()
	case len(arguments) == 1 && t.Kind() != reflect.Struct:
		return convert(arguments[0], t)
	case t.Kind() != reflect.Struct:
		return convert(arguments, t)
	case len(arguments) > t.NumField():
		panic(misfit("%s has %d fields, not %d", nameOf(t), t.NumField(), len(arguments)))
	}
	made := reflect.New(t).Elem()
	for i, argument := range arguments {
		assign(addressable(made.Field(i)), argument)
	}
	return made
}

// An error among the results is raised, and a nil one is left out. Several results make a list.
func call(routine *definition, receiver reflect.Value, arguments []any) any {
	var results []any
	for _, result := range routine.value.Call(inputsOf(routine, receiver, arguments)) {
		canBeNil := result.Kind() == reflect.Interface || result.Kind() == reflect.Pointer
		if !canBeNil || !result.Type().Implements(errorType) {
			results = append(results, result)
		} else if !result.IsNil() {
			panic(&raised{Kind: "own", Text: result.Interface().(error).Error()})
		}
	}
	switch len(results) {
	case 0:
		return nil
	case 1:
		return results[0]
	}
	return results
}

func inputsOf(routine *definition, receiver reflect.Value, arguments []any) []reflect.Value {
	signature, inputs := routine.value.Type(), make([]reflect.Value, 0, len(arguments)+1)
	if routine.owner != nil {
		if receiver.Type() != routine.owner { // the method is an embedded type's
			receiver = concrete(memberOf(receiver, routine.owner.Name()))
		}
		inputs = append(inputs, addressable(receiver).Addr())
	}
	wanted := signature.NumIn() - len(inputs)
	if len(arguments) != wanted && !(signature.IsVariadic() && len(arguments) >= wanted-1) {
		panic(misfit("%s takes %d arguments, not %d", routine.name, wanted, len(arguments)))
	}
	for _, argument := range arguments {
		if last := signature.NumIn() - 1; !signature.IsVariadic() || len(inputs) < last {
			inputs = append(inputs, convert(argument, signature.In(len(inputs))))
		} else if items, isList := argument.([]any); isList && len(arguments) == wanted {
			for _, each := range items {
				inputs = append(inputs, convert(each, signature.In(last).Elem()))
			}
		} else {
			inputs = append(inputs, convert(argument, signature.In(last).Elem()))
		}
	}
	return inputs
}
