package fileio

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/rogpeppe/go-internal/robustio"
)

// Replace writes a file with exactly this mode. A reader sees the old content or the new, even after a crash.
func Replace(path string, data []byte, mode fs.FileMode) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".part-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	_, err = file.Write(data)
	err = errors.Join(err, inheritOwner(file.Name(), path))
	if err := errors.Join(err, file.Chmod(mode), file.Sync(), file.Close()); err != nil {
		return err
	}
	return robustio.Rename(file.Name(), path)
}

// MakeDir creates a directory and its parents with exactly this mode, whatever the umask.
func MakeDir(dir string, mode fs.FileMode) error {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || dir == filepath.Dir(dir) {
		return err
	}
	if err := MakeDir(filepath.Dir(dir), mode); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, mode); err != nil {
		return err
	}
	return errors.Join(os.Chmod(dir, mode), inheritOwner(dir, filepath.Dir(dir)))
}

// Lock waits until no other process is changing a file, whose directory must exist.
func Lock(path string) (unlock func(), err error) {
	place, flag := lockPlace(path)
	lock := flock.New(place, flock.SetFlag(flag))
	return func() { _ = lock.Unlock() }, lock.Lock()
}
