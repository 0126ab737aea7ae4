package config

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/dlclark/regexp2/v2"

	"regate/internal/display"
)

// Patterns have look-arounds, so they backtrack. One match, and all for one call, are limited.
const (
	matchTime    = 100 * time.Millisecond
	matchingTime = 400 * time.Millisecond
)

// Where a pattern must match.
const (
	anywhere   = "%s"
	atStart    = `\A(?:%s)`
	wholeWords = `(?<!\S)(?:%s)(?!\S)`
)

// pattern is a regular expression from a file, compiled when first needed.
type pattern struct {
	text, file string
	compiled   func() (*regexp2.Regexp, error)
}

func newPattern(text, where, file string) *pattern {
	return &pattern{text, file, sync.OnceValues(func() (*regexp2.Regexp, error) { return compilePattern(text, where) })}
}

// compilePattern uses the mode that has Python's (?P<name>...) and lenient escapes.
func compilePattern(text, where string) (*regexp2.Regexp, error) {
	re, err := regexp2.Compile(text, regexp2.RE2)
	// It must stand alone as well: "a)|(b" would slip out of its anchor.
	if err == nil && where != anywhere {
		re, err = regexp2.Compile(fmt.Sprintf(where, text), regexp2.RE2)
	}
	if err != nil {
		return nil, err
	}
	re.MatchTimeout = matchTime
	return re, nil
}

// matching runs patterns for one call, and keeps the first fault.
type matching struct {
	deadline time.Time
	err      error
}

var errSlow = errors.New("matching passes the time limit; simplify the pattern")

// ready compiles a pattern, if there is time left.
func (m *matching) ready(p *pattern) *regexp2.Regexp {
	if time.Now().After(m.deadline) {
		m.fail(p, errSlow)
		return nil
	}
	re, err := p.compiled()
	if err != nil {
		m.fail(p, err)
	}
	return re
}

func (m *matching) matches(p *pattern, text []rune) bool {
	re := m.ready(p)
	if re == nil {
		return false
	}
	matched, err := re.MatchRunes(text)
	if err != nil {
		m.fail(p, errSlow) // The library's message quotes the whole input.
	}
	return matched
}

func (m *matching) fail(p *pattern, err error) {
	if m.err == nil {
		m.err = fmt.Errorf("%s: pattern `%s`: %w", p.file, display.Shorten(p.text, 80), err)
	}
}
