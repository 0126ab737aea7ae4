package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/dlclark/regexp2/v2"

	"regate/internal/config"
	"regate/internal/limit"
	"regate/internal/plumbing/display"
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
		return sync.OnceValues(func() (*regexp2.Regexp, error) { return config.CompilePattern(fmt.Sprintf(where, text)) })
	}
	return &pattern{text, file, compile(where), compile(anywhere)}
}

// matching counts the work on one call, and keeps the first fault.
type matching struct {
	ctx                  context.Context
	comparisons, matches int
	// tooSlow is set once a pattern has run out of time. No other is tried then.
	tooSlow bool
	err     error
}

var (
	errSlow     = errors.New("matching passes the time limit; simplify the pattern")
	errTooLarge = errors.New("matching the configuration against the command passes the limit; use fewer entries, or split the command")
)

// spend counts work, and reports whether matching may go on.
func (m *matching) spend(comparisons, matches int) bool {
	m.comparisons, m.matches = m.comparisons+comparisons, m.matches+matches
	if m.comparisons > limit.Comparisons || m.matches > limit.Matches {
		m.err = cmp.Or(m.err, errTooLarge)
		return false
	}
	if m.ctx.Err() != nil {
		m.err = cmp.Or(m.err, fmt.Errorf("matching the configuration: %w", context.Cause(m.ctx)))
	}
	return m.ctx.Err() == nil
}

func (m *matching) find(p *pattern, text []rune) *regexp2.Match {
	if m.tooSlow || !m.spend(1, 0) {
		return nil
	}
	re, err := p.compiled()
	if err != nil {
		m.fail(p, err)
		return nil
	}
	found, err := re.FindRunesMatch(text)
	if err != nil {
		// The process may only have been paused in mid-match, so the pattern gets a second try.
		found, err = re.FindRunesMatch(text)
	}
	if m.tooSlow = err != nil; m.tooSlow {
		m.fail(p, errSlow) // The library's message quotes the whole input.
	}
	if found != nil {
		// "a)|(b" compiles only in its wrapping, and slips out of it. Check the bare pattern only after a match:
		// compiling each one twice would slow every call.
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
