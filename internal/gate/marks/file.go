package marks

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"regate/internal/limit"
	"regate/internal/plumbing/fileio"
	"regate/internal/plumbing/hint"
)

const formatVersion = 1

type stored struct {
	Version int   `json:"version"`
	Marks   Table `json:"marks"`
}

// File is the memory of a session on disk, in regate's state directory, which an agent cannot change unasked.
type File struct {
	State, Agent, Session string
	Now                   time.Time
}

// path is a digest, because the agent chooses the session's name.
func (f File) path() string {
	return filepath.Join(f.State, "marks", fmt.Sprintf("%.16x.json", sha256.Sum256([]byte(f.Agent+"\x00"+f.Session))))
}

func (f File) read() (Table, error) {
	content, err := fileio.ReadSmall(f.path(), limit.MarksFile)
	if fileio.IsAbsent(err) {
		return nil, nil
	}
	var s stored
	if err == nil {
		err = json.Unmarshal(content, &s)
	}
	switch {
	case s.Version > formatVersion:
		return nil, hint.Wrap(fmt.Errorf("%s has format %d, and this regate reads format %d", f.path(), s.Version, formatVersion), "upgrade regate")
	case err == nil && s.Version < 1:
		err = errors.New("it has no version")
		fallthrough
	case err != nil:
		return nil, hint.Wrap(fmt.Errorf("cannot read the session's marks in %s: %w", f.path(), err), "start a new session")
	}
	return s.Marks, nil
}

// Recall needs no lock, since the file is replaced whole.
func (f File) Recall() (Given, error) {
	table, err := f.read()
	return table.Live(f.Now), err
}

// Remember adds marks to those that parallel calls have left.
func (f File) Remember(given Given) error {
	table, err := f.read()
	if err != nil {
		return err
	}
	if next, err := table.With(given, f.Now); next == nil {
		return err
	}
	if err := fileio.MakeDir(filepath.Dir(f.path()), 0o700); err != nil {
		return cannotKeep(err)
	}
	unlock, err := fileio.Lock(f.path())
	if err != nil {
		return cannotKeep(err)
	}
	defer unlock()
	if table, err = f.read(); err != nil {
		return err
	}
	if table == nil {
		f.sweep()
	}
	next, full := table.With(given, f.Now)
	if next == nil {
		return full
	}
	content, _ := json.Marshal(stored{formatVersion, next})
	if err := fileio.Replace(f.path(), content, 0o600); err != nil {
		return cannotKeep(err)
	}
	return full
}

func cannotKeep(err error) error { return fmt.Errorf("cannot keep the session's marks: %w", err) }

// sweep removes the files of sessions whose marks have all expired.
func (f File) sweep() {
	dir := filepath.Dir(f.path())
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && f.Now.Sub(info.ModTime()) > limit.MarkLife {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
