package policy

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"regate/internal/plumbing/fileio"
	"regate/internal/policy/compile"
	"regate/internal/policy/source"

	"github.com/cespare/xxhash/v2"
)

const (
	cacheFormat = "regate-cache 1"
	// largeEntry is the size above which reading a whole entry would show in a call's time.
	largeEntry = 512 << 10
)

// Load returns the bundle in a directory or a .rego file. It compiles it only
// if cacheDir lacks a sound copy made from the same content by this build of
// regate. An empty or unwritable cacheDir only costs time.
func Load(path, cacheDir string) (*Bundle, error) {
	index := cacheEntry(cacheDir, path, ".files")
	if digest, ok := unchangedDigest(index); ok {
		if compiled, ok := cacheEntry(cacheDir, path, ".policy").read(digest); ok {
			return open(compiled)
		}
	}
	files := newStamps()
	read, err := source.ReadNoting(path, files.add)
	if err != nil {
		return nil, err
	}
	files.save(index, read.Digest())
	return LoadSource(read, cacheDir)
}

// LoadSource is Load for files that are already read.
func LoadSource(s *source.Source, cacheDir string) (*Bundle, error) {
	return Cached(cacheDir, s.Path, s.Digest(), func() (compile.Parts, error) { return compile.Source(s) })
}

// Cached returns the bundle that build makes, from the cache if it can. The
// cache keeps one entry for each name; digest identifies the bundle's content.
func Cached(cacheDir, name, digest string, build func() (compile.Parts, error)) (*Bundle, error) {
	e := cacheEntry(cacheDir, name, ".policy")
	if compiled, ok := e.read(digest); ok {
		return open(compiled)
	}
	parts, err := build()
	if err != nil {
		return nil, err
	}
	e.write(digest, pack(parts))
	return &Bundle{parts}, nil
}

// entry is the path of a file in the cache, or empty if there is no cache. The
// file has a line that says what it was made from, a checksum line, and the content.
type entry string

func cacheEntry(cacheDir, name, extension string) entry {
	if cacheDir == "" || thisBuild() == "" {
		return ""
	}
	return entry(filepath.Join(cacheDir, fmt.Sprintf("%.16x%s", sha256.Sum256([]byte(name)), extension)))
}

// thisBuild tells this executable from others, even those of the same version.
var thisBuild = sync.OnceValue(func() string {
	executable, err := os.Executable()
	if err != nil {
		return ""
	}
	info, err := os.Stat(executable)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%x-%x", info.Size(), info.ModTime().UnixNano())
})

func origin(digest string) string { return fmt.Sprintf("%s %s %q\n", cacheFormat, thisBuild(), digest) }

// seal describes content as it was written. Any later write changes the file's time.
func seal(content string, modified time.Time) string {
	return fmt.Sprintf("%d %d ", len(content), modified.Unix())
}

func checksum(content string) string { return fmt.Sprintf("%016x", xxhash.Sum64String(content)) }

// read returns the entry's content if it is sound and was made from digest. A
// large entry that is still sealed is not checked, so only the parts in use are read.
func (e entry) read(digest string) (string, bool) {
	file, err := os.Open(string(e))
	if err != nil {
		return "", false
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return "", false
	}
	load, large := readAll, info.Size() > largeEntry
	if large {
		load = mapFile
	}
	text, err := load(file, int(info.Size()))
	text, current := strings.CutPrefix(text, origin(digest))
	if err != nil || !current {
		return "", false
	}
	line, content, _ := strings.Cut(text, "\n")
	sealed := large && strings.HasPrefix(line, seal(content, info.ModTime()))
	return content, sealed || strings.HasSuffix(line, checksum(content))
}

func readAll(file *os.File, size int) (string, error) {
	var text strings.Builder
	text.Grow(size)
	_, err := io.CopyBuffer(&text, io.LimitReader(file, int64(size)), make([]byte, min(size+1, 16<<10)))
	return text.String(), err
}

// write replaces the entry. A failure costs only time, so it is not reported.
func (e entry) write(digest, content string) {
	if e == "" || fileio.MakeDir(filepath.Dir(string(e)), 0o700) != nil {
		return
	}
	// The file's time is set back, so that any later write gives it another and breaks the seal.
	modified := time.Now().Add(-time.Minute)
	text := origin(digest) + seal(content, modified) + checksum(content) + "\n" + content
	// The directory decides who may read: all users need the compiled form of a managed bundle.
	if fileio.Replace(string(e), []byte(text), 0o644) == nil {
		_ = os.Chtimes(string(e), modified, modified)
	}
}
