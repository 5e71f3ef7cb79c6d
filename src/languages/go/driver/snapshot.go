// A package cannot be loaded again, so its variables are kept as loading left them, and put back.

package driver

import (
	"reflect"
	"unsafe"
)

const mostSnapshotBytes = 4 << 20

// A place is what a pointer, a slice or a map refers to, and its content is a shallow copy of that.
type saved struct{ place, content reflect.Value }

type address struct {
	at unsafe.Pointer
	of reflect.Type
}

var (
	snapshot      []saved
	snapshotBytes uintptr
)

func saveGlobals() {
	seen := map[address]bool{}
	for _, global := range variables {
		savePlace(global.value.Addr())
		save(global.value, seen)
	}
}

// It does not look inside the library's structs, such as a generator or a reader.
func save(value reflect.Value, seen map[address]bool) {
	kind := value.Kind()
	if !value.IsValid() || snapshotBytes > mostSnapshotBytes ||
		isForeign(pointee(value.Type())) && pointee(value.Type()).Kind() == reflect.Struct {
		return
	}
	if kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map {
		where := address{value.UnsafePointer(), value.Type()}
		if value.IsNil() || seen[where] {
			return
		}
		seen[where] = true
		savePlace(value)
	}
	switch kind {
	case reflect.Pointer, reflect.Interface:
		save(value.Elem(), seen)
	case reflect.Slice, reflect.Array:
		for i := 0; i < value.Len() && !isScalar(value.Type().Elem()); i++ {
			save(value.Index(i), seen)
		}
	case reflect.Struct:
		for i, holder := 0, addressable(value); i < holder.NumField(); i++ {
			save(addressable(holder.Field(i)), seen)
		}
	case reflect.Map:
		for each := value.MapRange(); each.Next(); {
			save(each.Value(), seen)
		}
	}
}

func savePlace(reference reflect.Value) {
	t, count := reference.Type(), 1
	if t.Kind() != reflect.Pointer {
		count = reference.Len()
	}
	if snapshotBytes += uintptr(count) * t.Elem().Size(); snapshotBytes > mostSnapshotBytes {
		return
	}
	entry := saved{place: duplicateOf(reference)}
	switch t.Kind() {
	case reflect.Pointer:
		entry.content = reflect.New(t.Elem())
	case reflect.Slice:
		entry.content = reflect.MakeSlice(t, count, count)
	default:
		entry.content = reflect.MakeMap(t)
	}
	copyInto(entry.content, entry.place)
	snapshot = append(snapshot, entry)
}

func copyInto(to, from reflect.Value) {
	switch to.Kind() {
	case reflect.Pointer:
		to.Elem().Set(from.Elem())
	case reflect.Slice:
		reflect.Copy(to, from)
	default:
		for _, key := range to.MapKeys() {
			to.SetMapIndex(key, reflect.Value{})
		}
		for each := from.MapRange(); each.Next(); {
			to.SetMapIndex(each.Key(), each.Value())
		}
	}
}

func restoreGlobals() {
	if snapshotBytes > mostSnapshotBytes {
		panic(misfit("its global variables are too large to be put back for each game"))
	}
	for _, entry := range snapshot {
		copyInto(entry.place, entry.content)
	}
}
