package catalog

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

// decodeLine sets into from the JSON of a Store's line. encoding/json would do the same, but its
// first look at the catalog's types takes a tenth of a hook call.
func decodeLine(value gjson.Result, into reflect.Value) {
	switch into.Kind() {
	case reflect.String:
		into.SetString(value.Str)
	case reflect.Bool:
		into.SetBool(value.Bool())
	case reflect.Int:
		into.SetInt(value.Int())
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		decodeLine(value, into.Elem())
	case reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), 0, 0))
		for _, item := range value.ForEach {
			into.Grow(1)
			into.SetLen(into.Len() + 1)
			decodeLine(item, into.Index(into.Len()-1))
		}
	case reflect.Map:
		into.Set(reflect.MakeMap(into.Type()))
		element := reflect.New(into.Type().Elem()).Elem()
		for key, item := range value.ForEach {
			element.SetZero()
			decodeLine(item, element)
			into.SetMapIndex(reflect.ValueOf(key.Str).Convert(into.Type().Key()), element)
		}
	default:
		fields := fieldsOf(into.Type())
		for key, item := range value.ForEach {
			if index, ok := fields[key.Str]; ok && item.Type != gjson.Null {
				decodeLine(item, into.FieldByIndex(index))
			}
		}
	}
}

var knownFields sync.Map

// fieldsOf returns the index of each field of a struct by its JSON key, those of embedded structs too.
func fieldsOf(t reflect.Type) map[string][]int {
	if known, ok := knownFields.Load(t); ok {
		return known.(map[string][]int)
	}
	fields := make(map[string][]int, t.NumField())
	for field := range t.Fields() {
		if !field.Anonymous {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			fields[key] = field.Index
			continue
		}
		for key, index := range fieldsOf(field.Type) {
			fields[key] = slices.Concat(field.Index, index)
		}
	}
	knownFields.Store(t, fields)
	return fields
}
