package config

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
	"regate/internal/plumbing/jsonfile"
)

// Layer is a source of policy.
type Layer string

// The layers.
const (
	Builtin Layer = "built-in"
	Managed Layer = "managed"
	User    Layer = "user"
	Project Layer = "project"
)

// Source is one configuration file as it was read.
type Source struct {
	File
	Path  string
	Layer Layer
	// Problems are the file's faults. A file that has any can only tighten.
	Problems []error
	// Keys are the keys that it sets, less those that Load has dropped.
	Keys []string
	// ObjectsOnly is set when its entries may not approve.
	ObjectsOnly bool

	text string
	// entryKeys are the keys of a project file's entries.
	entryKeys map[string]bool
}

// listFiles are claude-permission-guard's files, with the key that each stands for.
var listFiles = [][2]string{{"safe_patterns.json", "safe_patterns"}, {"deny_patterns.json", "withhold_patterns"}}

// readSource returns nil if there is no such file.
func readSource(path string, layer Layer, options Options) *Source {
	text, err := jsonfile.Read(path)
	if fileio.IsAbsent(err) {
		if err = brokenLink(path); err == nil {
			return nil
		}
	}
	return newSource(path, layer, text, err, options)
}

func readSources(directory string, names []string, layer Layer, options Options) []*Source {
	var sources []*Source
	for _, name := range names {
		if s := readSource(filepath.Join(directory, name), layer, options); s != nil {
			sources = append(sources, s)
		}
	}
	return sources
}

func newSource(path string, layer Layer, text *jsonfile.File, err error, options Options) *Source {
	s := &Source{Path: path, Layer: layer}
	if err == nil && text.Blank && layer == Managed {
		err = fmt.Errorf("%s is empty, as a failed deployment would leave it; write {} if that is meant", path)
	}
	if err != nil {
		s.Problems = []error{err}
		return s
	}
	s.text = text.Text
	root, d := text.Get(), &decoder{file: text, compile: !options.SkipPatterns}
	if i := slices.IndexFunc(listFiles, func(l [2]string) bool { return l[0] == filepath.Base(path) }); i >= 0 {
		s.Keys = []string{listFiles[i][1]}
		if !text.Blank {
			d.decode(root, s.field(s.Keys[0]), s.Keys[0], `format:"regex"`)
		}
		s.Problems = d.problems
		return s
	}
	d.decode(root, reflect.ValueOf(&s.File).Elem(), "", "")
	for _, item := range jsonfile.Items(root) {
		if key := item.Key.Str; s.field(key).IsValid() && item.Value.Type != gjson.Null && !s.Has(key) {
			s.Keys = append(s.Keys, key)
		}
	}
	if layer == Project {
		s.entryKeys = make(map[string]bool, len(s.Commands))
		for _, entry := range s.Commands {
			s.entryKeys[entry.Key()] = true
		}
	}
	if s.Problems = d.problems; s.Version > Version {
		s.Problems = []error{fmt.Errorf("%s has format %d and this regate reads format %d: upgrade regate", path, s.Version, Version)}
	}
	return s
}

// Has reports whether the file sets a key.
func (s *Source) Has(key string) bool { return slices.Contains(s.Keys, key) }

func (f *File) field(key string) reflect.Value {
	for field, value := range reflect.ValueOf(f).Elem().Fields() {
		if keyOf(field) == key {
			return value
		}
	}
	return reflect.Value{}
}

// Value returns what the file gives for a key.
func (f *File) Value(key string) any { return f.field(key).Interface() }

// drop forgets the keys for which unwanted holds, and returns them.
func (s *Source) drop(unwanted func(key string) bool) []string {
	var dropped []string
	s.Keys = slices.DeleteFunc(slices.Clone(s.Keys), func(key string) bool {
		if !unwanted(key) {
			return false
		}
		s.field(key).SetZero()
		dropped = append(dropped, key)
		return true
	})
	return dropped
}

// Loosens reports whether a key of the file could approve more, or object less.
func (s *Source) Loosens(key string) bool {
	switch key {
	case "version", "withhold_patterns", "protected_branches":
		return false
	case "commands":
		return slices.ContainsFunc(s.Commands, Entry.Approves)
	case "outside":
		return s.Outside != "ask"
	case "strict_shell":
		return !s.StrictShell
	}
	return true
}

// resolve makes the file's paths absolute.
func (s *Source) resolve(home string) {
	directory := filepath.Dir(s.Path)
	absolute := func(path string) string {
		if path = ExpandHome(path, home); filepath.IsAbs(path) {
			return filepath.Clean(path)
		}
		return filepath.Join(directory, path)
	}
	s.AllowedDirectories, s.Bundles = slices.Clone(s.AllowedDirectories), slices.Clone(s.Bundles)
	for i, path := range s.AllowedDirectories {
		s.AllowedDirectories[i] = absolute(path)
	}
	for _, path := range []*string{&s.LLM.CAFile, &s.Upload.CAFile, &s.Upload.TokenFile} {
		if *path != "" {
			*path = absolute(*path)
		}
	}
	for i, entry := range s.Bundles {
		entry.Layer = s.Layer
		s.Bundles[i] = entry.Resolve(directory, home)
	}
}

// ExpandHome replaces a leading ~ by the home directory.
func ExpandHome(path, home string) string {
	if path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/") {
		return home + path[1:]
	}
	return path
}

// brokenLink tells a file that has gone missing, with its objections, from one that never was.
// Above the file it looks only at regate's own folder, where a link is as common.
func brokenLink(path string) error {
	places := []string{path}
	if dir := filepath.Dir(path); filepath.Base(dir) == "regate" {
		places = append(places, dir)
	}
	for _, place := range places {
		target, err := os.Readlink(place)
		if err != nil {
			continue
		}
		if _, err := os.Stat(place); err != nil {
			return hint.Wrap(fmt.Errorf("%s is a link to %s, which is gone", place, target), "restore that, or remove the link")
		}
	}
	return nil
}
