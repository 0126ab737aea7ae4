package gitfiles

import (
	"io/fs"
	"os"
	"path/filepath"

	"regate/internal/limit"
	"regate/internal/plumbing/fileio"
)

// OS is the machine's own disk.
type OS struct{}

// Type returns a file's type, without following a final link.
func (OS) Type(abs string) (fs.FileMode, bool) {
	info, err := os.Lstat(abs)
	if err != nil {
		return 0, false
	}
	return info.Mode().Type(), true
}

// ReadFile returns the content of a small file.
func (OS) ReadFile(abs string) ([]byte, error) { return fileio.ReadSmall(abs, limit.ToolFileBytes) }

// Resolve returns a path with its links resolved, or "".
func (OS) Resolve(abs string) string {
	resolved, _ := filepath.EvalSymlinks(abs)
	return filepath.ToSlash(resolved)
}
