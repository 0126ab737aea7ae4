package target

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall"

	"regate/internal/analysis/paths"
	"regate/internal/limit"
	"regate/internal/plumbing/fileio"
)

// countedDisk counts each request in the budget, and makes none once that is spent.
type countedDisk struct {
	paths.FS
	budget *limit.Budget
}

func (d countedDisk) Lstat(name string) (fs.FileInfo, error) {
	if d.budget.Steps(6); d.budget.Spent() {
		return nil, limit.TooMuchWork()
	}
	return d.FS.Lstat(name)
}

func (d countedDisk) ReadDir(name string) ([]fs.DirEntry, error) {
	if d.budget.Spent() {
		return nil, limit.TooMuchWork()
	}
	entries, err := d.FS.ReadDir(name)
	d.budget.Steps(12 + 2*len(entries))
	return entries, err
}

func (d countedDisk) ReadFile(name string) ([]byte, error) {
	data, err := d.FS.ReadFile(name)
	d.budget.Bytes(4 * len(data))
	d.budget.Steps(10)
	return data, err
}

type file struct {
	content value
	// parsed is the content in its format, once someone has asked for it.
	parsed any
}

// locate returns the absolute name of a file that no other step changes.
func (v view) locate(name value) value {
	if name.text == "" {
		return name
	}
	if v.budget.Bytes(1000 + 4*len(name.text)*strings.Count(name.text, "/")); v.budget.Spent() {
		return unknown
	}
	abs := path.Clean(strings.ReplaceAll(name.text, `\`, "/"))
	if !isAbs(abs) {
		if v.Dir == "" {
			return unknown
		}
		abs = path.Join(v.Dir, abs)
	}
	places := []string{abs}
	for dir := path.Dir(abs); dir != path.Dir(dir); dir = path.Dir(dir) {
		places = append(places, dir+"/")
	}
	if v.changed(places...) {
		return unknown
	}
	return known(abs)
}

// read returns a file's content: unset if there is no such file.
func (v view) read(name value) value {
	if name = v.locate(name); name.text == "" {
		return name
	}
	if _, seen := v.files[name.text]; !seen {
		data, err := v.disk.ReadFile(name.text)
		text, _ := fileio.Text(data)
		content := known(text)
		// Tools differ on whether a carriage return alone ends a line.
		if strings.Count(text, "\r") > strings.Count(text, "\r\n") {
			content = unknown
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
			content = unknown
		}
		v.files[name.text] = file{content: content}
	}
	return v.files[name.text].content
}

// decode returns a file in its format, or the zero T if there is no such file.
func decode[T any](v view, name value, unmarshal func([]byte, any) error) (decoded T, ok bool) {
	content := v.read(name)
	if content.text == "" {
		return decoded, !content.unknown
	}
	abs := v.locate(name).text
	if cached, seen := v.files[abs].parsed.(T); seen {
		return cached, true
	}
	if v.budget.Items(2 * len(content.text)); v.budget.Spent() || unmarshal([]byte(content.text), &decoded) != nil {
		v.files[abs] = file{content: unknown}
		return decoded, false
	}
	v.files[abs] = file{content, decoded}
	return decoded, true
}

// mentions reports whether a file, in a format that is not read here, may hold one of the texts.
func (v view) mentions(files []value, texts ...string) bool {
	return slices.ContainsFunc(files, func(name value) bool {
		content := v.read(name)
		v.budget.Bytes(len(content.text) * len(texts))
		return content.unknown || slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(content.text, text) })
	})
}
