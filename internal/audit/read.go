package audit

import (
	"errors"
	"io"
	"os"
	"slices"

	"regate/internal/plumbing/jsonl"
)

// Files lists the log's files, oldest first.
func (l Log) Files() ([]string, error) {
	paths, err := l.rotated()
	if _, missing := os.Stat(l.Path); !errors.Is(missing, os.ErrNotExist) {
		paths = append(paths, l.Path)
	}
	return paths, err
}

// Reader reads a log, and later what has been added to it, across rotations.
// It holds no file open in between, which on Windows would block rotation.
type Reader struct {
	log  Log
	read []progress
}

// progress is how far a file has been read, whatever its name is by now.
type progress struct {
	file   os.FileInfo
	offset int64
}

// Reader returns a reader at the start of the oldest file.
func (l Log) Reader() *Reader { return &Reader{log: l} }

// Read calls visit for each whole line that it has not seen yet.
func (r *Reader) Read(visit func(line []byte) error) error {
	before, err := r.log.Files()
	if err != nil {
		return err
	}
	seen := make([]progress, 0, len(before))
	for _, path := range before {
		p, err := r.readFile(path, visit)
		if errors.Is(err, os.ErrNotExist) {
			continue
		}
		if err != nil {
			return err
		}
		seen = append(seen, p)
	}
	// After a rotation in mid-read a file may have been missed, and must not be
	// forgotten. Otherwise forget the deleted ones, whose identity a new file may take.
	if after, err := r.log.Files(); err != nil || !slices.Equal(before, after) || len(seen) < len(before) {
		seen = append(seen, r.read...)
	}
	r.read = seen
	return nil
}

func (r *Reader) readFile(path string, visit func([]byte) error) (progress, error) {
	file, err := os.Open(path)
	if err != nil {
		return progress{}, err
	}
	defer func() { _ = file.Close() }()
	var p progress
	if p.file, err = file.Stat(); err != nil {
		return p, err
	}
	known := slices.IndexFunc(r.read, func(old progress) bool { return os.SameFile(old.file, p.file) })
	if known >= 0 && r.read[known].offset <= p.file.Size() {
		p.offset = r.read[known].offset
	}
	err = jsonl.Each(io.NewSectionReader(file, p.offset, p.file.Size()-p.offset), func(line jsonl.Line) error {
		if line.Unfinished {
			return nil
		}
		p.offset += line.Size
		return visit(line.Text)
	})
	return p, err
}
