// Converts a value to the type that a parameter declares.

package driver

import (
	"reflect"
	"unicode/utf8"
)

func convert(given any, t reflect.Type) reflect.Value {
	target := reflect.New(t).Elem()
	assign(target, given)
	return target
}

func assign(target reflect.Value, given any) {
	switch value := given.(type) {
	case *variable:
		assign(target, value.value)
		switch value.value.(type) {
		case []any, object:
			value.value = target
		}
	case reflect.Value:
		assignReflected(target, value)
	case nil:
		if kind := target.Kind(); isScalar(target.Type()) || kind == reflect.Array ||
			kind == reflect.Struct {
			panic(misfit("null is no %v", nameOf(target.Type())))
		}
	default:
		assignLiteral(target, given)
	}
}

// Takes an address, or follows one, where that makes it fit.
func assignReflected(target, value reflect.Value) {
	t := target.Type()
	switch kind := value.Kind(); {
	case !value.IsValid():
		assign(target, nil)
	case value.Type().AssignableTo(t):
		target.Set(value)
	case reflect.PointerTo(value.Type()).AssignableTo(t):
		target.Set(addressable(value).Addr())
	case kind == reflect.Pointer || kind == reflect.Interface:
		assignReflected(target, value.Elem())
	case isInteger(value.Type()) && isInteger(t), kind == t.Kind() && value.CanConvert(t):
		target.Set(value.Convert(t))
	case isScalar(value.Type()):
		assignLiteral(target, copyOfScalar(value))
	default:
		panic(misfit("a %v is no %v", nameOf(value.Type()), nameOf(t)))
	}
}

func assignLiteral(target reflect.Value, given any) {
	value, t := reflect.ValueOf(given), target.Type()
	number, isNumber := given.(float64)
	text, _ := given.(string)
	items, isItems := given.([]any)
	entries, isEntries := given.(object)
	switch {
	case t.Kind() == reflect.Pointer:
		target.Set(convert(given, t.Elem()).Addr())
	case t.Kind() == reflect.Interface && t.NumMethod() == 0 && isNumber:
		target.Set(reflect.ValueOf(int(number)))
	case t.Kind() == reflect.Interface && t.NumMethod() == 0 && isItems:
		target.Set(convert(given, value.Type()))
	case isItems && (isList(t) || t.Kind() == reflect.Struct):
		assignItems(target, items)
	case isEntries && (t.Kind() == reflect.Map || t.Kind() == reflect.Struct):
		assignEntries(target, entries)
	case isNumber && isInteger(t) && holds(target, int64(number)):
		target.Set(reflect.ValueOf(int64(number)).Convert(t))
	case isInteger(t) && utf8.RuneCountInString(text) == 1:
		target.Set(reflect.ValueOf([]rune(text)[0]).Convert(t))
	case isInteger(t) && named(members[t], text) != nil:
		target.Set(named(members[t], text).value)
	case value.Type().AssignableTo(t), value.Kind() == t.Kind() && isScalar(t),
		isNumber && target.CanFloat():
		target.Set(value.Convert(t))
	default:
		panic(misfit("%v is no %v", copyOf(given, nil), nameOf(t)))
	}
}

// A number a little below zero wraps round for an unsigned type, and so is still off any board.
func holds(target reflect.Value, number int64) bool {
	if target.CanInt() {
		return !target.OverflowInt(number)
	}
	if number < 0 {
		number *= -2
	}
	return !target.OverflowUint(uint64(number))
}

// An array or a struct with room for fewer items takes the first few.
func assignItems(target reflect.Value, items []any) {
	if target.Kind() == reflect.Slice {
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
	}
	for i, given := range items {
		if target.Kind() != reflect.Struct && i < target.Len() {
			assign(target.Index(i), given)
		} else if target.Kind() == reflect.Struct && i < target.NumField() {
			if pair := members[target.Field(i).Type()]; len(pair) == 2 &&
				(given == 1.0 || given == 2.0) {
				given = pair[int(given.(float64))-1].value // the first player or the second
			}
			assign(addressable(target.Field(i)), given)
		}
	}
}

func assignEntries(target reflect.Value, entries object) {
	if target.Kind() == reflect.Map {
		target.Set(reflect.MakeMap(target.Type()))
	}
	for name, given := range entries {
		if t := target.Type(); t.Kind() == reflect.Map {
			target.SetMapIndex(convert(name, t.Key()), convert(given, t.Elem()))
		} else {
			assign(get(target, name).(reflect.Value), given)
		}
	}
}

func nameOf(t reflect.Type) string {
	if key := typeKeys[pointee(t)]; key != "" {
		return key
	}
	return t.String()
}
