package values

import "reflect"

// Merge lays an edit over a struct that another writer may have changed meanwhile. Only the fields that differ
// between `was` and `edited` are taken; within a field, only the items or keys that differ.
func Merge[T any](was, edited, current T) T {
	a := reflect.ValueOf(was)
	b := reflect.ValueOf(edited)
	merged := reflect.ValueOf(&current).Elem()
	for i := range merged.NumField() {
		merged.Field(i).Set(mergeField(a.Field(i), b.Field(i), merged.Field(i)))
	}
	return current
}

func mergeField(was, edited, current reflect.Value) reflect.Value {
	switch {
	case sameValue(was, edited):
		return current
	case was.Kind() == reflect.Slice && was.Len() == edited.Len() && was.Len() == current.Len():
		merged := reflect.AppendSlice(reflect.Zero(was.Type()), current)
		for i := range was.Len() {
			if !sameValue(was.Index(i), edited.Index(i)) {
				merged.Index(i).Set(edited.Index(i))
			}
		}
		return merged
	case was.Kind() == reflect.Map:
		merged := reflect.MakeMap(was.Type())
		for key, value := range current.Seq2() {
			merged.SetMapIndex(key, value)
		}
		for key, value := range edited.Seq2() {
			if old := was.MapIndex(key); !old.IsValid() || !sameValue(old, value) {
				merged.SetMapIndex(key, value)
			}
		}
		return merged
	}
	return edited
}

func sameValue(a, b reflect.Value) bool { return reflect.DeepEqual(a.Interface(), b.Interface()) }
