package paths

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing/fstest"

	"regate/internal/limit"
	"regate/internal/plumbing/fileio"
)

// FS is the disk, addressed by absolute paths with forward slashes.
type FS interface {
	Lstat(name string) (fs.FileInfo, error)
	ReadLink(name string) (string, error)
	ReadDir(name string) ([]fs.DirEntry, error)
	ReadFile(name string) ([]byte, error)
}

// OS is the machine's own disk.
var OS FS = osDisk{}

type osDisk struct{}

func (osDisk) Lstat(name string) (fs.FileInfo, error) { return os.Lstat(name) }
func (osDisk) ReadLink(name string) (string, error)   { return os.Readlink(name) }

// ReadDir fails on a directory that alone holds more entries than a call may list, without reading them all.
func (osDisk) ReadDir(name string) ([]fs.DirEntry, error) {
	// With the slash, opening a pipe fails instead of waiting for a writer.
	dir, err := os.Open(strings.TrimSuffix(name, "/") + "/")
	if err != nil {
		return nil, err
	}
	defer func() { _ = dir.Close() }()
	entries, err := dir.ReadDir(limit.DirectoryEntries + 1)
	if len(entries) > limit.DirectoryEntries {
		return entries, fmt.Errorf("%s holds more than %d entries", name, limit.DirectoryEntries)
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return entries, err
}

func (osDisk) ReadFile(name string) ([]byte, error) {
	return fileio.ReadSmall(name, limit.ToolFileBytes)
}

// Memory returns a made-up disk. A name ending in "/" is a directory, and content "-> target" makes a link.
func Memory(files map[string]string) FS {
	disk := fstest.MapFS{}
	for name, content := range files {
		file := &fstest.MapFile{Data: []byte(content)}
		if target, ok := strings.CutPrefix(content, "-> "); ok {
			file.Data, file.Mode = []byte(target), fs.ModeSymlink
		} else if strings.HasSuffix(name, "/") {
			file.Mode = fs.ModeDir
		}
		disk[unrooted(name)] = file
	}
	return memoryDisk{disk}
}

type memoryDisk struct{ files fstest.MapFS }

func unrooted(name string) string {
	if name = strings.Trim(name, "/"); name == "" {
		return "."
	}
	return name
}

func (m memoryDisk) Lstat(name string) (fs.FileInfo, error) { return m.files.Lstat(unrooted(name)) }
func (m memoryDisk) ReadLink(name string) (string, error)   { return m.files.ReadLink(unrooted(name)) }
func (m memoryDisk) ReadFile(name string) ([]byte, error)   { return m.files.ReadFile(unrooted(name)) }
func (m memoryDisk) ReadDir(name string) ([]fs.DirEntry, error) {
	return m.files.ReadDir(unrooted(name))
}
