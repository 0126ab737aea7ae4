package compile

import (
	"bytes"
	"fmt"
	"io"

	"github.com/open-policy-agent/opa/v1/bundle"
	"github.com/open-policy-agent/opa/v1/loader/filter"

	"regate/internal/plumbing/fileio"
	"regate/internal/policy/source"
)

// Parse returns the files as a bundle of OPA's.
func Parse(s *source.Source) (*bundle.Bundle, error) {
	// OPA matches file_rego_versions against names with a leading slash. The base directory takes it off again for messages.
	b, err := bundle.NewCustomReader(&sourceLoader{s.Files}).WithBaseDir(".").WithProcessAnnotations(true).Read()
	if err != nil {
		return nil, fmt.Errorf("policy %s: %w", s.Path, err)
	}
	return &b, nil
}

// sourceLoader hands files that are already read and chosen to OPA's reader.
type sourceLoader struct{ rest []source.File }

func (l *sourceLoader) NextFile() (*bundle.Descriptor, error) {
	if len(l.rest) == 0 {
		return nil, io.EOF
	}
	file := l.rest[0]
	l.rest = l.rest[1:]
	text := fileio.TextReader(bytes.NewReader(file.Content))
	return bundle.NewDescriptor(file.Name, "/"+file.Name, text), nil
}

func (l *sourceLoader) WithFilter(filter.LoaderFilter) bundle.DirectoryLoader   { return l }
func (l *sourceLoader) WithPathFormat(bundle.PathFormat) bundle.DirectoryLoader { return l }
func (l *sourceLoader) WithSizeLimitBytes(int64) bundle.DirectoryLoader         { return l }
func (l *sourceLoader) WithFollowSymlinks(bool) bundle.DirectoryLoader          { return l }
