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

	"github.com/open-policy-agent/opa/v1/bundle"
	"github.com/open-policy-agent/opa/v1/loader/filter"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
func Read(root string) (*Source, error) {
	source := &Source{Path: root}
	err := walk(root, func(name, location string) error {
		content, err := os.ReadFile(location)
		source.Files = append(source.Files, File{name, content})
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("cannot read the policy: %w", err)
	}
	return source, nil
}

// walk visits the files of a bundle in a fixed order.
func walk(root string, visit func(name, location string) error) error {
	info, err := os.Stat(root)
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return walkDirectory("", root, visit)
	case info.Mode().IsRegular() && filepath.Ext(root) == bundle.RegoExt:
		return visit(filepath.Base(root), root)
	}
	return fmt.Errorf("%s is neither a directory nor a .rego file", root)
}

func walkDirectory(prefix, directory string, visit func(name, location string) error) error {
	entries, err := os.ReadDir(directory)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		name, location, kind := prefix+entry.Name(), filepath.Join(directory, entry.Name()), entry.Type()
		if kind&fs.ModeSymlink != 0 {
			info, err := os.Stat(location)
			if err == nil {
				kind = info.Mode().Type()
			} else if belongs(name) || !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		}
		switch {
		case name == fixturesName || entry.Name() == ".git":
		case kind.IsDir():
			err = walkDirectory(name+"/", location, visit)
		case !belongs(name):
		case kind.IsRegular():
			err = visit(name, location)
		default:
			err = fmt.Errorf("%s is not a regular file", location)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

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
	text := transform.NewReader(bytes.NewReader(file.Content), unicode.BOMOverride(transform.Nop))
	return bundle.NewDescriptor(file.Name, file.Name, text), nil
}

func (l *sourceLoader) WithFilter(filter.LoaderFilter) bundle.DirectoryLoader   { return l }
func (l *sourceLoader) WithPathFormat(bundle.PathFormat) bundle.DirectoryLoader { return l }
func (l *sourceLoader) WithSizeLimitBytes(int64) bundle.DirectoryLoader         { return l }
func (l *sourceLoader) WithFollowSymlinks(bool) bundle.DirectoryLoader          { return l }
