package fileio

import (
	"errors"
	"fmt"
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

// ReadSmall refuses pipes, devices and files of more than most bytes, any of which could stall the hook.
func ReadSmall(name string, most int64) ([]byte, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > most {
		return nil, fmt.Errorf("%s is not a regular file of at most %d bytes", name, most)
	}
	return os.ReadFile(name)
}
