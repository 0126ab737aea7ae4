package agent

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"regate/internal/limit"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/fileio"
)

// Decode reads a payload into wire, and returns its text. Fields that wire lacks are passed over, since the agents change fast.
func Decode(r io.Reader, wire any) ([]byte, error) {
	limited := &io.LimitedReader{R: r, N: limit.Payload + 1}
	content, err := io.ReadAll(fileio.TextReader(limited))
	switch {
	case err != nil:
	case limited.N == 0:
		err = fmt.Errorf("it passes the limit of %d MB", limit.Payload>>20)
	case len(bytes.TrimSpace(content)) == 0:
		err = errors.New("it is empty")
	default:
		err = json.Unmarshal(content, wire)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("%s may not be a JSON %s", cmp.Or(mistyped.Field, "it"), mistyped.Value)
	}
	return content, err
}

// BadPayload returns the first of the faults in a payload, or nil.
func BadPayload(faults ...error) error {
	if err := cmp.Or(faults...); err != nil {
		return fmt.Errorf("bad payload: %w", err)
	}
	return nil
}

// Shorten keeps a reason within what a prompt can show.
func Shorten(reason string) string { return display.Shorten(reason, 2000) }

// Line returns an answer as one line of JSON.
func Line(answer any) []byte {
	text, _ := json.Marshal(answer)
	return append(text, '\n')
}

// CheckCwd refuses a directory that is given, and is not an absolute path of some system.
func CheckCwd(cwd string) error {
	if path := strings.ReplaceAll(cwd, `\`, "/"); path != "" && path[0] != '/' && !strings.HasPrefix(path[1:], ":/") {
		return fmt.Errorf("cwd %q is not an absolute path", cwd)
	}
	return nil
}
