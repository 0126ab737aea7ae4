// Package jsonfile reads and edits JSON files that people also edit.
//
// A File is text, not a decoded value. Faults are therefore reported by line
// and column, and an edit is a splice that leaves every other byte as it was.
package jsonfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"regate/internal/limit"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
)

// File is the text of a file that holds valid JSON.
type File struct {
	Path string
	Text string
	// Blank is set if the file held nothing, and Text stands in for that.
	Blank bool
	// commented is Text with its comments, if it had any. In Text they are spaces.
	commented string
}

// Read reads a regular file. Anything else could block or never end.
func Read(path string) (*File, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	return ReadAny(path)
}

// ReadAny reads a file that the user has named, which may be a pipe.
func ReadAny(path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(io.LimitReader(file, limit.SettingsFile+1))
	if err != nil {
		return nil, err
	}
	if len(content) > limit.SettingsFile {
		return nil, fmt.Errorf("%s passes the limit of %d MB", path, limit.SettingsFile>>20)
	}
	return Parse(path, content)
}

// ReadObject reads a file that must hold an object. One that does not exist reads as empty.
func ReadObject(path string) (*File, error) {
	f, err := Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Parse(path, nil)
	}
	if err == nil && !f.Get().IsObject() {
		return nil, fmt.Errorf("%s: it must hold a JSON object, in { }", f.Place(f.Get().Index))
	}
	return f, err
}

// Parse checks a file's content. A blank file reads as an empty object.
func Parse(path string, content []byte) (*File, error) {
	text, err := fileio.Text(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	f := &File{Path: path, Text: text}
	if strings.TrimSpace(f.Text) == "" {
		f.Text, f.Blank = "{}\n", true
		return f, nil
	}
	if !utf8.ValidString(f.Text) || strings.Contains(f.Text, "\x00") {
		return nil, hint.Wrap(fmt.Errorf("%s is not UTF-8 text", path), "save it as UTF-8")
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); ok {
		at := int(syntax.Offset) - 1
		return nil, hint.Wrap(fmt.Errorf("%s: not valid JSON: %w", f.Place(at), syntax), "%s", f.adviceAt(at))
	}
	return f, nil
}

func (f *File) adviceAt(offset int) string {
	before := strings.TrimSpace(f.Text[:offset])
	r, _ := utf8.DecodeRuneInString(f.Text[offset:])
	switch {
	case strings.HasSuffix(before, `\`):
		return `inside a string, write each backslash as \\`
	case r == '/' || r == '#':
		return "remove the comment, since JSON has none"
	case (r == '}' || r == ']') && strings.HasSuffix(before, ","):
		return "remove the comma after the last item"
	case strings.ContainsRune("'‘’“”„", r):
		return `use plain double quotes (")`
	case r == '\u00a0':
		return "replace the no-break space with a plain one"
	}
	return "look for a missing comma, quote or bracket there"
}

// Place returns path:line:column for an offset in the text.
func (f *File) Place(offset int) string {
	before := f.Text[:offset]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	return fmt.Sprintf("%s:%d:%d", f.Path, strings.Count(before, "\n")+1, column)
}

// Get returns the value at a path of keys (string) and indexes (int).
// Of a repeated key it takes the last, as JavaScript does.
func (f *File) Get(path ...any) gjson.Result {
	value := gjson.Parse(f.Text)
	value.Raw = strings.TrimSpace(value.Raw)
	for _, step := range path {
		items := Items(value)
		i := find(items, step)
		if i < 0 {
			return gjson.Result{}
		}
		value = items[i].Value
	}
	return value
}

// Item is a member of an object, or an element of an array with its index as Key.
type Item struct{ Key, Value gjson.Result }

// Items lists what an object or array holds, with offsets into the file's text.
func Items(container gjson.Result) []Item {
	var items []Item
	if container.Type == gjson.JSON {
		container.ForEach(func(key, value gjson.Result) bool {
			items = append(items, Item{key, value})
			return true
		})
	}
	return items
}

// Kind names the type of a value for a message.
func Kind(value gjson.Result) string {
	switch {
	case value.IsObject():
		return "an object"
	case value.IsArray():
		return "a list"
	case value.IsBool():
		return "true or false"
	case value.Type == gjson.String:
		return "a string"
	case value.Type == gjson.Number:
		return "a number"
	}
	return "null"
}

func find(items []Item, step any) int {
	for i := len(items) - 1; i >= 0; i-- {
		if key := items[i].Key; key.Type == gjson.String && step == key.Str || key.Type == gjson.Number && step == i {
			return i
		}
	}
	return -1
}

// Write replaces the file atomically, in UTF-8. It keeps the file's mode and owner,
// gives a new one perm, and writes through a symbolic link.
func (f *File) Write(perm fs.FileMode) error {
	target, err := prepare(f.Path, perm)
	if err != nil {
		return err
	}
	if info, err := os.Stat(target); err == nil {
		perm = info.Mode().Perm()
	}
	if perm&0o222 == 0 {
		return hint.Wrap(fmt.Errorf("%s is read-only", target), "make it writable, or edit it where it is generated")
	}
	return fileio.Replace(target, []byte(f.Text), perm)
}

// Lock keeps other processes from changing a file between reading and writing it.
func Lock(path string, perm fs.FileMode) (unlock func(), err error) {
	target, err := prepare(path, perm)
	if err != nil {
		return nil, err
	}
	return fileio.Lock(target)
}

// prepare returns the file that a path leads to, and makes its directory.
func prepare(path string, perm fs.FileMode) (string, error) {
	target, err := followLinks(path)
	if err != nil {
		return "", err
	}
	return target, fileio.MakeDir(filepath.Dir(target), perm|(perm&0o444)>>2)
}

// followLinks is filepath.EvalSymlinks for a file that need not exist yet.
func followLinks(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		link, _ := os.Readlink(path)
		if link == "" {
			return path, nil
		}
		if !filepath.IsAbs(link) {
			directory, _ := filepath.EvalSymlinks(filepath.Dir(path))
			link = filepath.Join(cmp.Or(directory, filepath.Dir(path)), link)
		}
		path = link
	}
	return "", fmt.Errorf("%s: too many links", path)
}
