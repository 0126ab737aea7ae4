// Package jsonl splits a stream into lines in bounded memory, for logs and
// transcripts: files that may be huge, damaged, or still being written.
package jsonl

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// MaxLine is the size in bytes past which a line is passed over.
const MaxLine = 16 << 20

// Line is one line that is not blank.
type Line struct {
	// Text is valid until the next line is read. It is nil for a line that is too long.
	Text []byte
	// Size is how many bytes were read since the line before.
	Size int64
	// Unfinished marks a last line with no newline.
	Unfinished bool
}

// Each calls visit for each line, and stops at the first error.
func Each(r io.Reader, visit func(Line) error) error {
	reader := bufio.NewReaderSize(r, 64<<10)
	var text []byte
	var size int64
	for {
		part, err := reader.ReadSlice('\n')
		size += int64(len(part))
		if size <= MaxLine {
			text = append(text, part...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		last := errors.Is(err, io.EOF)
		if err != nil && !last {
			return err
		}
		line := Line{Text: bytes.TrimSpace(text), Size: size, Unfinished: last}
		if size > MaxLine {
			line.Text = nil
		}
		if len(line.Text) > 0 || size > MaxLine {
			if err := visit(line); err != nil {
				return err
			}
			size = 0
		}
		if text = text[:0]; last {
			return nil
		}
	}
}
