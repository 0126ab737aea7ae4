package config

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"regate/internal/plumbing/endpoint"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

// The values of a field's `format` tag.
const (
	formatRegex  = "regex"
	formatHost   = "host"
	formatBranch = "branch"
	// formatRequired is a key that must be there.
	formatRequired = "required"
	// formatWords is required too, and may be written in place of the whole object.
	formatWords = "words"
	// formatShorthand is no key: it can only be written in place of the whole object.
	formatShorthand = "shorthand"
	// formatSwitch is an optional key that may be written in place of the whole object.
	formatSwitch = "switch"
	// formatDuration is a length of time, which may also be written as a number of seconds.
	formatDuration = "duration"
)

// decoder fills a value from JSON. Unlike encoding/json it goes on past a fault
// and knows where each one is, so a broken file's sound objections still count.
type decoder struct {
	file *jsonfile.File
	// compile has patterns checked now. The hook leaves that until it needs them.
	compile bool
	// problems describes the first of the faults.
	problems []error
	faults   int
}

func (d *decoder) complain(at gjson.Result, name, format string, args ...any) {
	const mostProblems = 100
	if d.faults++; d.faults <= mostProblems {
		d.problems = append(d.problems,
			fmt.Errorf("%s: %s: %s", d.file.Place(at.Index), cmp.Or(name, "the file"), fmt.Sprintf(format, args...)))
	}
}

// decode reports whether into was given a usable value.
func (d *decoder) decode(value gjson.Result, into reflect.Value, name string, tag reflect.StructTag) bool {
	if into.Kind() == reflect.Pointer {
		target := reflect.New(into.Type().Elem())
		ok := d.decode(value, target.Elem(), name, tag)
		if ok {
			into.Set(target)
		}
		return ok
	}
	if tag.Get("format") == formatDuration && value.Type == gjson.Number {
		into.SetString(strconv.FormatFloat(value.Num, 'f', -1, 64) + "s")
		return true
	}
	wanted := kindOf(into.Type())
	if short, ok := shorthandOf(into.Type()); ok {
		if jsonfile.Kind(value) == kindOf(short.Type) {
			return d.decode(value, into.FieldByIndex(short.Index), name, short.Tag) && d.check(value, into, name, nil)
		}
		if !value.IsObject() {
			wanted = kindOf(short.Type) + ", or an object"
		}
	}
	if got := jsonfile.Kind(value); got != wanted {
		d.complain(value, name, "must be %s, not %s", wanted, got)
		return false
	}
	switch into.Kind() {
	case reflect.Struct:
		return d.object(value, into, name)
	case reflect.Slice:
		into.Set(reflect.MakeSlice(into.Type(), 0, 0))
		for i, item := range jsonfile.Items(value) {
			if element := reflect.New(into.Type().Elem()).Elem(); d.decode(item.Value, element, fmt.Sprintf("%s[%d]", name, i), tag) {
				into.Set(reflect.Append(into, element))
			}
		}
	case reflect.Map:
		into.Set(reflect.MakeMap(into.Type()))
		for _, item := range jsonfile.Items(value) {
			if element := reflect.New(into.Type().Elem()).Elem(); d.decode(item.Value, element, name+"."+item.Key.Str, tag) {
				into.SetMapIndex(reflect.ValueOf(item.Key.Str), element)
			}
		}
	case reflect.String:
		if tag.Get("format") == formatRegex {
			value.Str = readPattern(value.Str)
		}
		if !d.checkText(value, name, tag) {
			return false
		}
		into.SetString(value.Str)
	case reflect.Bool:
		into.SetBool(value.Bool())
	default:
		if value.Num < 1 || float64(value.Int()) != value.Num {
			d.complain(value, name, "must be a whole number, 1 or more")
			return false
		}
		into.SetInt(value.Int())
	}
	return true
}

