// Package audit keeps the decision log and the debug log.
//
// Each is a file of JSON lines to which many hooks append at once. A line is
// one write to a file opened for appending, so lines never mix and no hook waits
// for another. Only rotation takes a lock, and a hook that finds it held moves on.
package audit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"regate/internal/config"
	"regate/internal/plumbing/fileio"

	"github.com/gofrs/flock"
)

// Log is a rotated file of JSON lines.
type Log struct {
	Path    string
	options config.Log
}

// Decisions returns the decision log in regate's state directory.
func Decisions(stateDir string, options config.Log) Log {
	return Log{filepath.Join(stateDir, "decisions.jsonl"), options}
}

// Debug returns the log that `hook --debug` writes.
func Debug(stateDir string) Log {
	return Log{filepath.Join(stateDir, "debug.jsonl"), config.Log{Keep: 1}}
}

// IsDebug reports whether a file is named like the debug log, rotated or not.
func IsDebug(path string) bool {
	name := filepath.Base(path)
	_, err := time.Parse("debug"+rotatedLayout, name)
	return name == "debug.jsonl" || err == nil
}

func (l Log) append(value any) error {
	if !l.options.On() {
		return nil
	}
	line := bytes.NewBufferString("\n")
	encoder := json.NewEncoder(line)
	encoder.SetEscapeHTML(false) // so that grep finds && and >
	if err := encoder.Encode(value); err != nil {
		return err
	}
	file, err := l.openForAppend()
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil && runtime.GOOS != "windows" && info.Mode().IsRegular() && info.Mode().Perm() != 0o600 {
		err = file.Chmod(0o600)
	}
	if err == nil {
		if !endsTorn(file, info.Size()) {
			line.Next(1)
		}
		_, err = file.Write(line.Bytes())
	}
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if l.full(info.Size() + int64(line.Len())) {
		return l.rotate()
	}
	return nil
}

// endsTorn reports whether the last line has no end, as after a full disk. The next one must not join it.
func endsTorn(file *os.File, size int64) bool {
	var last [1]byte
	n, _ := file.ReadAt(last[:], size-1)
	return n == 1 && last[0] != '\n'
}

func (l Log) openForAppend() (*os.File, error) {
	// O_NONBLOCK: a named pipe in the log's place must not hold up the hook.
	const flags = os.O_RDWR | os.O_APPEND | os.O_CREATE | syscall.O_NONBLOCK
	file, err := os.OpenFile(l.Path, flags, 0o600)
	if !errors.Is(err, os.ErrNotExist) {
		return file, err
	}
	if err := fileio.MakeDir(filepath.Dir(l.Path), 0o700); err != nil {
		return nil, err
	}
	return os.OpenFile(l.Path, flags, 0o600)
}

func (l Log) full(size int64) bool { return size > cmp.Or(l.options.MaxSize, config.DefaultLogSize) }

const rotatedLayout = "-20060102T150405.000000000Z.jsonl"

// rotate renames the file. A hook that already has it open writes to it under
// its new name, so nothing is lost.
func (l Log) rotate() error {
	lock := flock.New(l.stem() + ".lock")
	if locked, err := lock.TryLock(); !locked {
		return err
	}
	defer func() { _ = lock.Unlock() }()
	if info, err := os.Stat(l.Path); err != nil || !l.full(info.Size()) {
		return nil // another hook got here first
	}
	old, err := l.rotated()
	if err != nil {
		return err
	}
	old = append(old, l.nameAfter(old))
	if err := os.Rename(l.Path, old[len(old)-1]); err != nil {
		return err
	}
	for _, path := range old[:max(len(old)-max(cmp.Or(l.options.Keep, config.DefaultLogsKept), 1), 0)] {
		err = errors.Join(err, l.noteDeletion(path), os.Remove(path))
	}
	return err
}

// nameAfter returns a name that sorts after those of the rotated files, even if the clock was set back.
func (l Log) nameAfter(rotated []string) string {
	stamp := time.Now().UTC()
	if len(rotated) > 0 {
		newest, _ := time.Parse(rotatedLayout, strings.TrimPrefix(rotated[len(rotated)-1], l.stem()))
		if !stamp.After(newest) {
			stamp = newest.Add(time.Nanosecond)
		}
	}
	return l.stem() + stamp.Format(rotatedLayout)
}

func (l Log) stem() string { return strings.TrimSuffix(l.Path, ".jsonl") }

// rotated lists the rotated files, oldest first.
func (l Log) rotated() ([]string, error) {
	dir := filepath.Dir(l.Path)
	entries, err := os.ReadDir(dir)
	if errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	var paths []string
	for _, entry := range entries {
		stamp, ours := strings.CutPrefix(entry.Name(), filepath.Base(l.stem()))
		if _, err := time.Parse(rotatedLayout, stamp); ours && err == nil {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	slices.Sort(paths)
	return paths, err
}
