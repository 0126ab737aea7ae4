// Package source reads the files of a policy and tells their digest. It compiles nothing.
package source

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Source is the files of a bundle, as they were when read.
type Source struct {
	Path  string
	Files []File
}

// File is one file of a bundle.
type File struct {
	// Name is relative to the bundle's root, with forward slashes.
	Name    string
	Content []byte
}

// Read reads a single .rego file, or from a directory what `opa build -b` would:
// Rego, data files and the manifest. It leaves out tests and the fixtures
// folder, and follows links, so that no rule is dropped unnoticed.
func Read(root string) (*Source, error) { return ReadNoting(root, func(string) {}) }

// ReadNoting is Read, and calls touch with each file and folder that the result depends on, before reading it.
func ReadNoting(root string, touch func(location string)) (*Source, error) {
	r := reader{touch: touch}
	info, err := os.Stat(root)
	switch {
	case err != nil:
	case info.IsDir():
		err = r.directory("", root)
	case info.Mode().IsRegular() && filepath.Ext(root) == ".rego":
		err = r.file(filepath.Base(root), root)
	default:
		err = fmt.Errorf("%s is neither a directory nor a .rego file", root)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the policy: %w", err)
	}
	return &Source{root, r.files}, nil
}

type reader struct {
	touch func(location string)
	files []File
}

func (r *reader) file(name, location string) error {
	r.touch(location)
	content, err := os.ReadFile(location)
	r.files = append(r.files, File{name, content})
	return err
}

func (r *reader) directory(prefix, directory string) error {
	r.touch(directory)
	entries, err := os.ReadDir(directory)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name, location, kind := prefix+entry.Name(), filepath.Join(directory, entry.Name()), entry.Type()
		if name == Fixtures || entry.Name() == ".git" || isEditorLock(entry.Name()) {
			continue
		}
		if kind&fs.ModeSymlink != 0 {
			r.touch(location)
			info, err := os.Stat(location)
			if err == nil {
				kind = info.Mode().Type()
			} else if !errors.Is(err, fs.ErrNotExist) || belongs(name) {
				return err
			}
		}
		switch {
		case kind.IsDir():
			err = r.directory(name+"/", location)
		case !belongs(name):
		case kind.IsRegular():
			err = r.file(name, location)
		default:
			err = fmt.Errorf("%s is not a regular file", location)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// isEditorLock recognizes the dangling link that Emacs keeps beside a file being edited.
func isEditorLock(name string) bool { return strings.HasPrefix(name, ".#") }

func belongs(name string) bool {
	return path.Ext(name) == ".rego" && !IsTest(name) || name == ".manifest" ||
		slices.Contains([]string{"data.json", "data.yaml", "data.yml"}, path.Base(name))
}

// Fixtures is the folder, and so the key in the data, that only a bundle's tests read.
const Fixtures = "fixtures"

// IsTest reports whether a file holds Rego tests.
func IsTest(name string) bool { return strings.HasSuffix(name, "_test.rego") }

// Digest identifies the names and contents of the files.
func (s *Source) Digest() string {
	hash := sha256.New()
	for _, file := range s.Files {
		hash.Write(fmt.Appendf(nil, "%s\x00%d\x00", file.Name, len(file.Content)))
		hash.Write(file.Content)
	}
	return hex.EncodeToString(hash.Sum(nil))
}
