// Converts arguments from JSON, and copies values to it.

package driver

import (
	"fmt"
	"math"
	"reflect"
	"unicode"
	"unsafe"
)

const deepest, mostItems = 4, 128

var errorType = reflect.TypeOf((*error)(nil)).Elem()

// Lifts the ban on using what was reached through an unexported field.
func exposed(value reflect.Value) reflect.Value {
	return reflect.NewAt(value.Type(), unsafe.Pointer(value.UnsafeAddr())).Elem()
}

func addressable(value reflect.Value) reflect.Value {
	if value.CanAddr() {
		return exposed(value)
	}
	duplicate := reflect.New(value.Type()).Elem()
	duplicate.Set(value)
	return duplicate
}

func assign(target reflect.Value, argument any) {
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		target = target.Elem()
	}
	switch given := argument.(type) {
	case float64:
		assignNumber(target, int(given))
	case []any:
		assignItems(target, given)
	case object:
		assignTagged(target, given)
	case string:
		if isInteger(target.Type()) {
			assignNumber(target, int([]rune(given)[0]))
		} else {
			target.Set(reflect.ValueOf(given).Convert(target.Type()))
		}
	default:
		target.Set(reflect.ValueOf(given).Convert(target.Type()))
	}
}

func assignNumber(target reflect.Value, number int) {
	switch pair := members[target.Type()]; {
	case len(pair) == 2 && (number == 1 || number == 2): // a player, within a tuple
		target.Set(pair[number-1].value)
	case target.CanInt():
		target.SetInt(int64(number))
	default:
		target.Set(reflect.ValueOf(number).Convert(target.Type()))
	}
}

func assignTagged(target reflect.Value, given object) {
	if items, isTuple := given["tuple"].([]any); isTuple {
		assignItems(target, items)
	}
	for _, m := range members[target.Type()] {
		if m.name == given["member"] {
			target.Set(m.value)
		}
	}
}

// An array or a struct with room for fewer items takes the first few.
func assignItems(target reflect.Value, items []any) {
	switch target.Kind() {
	case reflect.Interface:
		list := reflect.New(reflect.TypeOf(items)).Elem()
		assignItems(list, items)
		target.Set(list)
	case reflect.Struct:
		for i := 0; i < len(items) && i < target.NumField(); i++ {
			assign(exposed(target.Field(i)), items[i])
		}
	case reflect.Slice:
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
		fallthrough
	default:
		for i := 0; i < len(items) && i < target.Len(); i++ {
			assign(target.Index(i), items[i])
		}
	}
}

func ownText(value reflect.Value) (text string, found bool) {
	if !isSubmitted(value.Type().PkgPath()) {
		return "", false
	}
	defer func() { _ = recover() }() // a String may not expect every value
	if stringer, ok := addressable(value).Addr().Interface().(fmt.Stringer); ok {
		return stringer.String(), true
	}
	return "", false
}

func copyOfInteger(value reflect.Value) any {
	number := value.Convert(reflect.TypeOf(0)).Int()
	if isCharacter(value.Type()) && unicode.IsPrint(rune(number)) {
		return string(rune(number))
	}
	for _, m := range members[value.Type()] {
		if isEnum(value.Type()) && m.value.Interface() == value.Interface() {
			return object{"text": m.name}
		}
	}
	return number
}

func copyOfScalar(value reflect.Value) any {
	if text, found := ownText(value); found {
		return object{"text": text}
	}
	switch {
	case value.Kind() == reflect.Bool:
		return value.Bool()
	case value.Kind() == reflect.String:
		return value.String()
	case isInteger(value.Type()):
		return copyOfInteger(value)
	case value.CanFloat() && !math.IsInf(value.Float(), 0) && !math.IsNaN(value.Float()):
		return value.Float()
	}
	return fmt.Sprint(value)
}

// A type that is no struct has one field: itself.
func fieldsOf(value reflect.Value) map[string]reflect.Value {
	if value.Kind() != reflect.Struct {
		return map[string]reflect.Value{value.Type().Name(): value}
	}
	fields, holder := map[string]reflect.Value{}, addressable(value)
	for i := 0; i < holder.NumField(); i++ {
		fields[holder.Type().Field(i).Name] = exposed(holder.Field(i))
	}
	return fields
}

func entriesOf(value reflect.Value) map[string]reflect.Value {
	entries := map[string]reflect.Value{}
	for each := value.MapRange(); each.Next(); {
		entries[fmt.Sprint(each.Key())] = each.Value()
	}
	return entries
}

func copyOfFields(fields map[string]reflect.Value, depth int) object {
	copies := object{}
	for name, field := range fields {
		copies[name] = copyOf(field, depth+1)
	}
	return object{"fields": copies}
}

func copyOfItems(value reflect.Value, depth int) []any {
	items := make([]any, value.Len())
	for i := range items {
		items[i] = copyOf(value.Index(i), depth+1)
	}
	return items
}

func copyOf(value reflect.Value, depth int) any {
	for hops := 0; hops < deepest && (value.Kind() == reflect.Pointer || value.Kind() == reflect.Interface); hops++ {
		value = value.Elem()
	}
	kind := value.Kind()
	isList := kind == reflect.Slice || kind == reflect.Array
	switch {
	case !value.IsValid():
		return nil
	case isScalar(value.Type()):
		return copyOfScalar(value)
	case depth > deepest || depth > 0 && (isList || kind == reflect.Map) && value.Len() > mostItems:
		return object{}
	case isList:
		return copyOfItems(value, depth)
	case kind == reflect.Map:
		return copyOfFields(entriesOf(value), depth)
	case kind != reflect.Struct || value.Type().Name() != "" && !isSubmitted(value.Type().PkgPath()):
		return object{}
	}
	duplicate := copyOfFields(fieldsOf(value), depth)
	if text, found := ownText(value); found {
		duplicate["text"] = text
	}
	return duplicate
}
