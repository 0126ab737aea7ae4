package archive

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	opa "github.com/open-policy-agent/opa/v1/bundle"

	"regate/internal/policy/compile"
	"regate/internal/policy/source"
)

// Local returns the archive at path, or makes one of a directory or a Rego file.
func Local(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case isSource(path, info):
		b, err := ReadSource(path)
		if err != nil {
			return nil, err
		}
		return Write(b)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is neither a file nor a directory", path)
	case info.Size() > MaxSize:
		return nil, ErrTooLarge
	}
	return os.ReadFile(path)
}

// Write returns the archive of a bundle.
func Write(b *opa.Bundle) ([]byte, error) {
	var archive bytes.Buffer
	err := opa.NewWriter(&archive).UseModulePath(true).Write(*b)
	return archive.Bytes(), err
}

func isSource(path string, info fs.FileInfo) bool {
	return info.IsDir() || filepath.Ext(path) == opa.RegoExt
}

// ReadSource reads a directory or a Rego file.
func ReadSource(path string) (*opa.Bundle, error) {
	read, err := source.Read(path)
	if err != nil {
		return nil, err
	}
	return compile.Parse(read)
}

// Download is what a source answered.
type Download struct {
	Content []byte
	// ETag lets the next fetch learn that nothing changed.
	ETag      string
	Unchanged bool
}
