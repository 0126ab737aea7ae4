// Package hint pairs an error with what the user can do about it.
//
// The hint travels beside the message, not in it, so that wrapping an error
// keeps the message one line and the hint is printed once, at the end.
package hint

import (
	"errors"
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

type hinted struct {
	error
	hint string
}

func (h hinted) Unwrap() error { return h.error }

// Wrap attaches a hint to err. It returns nil if err is nil.
func Wrap(err error, format string, args ...any) error {
	if err == nil {
		return nil
	}
	return hinted{err, fmt.Sprintf(format, args...)}
}

// Of returns the outermost hint attached to err, or "".
func Of(err error) string {
	h, _ := errors.AsType[hinted](err)
	return h.hint
}

// Sentence returns the error's message followed by its hint, for places that take one line.
func Sentence(err error) string {
	if h := Of(err); h != "" {
		return err.Error() + "; " + h
	}
	return err.Error()
}

// Nearest returns the candidate that word is most likely a misspelling of, or "".
func Nearest(word string, candidates []string) string {
	word = strings.ToLower(word)
	nearest, least := "", max(2, len(word)/3)+1
	for _, candidate := range candidates {
		lower := strings.ToLower(candidate)
		distance := levenshtein.ComputeDistance(word, lower)
		if len(word) >= 3 && strings.HasPrefix(lower, word) {
			distance = min(distance, 2)
		}
		if distance < least && distance < len(word) {
			nearest, least = candidate, distance
		}
	}
	return nearest
}
