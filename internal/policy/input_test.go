package policy

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"regate/internal/document"
)

// fill gives every field below v a value that is not empty, so new fields are covered.
func fill(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i))
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem())
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0))
	case reflect.Map:
		item := reflect.New(v.Type().Elem()).Elem()
		fill(item)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.ValueOf("key"), item)
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int:
		v.SetInt(70000)
	default:
		v.Set(reflect.ValueOf("text").Convert(v.Type()))
	}
}

func TestToValueAgreesWithJSON(t *testing.T) {
	var full document.Input
	fill(reflect.ValueOf(&full).Elem())
	for _, x := range []any{
		nil, &full, document.Input{}, document.NewSegment(3),
		map[string]any{"a": []any{1.5, json.Number("12345678901234567890"), nil, int64(2)}, "b": []byte("b"), "c": map[int]bool{1: true}},
		[]any{time.Unix(0, 0).UTC(), json.RawMessage(`{"a": 1}`), struct{}{}, (*time.Time)(nil)},
		struct{ Untagged string }{"a"},
		struct {
			Hidden string `json:"-"`
			Zero   int    `json:"zero,omitzero"`
		}{"a", 0},
	} {
		text, err := json.Marshal(x)
		must(t, err)
		want, err := ast.ValueFromReader(bytes.NewReader(text))
		must(t, err)
		if got, err := toValue(x); err != nil || got.Compare(want) != 0 {
			t.Errorf("got %v, %v\nwant %v", got, err, want)
		}
	}
	if _, err := toValue([]any{func() {}}); err == nil {
		t.Error("converted a function")
	}
}
