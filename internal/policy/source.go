package policy

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"regate/internal/plumbing/fileio"

	"github.com/open-policy-agent/opa/v1/bundle"
	"github.com/open-policy-agent/opa/v1/loader/filter"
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
func Read(root string) (*Source, error) { return read(root, func(string) {}) }

// read calls touch with each file and folder that the result depends on, before reading it.
func read(root string, touch func(location string)) (*Source, error) {
	r := reader{touch: touch}
	info, err := os.Stat(root)
	switch {
	case err != nil:
	case info.IsDir():
		err = r.directory("", root)
	case info.Mode().IsRegular() && filepath.Ext(root) == bundle.RegoExt:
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
		if name == fixturesName || entry.Name() == ".git" || isEditorLock(entry.Name()) {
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
	return path.Ext(name) == bundle.RegoExt && !isTest(name) ||
		path.Base(name) == "data.json" || bundle.IsYAMLDataFile(name) || name == bundle.ManifestExt
}

// Digest identifies the names and contents of the files.
func (s *Source) Digest() [sha256.Size]byte {
	hash := sha256.New()
	for _, file := range s.Files {
		hash.Write(fmt.Appendf(nil, "%s\x00%d\x00", file.Name, len(file.Content)))
		hash.Write(file.Content)
	}
	return [sha256.Size]byte(hash.Sum(nil))
}

// Parse returns the files as a bundle of OPA's.
func (s *Source) Parse() (*bundle.Bundle, error) {
	b, err := bundle.NewCustomReader(&sourceLoader{s.Files}).WithProcessAnnotations(true).Read()
	if err != nil {
		return nil, fmt.Errorf("policy %s: %w", s.Path, err)
	}
	return &b, nil
}

// Compile returns the compiled form of the files.
func (s *Source) Compile() ([]byte, error) {
	b, err := s.Parse()
	if err != nil {
		return nil, err
	}
	compiled, err := Compile(b)
	if err != nil {
		return nil, fmt.Errorf("policy %s: %w", s.Path, err)
	}
	return compiled, nil
}

// sourceLoader hands files that are already read and chosen to OPA's reader.
type sourceLoader struct{ rest []File }

func (l *sourceLoader) NextFile() (*bundle.Descriptor, error) {
	if len(l.rest) == 0 {
		return nil, io.EOF
	}
	file := l.rest[0]
	l.rest = l.rest[1:]
	text := fileio.TextReader(bytes.NewReader(file.Content))
	return bundle.NewDescriptor(file.Name, file.Name, text), nil
}

func (l *sourceLoader) WithFilter(filter.LoaderFilter) bundle.DirectoryLoader   { return l }
func (l *sourceLoader) WithPathFormat(bundle.PathFormat) bundle.DirectoryLoader { return l }
func (l *sourceLoader) WithSizeLimitBytes(int64) bundle.DirectoryLoader         { return l }
func (l *sourceLoader) WithFollowSymlinks(bool) bundle.DirectoryLoader          { return l }