func (d *decoder) checkText(value gjson.Result, name string, tag reflect.StructTag) bool {
	choices := strings.Split(tag.Get("enum"), ",")
	switch format := tag.Get("format"); {
	case tag.Get("enum") != "" && !slices.Contains(choices, value.Str):
		d.complain(value, name, "%q is not one of %s%s", value.Str, strings.Join(choices, ", "), suggest(value.Str, choices))
	case strings.TrimSpace(value.Str) == "" && (format == formatWords || strings.HasSuffix(name, "]")):
		d.complain(value, name, "may not be empty")
	case format == formatHost && !IsHostPattern(value.Str):
		d.complain(value, name, "%q is not a host's name, such as docs.example.com or *.example.com; leave out any scheme, user, port and path", value.Str)
	case format == formatBranch && strings.ContainsAny(value.Str, " \t?[]\\^~:"):
		d.complain(value, name, "%q is not a branch's name, such as release/*; the only wildcard is *", value.Str)
	case format == formatRegex && d.compile:
		_, err := CompilePattern(value.Str)
		if err != nil {
			d.complain(value, name, "%v", err)
		}
		return err == nil
	default:
		return true
	}
	return false
}

func (d *decoder) object(value gjson.Result, into reflect.Value, name string) bool {
	before, usable := d.faults, true
	fields, seen := keyedFields(into.Type()), map[string]gjson.Result{}
	for _, item := range jsonfile.Items(value) {
		key := item.Key.Str
		i := slices.IndexFunc(fields, func(f reflect.StructField) bool { return keyOf(f) == key })
		switch {
		case isComment(key):
		case i < 0:
			d.complain(item.Key, name, "unknown key %q%s", key, suggest(key, keysOf(fields)))
		case seen[key].Exists():
			d.complain(item.Key, name, "%q is given twice", key)
		case item.Value.Type != gjson.Null:
			seen[key] = item.Value
			ok := d.decode(item.Value, into.FieldByIndex(fields[i].Index), strings.TrimPrefix(name+"."+key, "."), fields[i].Tag)
			usable = usable && (ok || !isRequired(fields[i]))
		}
	}
	for _, field := range fields {
		if isRequired(field) && !seen[keyOf(field)].Exists() {
			d.complain(value, name, "%q is missing", keyOf(field))
			usable = false
		}
	}
	d.check(value, into, name, seen)
	switch into.Interface().(type) {
	// Keep no rule that had an unknown key: {"flgs": [...]} would be left with no condition, and match every command.
	case Rule, validated:
		return d.faults == before
	}
	return usable
}

type validated interface{ Validate() []endpoint.Problem }

// check reports the faults that a decoded struct finds in itself, each at the place of its key.
func (d *decoder) check(value gjson.Result, decoded reflect.Value, name string, keys map[string]gjson.Result) bool {
	var problems []endpoint.Problem
	switch decoded := decoded.Addr().Interface().(type) {
	case interface{ readAsMeant() []endpoint.Problem }:
		problems = decoded.readAsMeant()
	case validated:
		problems = decoded.Validate()
	}
	for _, problem := range problems {
		at, ok := keys[problem.Key]
		if !ok {
			at = value
		}
		d.complain(at, name+"."+problem.Key, "%s", problem.Message)
	}
	return len(problems) == 0
}

// isComment admits the keys with which people annotate JSON.
func isComment(key string) bool {
	return key == "comment" || key == "description" || key != "" && strings.ContainsRune("$_/#", rune(key[0]))
}

func suggest(word string, candidates []string) string {
	if nearest := hint.Nearest(word, candidates); nearest != "" {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}

func keyOf(field reflect.StructField) string {
	key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	return key
}

func keysOf(fields []reflect.StructField) []string {
	keys := make([]string, len(fields))
	for i, field := range fields {
		keys[i] = keyOf(field)
	}
	return keys
}

func keyedFields(t reflect.Type) []reflect.StructField {
	return slices.DeleteFunc(slices.Collect(t.Fields()), func(f reflect.StructField) bool {
		return keyOf(f) == "" || keyOf(f) == "-" || f.Tag.Get("format") == formatShorthand
	})
}

func isRequired(field reflect.StructField) bool {
	return field.Tag.Get("format") == formatWords || field.Tag.Get("format") == formatRequired
}

// shorthandOf returns the first field of a struct, if its value may stand for the struct.
func shorthandOf(t reflect.Type) (reflect.StructField, bool) {
	if t.Kind() != reflect.Struct {
		return reflect.StructField{}, false
	}
	format := t.Field(0).Tag.Get("format")
	return t.Field(0), format == formatWords || format == formatShorthand || format == formatSwitch
}

// kindOf names a type as jsonfile.Kind names a value.
func kindOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Pointer:
		return kindOf(t.Elem())
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Slice:
		return "a list"
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	default:
		return "a number"
	}
}
