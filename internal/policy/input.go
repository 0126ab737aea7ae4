package policy

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"regate/internal/document"
)

// Input is an input document, converted once for all the bundles that judge it.
type Input struct {
	value    ast.Value
	segments int
	err      error
}

// NewInput converts a document. Decide reports it if that fails.
func NewInput(doc *document.Input) *Input {
	value, err := toValue(doc)
	return &Input{value, len(doc.Segments), err}
}

// WithMarks returns the document as a layer sees it that remembers these marks.
func (in *Input) WithMarks(marks []string) *Input {
	fields, ok := in.value.(ast.Object)
	if len(marks) == 0 || !ok {
		return in
	}
	session, err := toValue(document.Session{Marks: marks})
	marked := ast.NewObject()
	fields.Foreach(marked.Insert)
	marked.Insert(ast.StringTerm("session"), ast.NewTerm(session))
	return &Input{marked, in.segments, cmp.Or(in.err, err)}
}

// toValue returns what encoding x as JSON and parsing that would, at a fraction of the cost.
func toValue(x any) (ast.Value, error) {
	c := converter{fields: map[reflect.Type][]field{}}
	return c.term(reflect.ValueOf(x)).Value, c.err
}

type converter struct {
	fields map[reflect.Type][]field // nil for a struct that only encoding/json can convert
	err    error
}

type field struct {
	index     int
	key       *ast.Term
	omitEmpty bool
	omitZero  bool
}

func (c *converter) term(v reflect.Value) *ast.Term {
	kind := v.Kind()
	switch {
	case kind == reflect.Invalid || kind == reflect.Pointer && v.IsNil():
		return ast.InternedNullTerm
	case v.Type().NumMethod() > 0 && encodesItself(v.Interface()):
	case kind == reflect.Pointer || kind == reflect.Interface:
		return c.term(v.Elem())
	case (kind == reflect.Slice || kind == reflect.Map) && v.IsNil():
		return ast.InternedNullTerm
	case kind == reflect.String:
		return ast.InternedTerm(v.String())
	case kind == reflect.Bool:
		return ast.InternedTerm(v.Bool())
	case kind == reflect.Int:
		return ast.InternedTerm(int(v.Int()))
	case kind == reflect.Slice && v.Type().Elem().Kind() != reflect.Uint8:
		return c.array(v)
	case kind == reflect.Map && v.Type().Key().Kind() == reflect.String:
		return c.object(v)
	case kind == reflect.Struct:
		if fields := c.fieldsOf(v.Type()); fields != nil {
			return c.record(v, fields)
		}
	}
	value, err := ast.InterfaceToValue(v.Interface())
	if err != nil {
		c.err = err
		return ast.InternedNullTerm
	}
	return ast.NewTerm(value)
}

func encodesItself(x any) bool {
	switch x.(type) {
	case json.Number, json.Marshaler, encoding.TextMarshaler:
		return true
	}
	return false
}

func (c *converter) array(v reflect.Value) *ast.Term {
	if v.Len() == 0 {
		return ast.InternedEmptyArray
	}
	items := make([]*ast.Term, v.Len())
	for i := range items {
		items[i] = c.term(v.Index(i))
	}
	return ast.ArrayTerm(items...)
}

func (c *converter) object(v reflect.Value) *ast.Term {
	if v.Len() == 0 {
		return ast.InternedEmptyObject
	}
	items := make([][2]*ast.Term, 0, v.Len())
	for entry := v.MapRange(); entry.Next(); {
		items = append(items, ast.Item(ast.StringTerm(entry.Key().String()), c.term(entry.Value())))
	}
	return ast.ObjectTerm(items...)
}

func (c *converter) record(v reflect.Value, fields []field) *ast.Term {
	items := make([][2]*ast.Term, 0, len(fields))
	for _, f := range fields {
		if item := v.Field(f.index); (!f.omitEmpty || !isEmpty(item)) && (!f.omitZero || !item.IsZero()) {
			items = append(items, ast.Item(f.key, c.term(item)))
		}
	}
	return ast.ObjectTerm(items...)
}

func isEmpty(v reflect.Value) bool {
	if v.Kind() == reflect.Slice || v.Kind() == reflect.Map {
		return v.Len() == 0
	}
	return v.Kind() != reflect.Struct && v.IsZero()
}

func (c *converter) fieldsOf(t reflect.Type) []field {
	fields, ok := c.fields[t]
	if ok {
		return fields
	}
	for i := range t.NumField() {
		if !t.Field(i).IsExported() && !t.Field(i).Anonymous || t.Field(i).Tag.Get("json") == "-" {
			continue
		}
		name, option, _ := strings.Cut(t.Field(i).Tag.Get("json"), ",")
		// Another kind of type may have its own idea of zero.
		omitZero := option == "omitzero" && t.Field(i).Type == reflect.TypeFor[[]string]()
		if name == "" || name == "-" || option != "" && option != "omitempty" && !omitZero {
			fields = nil
			break
		}
		fields = append(fields, field{i, ast.StringTerm(name), option == "omitempty", omitZero})
	}
	c.fields[t] = fields
	return fields
}
