// Copies values to JSON.

package driver

import (
	"fmt"
	"math"
	"reflect"
	"unicode"
)

const deepest, mostItems = 6, 128

var errorType = reflect.TypeOf((*error)(nil)).Elem()

func isList(t reflect.Type) bool { return t.Kind() == reflect.Slice || t.Kind() == reflect.Array }

func memberEqualTo(value reflect.Value) *definition {
	for _, member := range members[value.Type()] {
		if isEnum(value.Type()) && member.value.Interface() == value.Interface() {
			return member
		}
	}
	return nil
}

// Adds the class, and the text that the submission gives it.
func labelled(duplicate object, value reflect.Value) (result object) {
	result = duplicate
	if key := typeKeys[value.Type()]; key != "" {
		result["class"] = key
		defer func() { _ = recover() }() // a String may not expect every value
		if stringer, ok := addressable(value).Addr().Interface().(fmt.Stringer); ok {
			result["text"] = stringer.String()
		}
	}
	return result
}

func copyOfScalar(value reflect.Value) any {
	switch {
	case value.Kind() == reflect.Bool:
		return value.Bool()
	case value.Kind() == reflect.String:
		return value.String()
	case isInteger(value.Type()):
		number := value.Convert(reflect.TypeOf(0)).Int()
		if isCharacter(value.Type()) && unicode.IsPrint(rune(number)) {
			return string(rune(number))
		}
		return number
	case value.CanFloat() && !math.IsInf(value.Float(), 0) && !math.IsNaN(value.Float()):
		return value.Float()
	}
	return fmt.Sprint(value)
}

// A member that is a string or a character has that for its text.
func copyOfMember(member *definition) object {
	duplicate := object{"member": member.name}
	if text, isText := copyOfScalar(member.value).(string); isText {
		duplicate["text"] = text
	}
	return labelled(duplicate, member.value)
}

func copyOfFields(value reflect.Value, enclosing []reflect.Value) object {
	fields := object{}
	switch {
	case value.Type() == reflect.TypeOf(globals{}):
		for _, global := range variables {
			fields[global.key] = copyOf(global.value, enclosing)
		}
	case value.Kind() == reflect.Map:
		for each := value.MapRange(); each.Next(); {
			fields[nameOfKey(each.Key())] = copyOf(plainOr(each.Value()), enclosing)
		}
	default:
		for i, holder := 0, addressable(value); i < holder.NumField(); i++ {
			fields[holder.Type().Field(i).Name] = copyOf(addressable(holder.Field(i)), enclosing)
		}
	}
	return labelled(object{"fields": fields}, value)
}

// An item of a plan's list or map may itself be a reflect.Value.
func plainOr(value reflect.Value) any {
	if value.Kind() == reflect.Interface {
		return value.Interface()
	}
	return value
}

func isWithinItself(value reflect.Value, enclosing []reflect.Value) bool {
	for _, outer := range enclosing {
		if outer.Type() == value.Type() && outer.CanAddr() && value.CanAddr() &&
			outer.UnsafeAddr() == value.UnsafeAddr() {
			return true
		}
	}
	return false
}

func copyOf(given any, enclosing []reflect.Value) any {
	value := concrete(given)
	if !value.IsValid() {
		return nil
	}
	switch t := value.Type(); {
	case memberEqualTo(value) != nil:
		return copyOfMember(memberEqualTo(value))
	case isScalar(t):
		return copyOfScalar(value)
	case len(enclosing) > deepest || isWithinItself(value, enclosing),
		len(enclosing) > 0 && (isList(t) || t.Kind() == reflect.Map) && value.Len() > mostItems:
		return object{}
	case isList(t):
		items, within := make([]any, value.Len()), append(enclosing, value)
		for i := range items {
			items[i] = copyOf(plainOr(value.Index(i)), within)
		}
		return items
	case t.Kind() == reflect.Map, t.Kind() == reflect.Struct && !isForeign(t),
		t == reflect.TypeOf(globals{}):
		return copyOfFields(value, append(enclosing, value))
	}
	return object{}
}

func isForeign(t reflect.Type) bool { return t.PkgPath() != "" && !isSubmitted(t.PkgPath()) }
