package packed

import (
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// Marshal packs a value made of strings, booleans, ints, pointers, slices, maps
// with string keys and structs. Nil stays distinct from empty, except in a field
// tagged omitempty. A pointer to the value is packed as the value.
//
// It serves where encoding/json would, because that spends longer on its first
// look at a type than a hook call spends on decoding.
func Marshal(value any) []byte { return []byte(marshal(reflect.Indirect(reflect.ValueOf(value)))) }

func marshal(v reflect.Value) string {
	if v.IsZero() {
		return ""
	}
	entries := map[string]string{}
	switch v.Kind() {
	case reflect.String:
		return v.String()
	case reflect.Bool:
		return "true"
	case reflect.Int:
		return strconv.Itoa(int(v.Int()))
	case reflect.Pointer:
		return "*" + marshal(v.Elem())
	case reflect.Slice:
		items := make([]string, v.Len())
		for i := range items {
			items[i] = marshal(v.Index(i))
		}
		return string(NewList(items))
	case reflect.Map:
		for key, item := range v.Seq2() {
			entries[key.String()] = marshal(item)
		}
	case reflect.Struct:
		for field, item := range v.Fields() {
			if field.IsExported() && !omitted(field, item) {
				entries[field.Name] = marshal(item)
			}
		}
	default:
		panic("cannot pack a " + v.Type().String())
	}
	return string(NewTable(entries))
}

func omitted(field reflect.StructField, v reflect.Value) bool {
	collection := v.Kind() == reflect.Slice || v.Kind() == reflect.Map
	return v.IsZero() || collection && v.Len() == 0 && strings.HasSuffix(field.Tag.Get("json"), ",omitempty")
}

// Unmarshal sets the zero value that into points to from what Marshal made.
func Unmarshal(data []byte, into any) error {
	return unmarshal(string(data), reflect.ValueOf(into).Elem())
}

func unmarshal(data string, v reflect.Value) (err error) {
	if data == "" {
		return nil
	}
	switch v.Kind() {
	case reflect.String:
		v.SetString(data)
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int:
		var n int
		n, err = strconv.Atoi(data)
		v.SetInt(int64(n))
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		err = unmarshal(data[1:], v.Elem())
	default:
		err = unmarshalItems(List(data), v)
	}
	return err
}

func unmarshalItems(list List, v reflect.Value) (err error) {
	if !list.whole() {
		return errors.New("a list is malformed")
	}
	switch table := Table(list); v.Kind() {
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), list.Len(), list.Len()))
		for i := 0; i < list.Len() && err == nil; i++ {
			err = unmarshal(list.At(i), v.Index(i))
		}
	case reflect.Map:
		v.Set(reflect.MakeMapWithSize(v.Type(), table.Len()))
		key, item := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		for i := 0; i < table.Len() && err == nil; i++ {
			key.SetString(table.Key(i))
			item.SetZero()
			err = unmarshal(table.Value(i), item)
			v.SetMapIndex(key, item)
		}
	default:
		for i := 0; i < table.Len() && err == nil; i++ {
			field := v.FieldByName(table.Key(i))
			if !field.CanSet() {
				return fmt.Errorf("%s has no field %q", v.Type(), table.Key(i))
			}
			err = unmarshal(table.Value(i), field)
		}
	}
	return err
}
