package jsonfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// End is the index at which Set appends to an array.
const End = -1

// Set puts a value at a path, creating the objects and arrays that lead to it.
func (f *File) Set(value any, path ...any) error {
	for len(path) > 1 && !f.Get(path[:len(path)-1]...).Exists() {
		if key, ok := path[len(path)-1].(string); ok {
			value = map[string]any{key: value}
		} else {
			value = []any{value}
		}
		path = path[:len(path)-1]
	}
	container := f.Get(path[:len(path)-1]...)
	key, isKey := path[len(path)-1].(string)
	if isKey && !container.IsObject() {
		return fmt.Errorf("%s: this must be an object, in { }", f.Place(container.Index))
	} else if !isKey && !container.IsArray() {
		return fmt.Errorf("%s: this must be a list, in [ ]", f.Place(container.Index))
	}

	unit := "  "
	if members := Items(f.Get()); len(members) > 0 {
		unit = cmp.Or(f.indentAt(members[0].start()), unit)
	}
	old, items := f.Get(path...), Items(container)
	outer := f.indentAt(container.Index)
	indent := outer + unit
	if old.Exists() {
		indent = f.indentAt(old.Index)
	}
	text, err := encode(value, indent, unit)
	if err != nil {
		return err
	}
	if isKey && !old.Exists() {
		name, _ := encode(key, "", "")
		text = name + ": " + text
	}
	switch {
	case old.Exists():
		f.splice(old.Index, end(old), text)
	case len(items) == 0:
		f.splice(container.Index+1, end(container)-1, "\n"+indent+text+"\n"+outer)
	case !strings.Contains(container.Raw+text, "\n"):
		f.splice(end(items[len(items)-1].Value), end(items[len(items)-1].Value), ", "+text)
	default:
		f.splice(end(items[len(items)-1].Value), end(items[len(items)-1].Value), ",\n"+indent+text)
	}
	return nil
}

// Delete removes the value at a path, if there is one.
func (f *File) Delete(path ...any) {
	container := f.Get(path[:len(path)-1]...)
	items := Items(container)
	switch i := find(items, path[len(path)-1]); {
	case i < 0:
	case len(items) == 1:
		f.splice(container.Index+1, end(container)-1, "")
	case i == 0:
		f.splice(items[0].start(), items[1].start(), "")
	default:
		f.splice(end(items[i-1].Value), end(items[i].Value), "")
	}
}

func (item Item) start() int {
	if item.Key.Type == gjson.String {
		return item.Key.Index
	}
	return item.Value.Index
}

func end(value gjson.Result) int { return value.Index + len(value.Raw) }

func (f *File) indentAt(offset int) string {
	line := f.Text[strings.LastIndexByte(f.Text[:offset], '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (f *File) splice(from, to int, text string) {
	if strings.Contains(f.Text, "\r\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if f.commented != "" {
		text = f.spliceCommented(from, to, text)
	}
	f.Text = f.Text[:from] + text + f.Text[to:]
}

func encode(value any, prefix, unit string) (string, error) {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(prefix, unit)
	err := encoder.Encode(value)
	return strings.TrimSuffix(b.String(), "\n"), err
}
