package config

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/dlclark/regexp2/v2"

	"regate/internal/plumbing/display"
)

// Patterns have look-arounds, so they backtrack. One match, and all for one call, are limited.
const (
	matchTime    = 100 * time.Millisecond
	matchingTime = 600 * time.Millisecond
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
	// compiled is the pattern in its wrapping, and bare without.
	compiled, bare func() (*regexp2.Regexp, error)
}

func newPattern(text, where, file string) *pattern {
	compile := func(where string) func() (*regexp2.Regexp, error) {
		return sync.OnceValues(func() (*regexp2.Regexp, error) { return compilePattern(text, where) })
	}
	return &pattern{text, file, compile(where), compile(anywhere)}
}

// compilePattern needs two of the library's modes for Python's syntax. The default one has its
// classes and its $. Only the other has (?P<name>...) and \_, but takes 0.1 s over (?i)\S.
func compilePattern(text, where string) (*regexp2.Regexp, error) {
	text = fmt.Sprintf(where, text)
	re, err := regexp2.Compile(text)
	if err != nil {
		re, err = regexp2.Compile(text, regexp2.RE2)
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

func (m *matching) late() bool { return time.Now().After(m.deadline) }

func (m *matching) find(p *pattern, text []rune) *regexp2.Match {
	if m.late() {
		m.fail(p, errSlow)
		return nil
	}
	re, err := p.compiled()
	if err != nil {
		m.fail(p, err)
		return nil
	}
	found, err := re.FindRunesMatch(text)
	if err != nil {
		m.fail(p, errSlow) // The library's message quotes the whole input.
	}
	if found != nil {
		// "a)|(b" compiles only in its wrapping, and slips out of it. Compiling is too dear to look sooner.
		if _, err := p.bare(); err != nil {
			m.fail(p, err)
		}
	}
	return found
}

func (m *matching) fail(p *pattern, err error) {
	if m.err == nil {
		m.err = fmt.Errorf("%s: pattern `%s`: %w", p.file, display.Shorten(p.text, 80), err)
	}
}
