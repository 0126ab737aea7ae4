package agent

import (
	"encoding/json"
	"errors"
	"io/fs"
	"reflect"
	"slices"

	"github.com/tidwall/gjson"

	"regate/internal/limit"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/jsonfile"
)

// Entry is one of regate's hooks in a JSON file.
type Entry struct {
	// At is its path in the file.
	At    []any
	Argv  []string
	Value gjson.Result
}

// Entries lists regate's hooks for an event. They stand in a list at hooks.EVENT, or in the lists of the groups there.
func Entries(f *jsonfile.File, event, executable string) (entries []Entry) {
	var visit func(at ...any)
	visit = func(at ...any) {
		for i, item := range jsonfile.Items(f.Get(at...)) {
			hook, here := item.Value, append(slices.Clip(at), i)
			argv := Unquote(hook.Get("command").Str + hook.Get("bash").Str)
			if program := hook.Get("exec").Str; program != "" {
				argv = []string{program}
				for _, arg := range hook.Get("args").Array() {
					argv = append(argv, arg.Str)
				}
			}
			if IsHook(argv, executable) {
				entries = append(entries, Entry{here, argv, hook})
			} else if hook.Get("hooks").IsArray() {
				visit(append(here, "hooks")...)
			}
		}
	}
	if f.Get("hooks", event).IsArray() {
		visit("hooks", event)
	}
	return entries
}

// SetHook makes the item that wanted returns the only one with a hook of regate's for an event. wanted is given the earlier command line.
func SetHook(f *jsonfile.File, event, executable string, wanted func(earlier []string) any) error {
	present := Entries(f, event, executable)
	if len(present) == 0 {
		return f.Set(wanted(nil), "hooks", event, jsonfile.End)
	}
	item, at := wanted(present[0].Argv), present[0].At[:3]
	// Codex files the user's trust under a hook's position, so the item stays where it is unless it shares a group.
	if len(jsonfile.Items(f.Get(append(slices.Clip(at), "hooks")...))) > 1 {
		at = []any{"hooks", event, jsonfile.End}
	} else {
		present = present[1:]
	}
	var decoded any
	if _ = json.Unmarshal(Line(item), &decoded); !reflect.DeepEqual(decoded, f.Get(at...).Value()) {
		if err := f.Set(item, at...); err != nil {
			return err
		}
	}
	Remove(f, present)
	return nil
}

// Remove removes hooks, and the groups and keys that this leaves empty.
func Remove(f *jsonfile.File, entries []Entry) {
	for _, entry := range slices.Backward(entries) {
		at := entry.At
		for f.Delete(at...); len(at) > 1 && len(jsonfile.Items(f.Get(at[:len(at)-1]...))) == 0; f.Delete(at...) {
			// A group is nothing without its hooks.
			if at = at[:len(at)-1]; len(at) == 4 {
				at = at[:3]
			}
		}
	}
}

// JSON returns the edit with a change to a JSON object, which may have comments if commented is set.
// If the change leaves nothing but the spare keys, the file is removed.
func (e Edit) JSON(commented bool, change func(*jsonfile.File) error, spare ...string) Edit {
	e.Rewrite = func(text string) (string, error) {
		f, err := parseObject(e.Path, text, commented)
		if err != nil {
			return "", err
		}
		before := f.Text
		if err := change(f); err != nil || f.Text == before {
			return text, err
		}
		needed := func(item jsonfile.Item) bool { return !slices.Contains(spare, item.Key.Str) }
		if f.Content() == f.Text && !slices.ContainsFunc(jsonfile.Items(f.Get()), needed) {
			return "", nil
		}
		return f.Content(), nil
	}
	return e
}

// ReadJSON reads one of an agent's files. One that is absent, or comes with an error, reads as empty.
func ReadJSON(path string, commented bool) (*jsonfile.File, error) {
	text, err := ReadText(path)
	if err != nil {
		return &jsonfile.File{Path: path, Text: "{}"}, err
	}
	f, err := parseObject(path, text, commented)
	if err != nil {
		return &jsonfile.File{Path: path, Text: "{}"}, err
	}
	return f, nil
}

// ReadText reads a settings file. One that is absent reads as empty.
func ReadText(path string) (string, error) {
	content, err := fileio.ReadSmall(path, limit.SettingsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return fileio.Text(content)
}

func parseObject(path, text string, commented bool) (f *jsonfile.File, err error) {
	if commented {
		f, err = jsonfile.ParseCommented(path, text)
	} else {
		f, err = jsonfile.Parse(path, []byte(text))
	}
	if err == nil && !f.Get().IsObject() {
		err = errors.New(f.Place(f.Get().Index) + ": it must hold a JSON object, in { }")
	}
	return f, err
}
