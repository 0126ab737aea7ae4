// Package lang reads the programs that are handed to sed, awk and jq, and
// states what they do beyond turning input into output.
//
// Each language has several implementations, and a command does not say which
// one will run it. Where they read the same text differently, the facts are the
// union of the readings, or the program is unresolved. Nothing is evaluated: a
// name that is computed at run time is unresolved too.
package lang

import (
	"fmt"
	"slices"
	"strings"

	"regate/internal/limit"
)

// Facts is what a program can do besides reading its input and printing.
// When Unresolved is set, the other fields hold what was found nonetheless.
type Facts struct {
	Reads, Writes []string // literal file names
	Commands      []string // literal shell commands that it runs
	RunsCode      bool     // it runs a command that is not literal
	Variables     []string // environment variables read by name
	AllVariables  bool     // it can read any environment variable
	Unresolved    string   // why these facts may be incomplete; empty if they are not
}

// read applies the checks common to all languages around one reader.
func read(program string, reader func(*Facts)) Facts {
	var f Facts
	switch {
	case len(program) > limit.ProgramBytes:
		f.unresolved("the program is longer than %d bytes", limit.ProgramBytes)
	case strings.ContainsRune(program, 0):
		f.unresolved("the program holds a NUL byte")
	default:
		reader(&f)
	}
	for _, list := range []*[]string{&f.Reads, &f.Writes, &f.Commands, &f.Variables} {
		slices.Sort(*list)
		*list = slices.Compact(*list)
	}
	return f
}

// unresolved keeps the first reason, since later ones tend to follow from it.
func (f *Facts) unresolved(format string, args ...any) {
	if f.Unresolved == "" {
		f.Unresolved = fmt.Sprintf(format, args...)
	}
}

// checkDoubleBytes refuses syntax that a locale such as GBK or Shift JIS would
// take for the second half of a character. A lost backslash before a letter moves nothing.
func (f *Facts) checkDoubleBytes(text, syntax string) {
	for i := 1; i < len(text); i++ {
		harmless := text[i] == '\\' && i+1 < len(text) && strings.IndexByte(letters+digits+" .*()", text[i+1]) >= 0 &&
			strings.IndexByte(syntax, text[i+1]) < 0
		if text[i-1] >= 0x80 && text[i] >= '0' && strings.IndexByte(syntax, text[i]) >= 0 && !harmless {
			f.unresolved("the meaning of %q after a character outside ASCII depends on the locale", text[i:i+1])
		}
	}
}

// cursor is a position in a program. Programs hold no NUL, so 0 is their end.
type cursor struct {
	text string
	pos  int
}

func (c *cursor) rest() string { return c.text[min(c.pos, len(c.text)):] }

func (c *cursor) peek() byte {
	if c.pos >= len(c.text) {
		return 0
	}
	return c.text[c.pos]
}

func (c *cursor) next() byte {
	b := c.peek()
	if b != 0 {
		c.pos++
	}
	return b
}

// accept steps over prefix if it comes next.
func (c *cursor) accept(prefix string) bool {
	found := strings.HasPrefix(c.rest(), prefix)
	if found {
		c.pos += len(prefix)
	}
	return found
}

// skip steps over the bytes in set and returns them.
func (c *cursor) skip(set string) string {
	start := c.pos
	for c.pos < len(c.text) && strings.IndexByte(set, c.text[c.pos]) >= 0 {
		c.pos++
	}
	return c.text[start:c.pos]
}

// until steps up to the next byte in set, or the end, and returns what it passed.
func (c *cursor) until(set string) string {
	passed := c.rest()
	if i := strings.IndexAny(passed, set); i >= 0 {
		passed = passed[:i]
	}
	c.pos += len(passed)
	return passed
}

const (
	blanks  = " \t"
	digits  = "0123456789"
	letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
)
