package audit

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"

	"regate/internal/plumbing/jsonl"
)

// Cursor is how far each file of a log has been sent. It can be stored: a file is known by its first
// bytes, which hold a decision's random id and stay the same when it is renamed.
type Cursor map[string]Position

// Position is a place between two lines of a file.
type Position struct {
	Offset int64 `json:"offset"`
	Lines  int   `json:"lines"`
}

// Unsent is a line that a cursor has not passed. Text is empty for one that is too long to read.
type Unsent struct {
	Text  []byte
	file  string
	after Position
}

// Pass moves the cursor past a line.
func (c Cursor) Pass(line Unsent) { c[line.file] = line.after }

// UploadDir is where an upload keeps its state. While it exists, rotation notes there what it deletes.
func (l Log) UploadDir() string { return l.stem() + ".upload" }

// Backlog returns the oldest lines that the cursor has not passed, until they add up to size bytes. It reports whether it stopped there.
func (l Log) Backlog(cursor Cursor, size int) (lines []Unsent, full bool, err error) {
	errFull, room := errors.New("full"), 0
	err = l.eachFile(func() { lines, room = nil, size }, func(key string, file *io.SectionReader) error {
		at := cursor[key]
		if at.Offset > file.Size() {
			at = Position{}
		}
		if at.Offset == file.Size() {
			return nil
		}
		return jsonl.Each(io.NewSectionReader(file, at.Offset, file.Size()-at.Offset), func(line jsonl.Line) error {
			if line.Unfinished {
				return nil
			}
			at = Position{at.Offset + line.Size, at.Lines + 1}
			lines = append(lines, Unsent{bytes.Clone(line.Text), key, at})
			if room -= int(line.Size); room <= 0 {
				return errFull
			}
			return nil
		})
	})
	if errors.Is(err, errFull) {
		return lines, true, nil
	}
	return lines, false, err
}

// eachFile visits the files in order. After a rotation in between it starts again, for a file may have been missed.
func (l Log) eachFile(start func(), visit func(key string, file *io.SectionReader) error) error {
	for range 100 {
		before, err := l.rotated()
		if err != nil {
			return err
		}
		start()
		for _, path := range append(slices.Clip(before), l.Path) {
			if err = withFile(path, visit); err != nil {
				break
			}
		}
		if after, _ := l.rotated(); slices.Equal(before, after) {
			return err
		}
	}
	return errors.New("the log is rotated faster than it can be read")
}

// withFile passes over a file that is gone, or too short to hold a decision yet.
func withFile(path string, visit func(key string, file *io.SectionReader) error) error {
	var start [128]byte
	info, err := os.Stat(path)
	if errors.Is(err, os.ErrNotExist) || err == nil && (!info.Mode().IsRegular() || info.Size() < int64(len(start))) {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if info, err = file.Stat(); err != nil {
		return err
	}
	if _, err := file.ReadAt(start[:], 0); err != nil {
		return err
	}
	return visit(fmt.Sprintf("%016x", xxhash.Sum64(start[:])), io.NewSectionReader(file, 0, info.Size()))
}

const deletedPrefix = "deleted-"

// noteDeletion leaves an empty file named for a file's key and its number of lines. Only the upload
// knows how many of them were sent, so it does the subtraction, and the hook never waits for it.
func (l Log) noteDeletion(path string) error {
	if _, err := os.Stat(l.UploadDir()); err != nil {
		return nil
	}
	return withFile(path, func(key string, file *io.SectionReader) error {
		lines := 0
		if err := jsonl.Each(file, func(jsonl.Line) error { lines++; return nil }); err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(l.UploadDir(), fmt.Sprintf("%s%s-%d", deletedPrefix, key, lines)), nil, 0o600)
	})
}

// Lost returns how many lines rotation has deleted before the cursor passed them, and moves it past them.
// Call forget once the cursor is stored. No line is counted twice, even if that never happens.
func (l Log) Lost(cursor Cursor) (lost int, forget func(), err error) {
	kept := map[string]bool{}
	err = l.eachFile(func() { clear(kept) }, func(key string, _ *io.SectionReader) error { kept[key] = true; return nil })
	entries, listErr := os.ReadDir(l.UploadDir())
	if err = errors.Join(err, listErr); err != nil {
		return 0, func() {}, err
	}
	var counted []string
	deleted := map[string]bool{}
	for _, entry := range entries {
		note, isNote := strings.CutPrefix(entry.Name(), deletedPrefix)
		key, number, _ := strings.Cut(note, "-")
		if lines, err := strconv.Atoi(number); isNote && err == nil && !kept[key] {
			lost += max(0, lines-cursor[key].Lines)
			cursor[key], deleted[key] = Position{Lines: max(lines, cursor[key].Lines)}, true
			counted = append(counted, filepath.Join(l.UploadDir(), entry.Name()))
		}
	}
	maps.DeleteFunc(cursor, func(key string, _ Position) bool { return !kept[key] && !deleted[key] })
	return lost, func() {
		for _, path := range counted {
			_ = os.Remove(path)
		}
	}, nil
}
