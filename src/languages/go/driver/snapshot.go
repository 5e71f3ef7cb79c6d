// A package cannot be loaded again, so its variables are kept as loading left them, and put back.

package driver

import (
	"reflect"
	"unsafe"
)

const mostSnapshotBytes = 4 << 20

// A place is what a pointer, a slice or a map refers to.
type place struct {
	at    unsafe.Pointer
	of    reflect.Type
	count int
}

var (
	snapshot      = map[place]func(){} // each puts back a shallow copy
	snapshotBytes uintptr
)

func saveGlobals() {
	for _, global := range variables {
		savePlace(global.value.Addr())
		save(global.value)
	}
}

// It does not look inside the library's structs, such as a generator or a reader.
func save(value reflect.Value) {
	kind := value.Kind()
	if !value.IsValid() || snapshotBytes > mostSnapshotBytes ||
		isForeign(pointee(value.Type())) && pointee(value.Type()).Kind() == reflect.Struct {
		return
	}
	isReference := kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map
	if isReference && (value.IsNil() || !savePlace(duplicateOf(value))) {
		return
	}
	switch kind {
	case reflect.Pointer, reflect.Interface:
		save(value.Elem())
	case reflect.Slice, reflect.Array:
		for i := 0; i < value.Len() && !isScalar(value.Type().Elem()); i++ {
			save(value.Index(i))
		}
	case reflect.Struct:
		for i, holder := 0, addressable(value); i < holder.NumField(); i++ {
			save(addressable(holder.Field(i)))
		}
	case reflect.Map:
		for each := value.MapRange(); each.Next(); {
			save(each.Value())
		}
	}
}

// False if it is saved already, or there is no room.
func savePlace(reference reflect.Value) bool {
	t := reference.Type()
	where := place{reference.UnsafePointer(), t, 1}
	if t.Kind() != reflect.Pointer {
		where.count = reference.Len()
	}
	if snapshot[where] != nil {
		return false
	}
	if snapshotBytes += uintptr(where.count) * t.Elem().Size(); snapshotBytes > mostSnapshotBytes {
		return false
	}
	switch t.Kind() {
	case reflect.Pointer:
		content := duplicateOf(reference.Elem())
		snapshot[where] = func() { reference.Elem().Set(content) }
	case reflect.Slice:
		content := reflect.AppendSlice(reflect.Zero(t), reference)
		snapshot[where] = func() { reflect.Copy(reference, content) }
	default:
		content := reflect.MakeMap(t)
		copyMap(content, reference)
		snapshot[where] = func() { copyMap(reference, content) }
	}
	return true
}

func copyMap(to, from reflect.Value) {
	for _, key := range to.MapKeys() {
		to.SetMapIndex(key, reflect.Value{})
	}
	for each := from.MapRange(); each.Next(); {
		to.SetMapIndex(each.Key(), each.Value())
	}
}

func restoreGlobals() {
	if snapshotBytes > mostSnapshotBytes {
		panic(misfit("its global variables are too large to be put back for each game"))
	}
	for _, restore := range snapshot {
		restore()
	}
}
