package stored_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bedrest/persistence/stored"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

// fill gives every field, however deep, a value that is not its zero.
func fill(v reflect.Value) {
	switch {
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i))
		}
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem())
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0))
	case v.Kind() == reflect.Array:
		fill(v.Index(0))
	case v.Kind() == reflect.Map:
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		fill(key)
		fill(value)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(key, value)
	case v.Kind() == reflect.String:
		v.SetString("a")
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	default:
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	}
}

// A field that is added to the rules fails here until it is stored.
func TestEveryFieldOfAChangeIsStored(t *testing.T) {
	var want rules.Change
	fill(reflect.ValueOf(&want).Elem())
	want.Name = ""                               // the history has a column for it
	want.Add[0].Terms.Target.Kind = journal.ToHP // the one kind that has HP
	text, err := json.Marshal(stored.FromChange(want))
	scenario.Must(t, err)
	var got stored.Change
	scenario.Must(t, json.Unmarshal(text, &got))
	if diff := cmp.Diff(want, got.Value()); diff != "" {
		t.Error(diff)
	}
}
