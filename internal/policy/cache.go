package policy

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/cespare/xxhash/v2"
)

// Load returns the bundle in a directory or a .rego file. It compiles it only
// if cacheDir lacks a sound copy made from the same content by this build of
// regate. An empty or unwritable cacheDir only costs time.
func Load(path, cacheDir string) (*Bundle, error) {
	source, err := Read(path)
	if err != nil {
		return nil, err
	}
	return source.Load(cacheDir)
}

// Load is like the function Load, for files that are already read.
func (s *Source) Load(cacheDir string) (*Bundle, error) {
	return Cached(cacheDir, s.Path, fmt.Sprintf("%x", s.Digest()), s.Compile)
}

// Cached returns the bundle that compile makes, from the cache if it can. The
// cache keeps one entry for each name; digest identifies the bundle's content.
func Cached(cacheDir, name, digest string, compile func() ([]byte, error)) (*Bundle, error) {
	build, known := thisBuild()
	usable := known && cacheDir != ""
	file := filepath.Join(cacheDir, fmt.Sprintf("%.16x.policy", sha256.Sum256([]byte(name))))
	header := func(compiled string) string {
		return fmt.Sprintf("regate-cache 1 %s %q %x", build, digest, xxhash.Sum64String(compiled))
	}
	if usable {
		content, _ := os.ReadFile(file)
		if first, compiled, _ := strings.Cut(string(content), "\n"); first == header(compiled) {
			return open(compiled)
		}
	}
	compiled, err := compile()
	if err != nil {
		return nil, err
	}
	if usable {
		_ = replaceFile(file, fmt.Appendf(nil, "%s\n%s", header(string(compiled)), compiled))
	}
	return Open(compiled)
}

// thisBuild tells this executable from others, even those of the same version.
func thisBuild() (string, bool) {
	executable, err := os.Executable()
	if err != nil {
		return "", false
	}
	info, err := os.Stat(executable)
	if err != nil {
		return "", false
	}
	return fmt.Sprintf("%x-%x", info.Size(), info.ModTime().UnixNano()), true
}

// replaceFile writes a file so that a concurrent reader sees the old content or the new.
func replaceFile(file string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	temporary, err := os.CreateTemp(filepath.Dir(file), "*.tmp")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temporary.Name()) }()
	_, err = temporary.Write(content)
	// The directory decides who may read: all users need the compiled form of a managed bundle.
	_ = temporary.Chmod(0o644)
	if closeErr := temporary.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return os.Rename(temporary.Name(), file)
}
