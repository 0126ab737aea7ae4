package fileio

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// IsAbsent reports whether an error says that there is no such file.
func IsAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// Same reports whether two paths lead to one file.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
