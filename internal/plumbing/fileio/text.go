// Package fileio reads text as people save it, and replaces files in one step.
package fileio

import (
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// TextReader gives r as UTF-8 with no byte-order mark. It also reads UTF-16 that has one, as Notepad writes.
func TextReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Text is TextReader for content that is already read.
func Text(content []byte) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(content))
	return text, err
}

// ReadText is Text for a file.
func ReadText(path string) (string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	return Text(content)
}
