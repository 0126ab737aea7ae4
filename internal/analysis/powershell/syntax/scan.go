package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const eof = -1

func isDash(r rune) bool        { return r == '-' || r >= '–' && r <= '―' }
func isSingleQuote(r rune) bool { return r == '\'' || r >= '‘' && r <= '‛' }
func isDoubleQuote(r rune) bool { return r == '"' || r >= '“' && r <= '„' }
func isQuote(r rune) bool       { return isSingleQuote(r) || isDoubleQuote(r) }
func isNewline(r rune) bool     { return r == '\n' || r == '\r' }
func isDigit(r rune) bool       { return r >= '0' && r <= '9' }
func isSpace(r rune) bool       { return unicode.IsSpace(r) && !isNewline(r) }
func isOneOf(r rune, set string) bool {
	return r > 0 && r < utf8.RuneSelf && strings.IndexByte(set, byte(r)) >= 0
}

// PowerShell reads UTF-16 units, so nothing beyond the first plane is a letter to it.
func isLetter(r rune) bool   { return r <= 0xFFFF && unicode.IsLetter(r) }
func isNameChar(r rune) bool { return r == '_' || isLetter(r) || r <= 0xFFFF && unicode.IsDigit(r) }

// endsWord reports whether the character ends an unquoted word.
func endsWord(r rune) bool { return r == eof || unicode.IsSpace(r) || isOneOf(r, "&(),;{|}") }

// scanner is a position in the text, with the rules for white space and comments.
type scanner struct {
	src string
	pos int
	// inString is set for a sub-expression of a string, which PowerShell does not always parse.
	inString bool
}

func (s *scanner) giveUp(what string) { panic(failure{what: what}) }

func (s *scanner) reject(what string) { panic(failure{what: what, invalid: !s.inString}) }

func (s *scanner) unexpected() {
	if s.peek() == eof {
		s.reject("the text ends too soon")
	}
	rest := []rune(s.src[s.pos:min(s.pos+80, len(s.src))])
	s.giveUp("syntax at " + string(rest[:min(20, len(rest))]))
}

// ahead returns the character n places on, or eof.
func (s *scanner) ahead(n int) rune {
	for _, r := range s.src[s.pos:] {
		if n == 0 {
			return r
		}
		n--
	}
	return eof
}

func (s *scanner) peek() rune { return s.ahead(0) }

func (s *scanner) next() rune {
	r, size := utf8.DecodeRuneInString(s.src[s.pos:])
	if size == 0 {
		return eof
	}
	s.pos += size
	return r
}

func (s *scanner) at(text string) bool { return strings.HasPrefix(s.src[s.pos:], text) }

func (s *scanner) take(text string) bool {
	found := s.at(text)
	if found {
		s.pos += len(text)
	}
	return found
}

func (s *scanner) takeAny(texts ...string) string {
	for _, text := range texts {
		if s.take(text) {
			return text
		}
	}
	return ""
}

func (s *scanner) takeWhile(wanted func(rune) bool) string {
	start := s.pos
	for r := s.peek(); r != eof && wanted(r); r = s.peek() {
		s.next()
	}
	return s.src[start:s.pos]
}

func (s *scanner) takeNewline() bool { return s.takeAny("\r\n", "\n", "\r") != "" }

// blanks passes spaces, comments and continued lines.
func (s *scanner) blanks() {
	for {
		switch r := s.peek(); {
		case isSpace(r):
			s.next()
		case r == '`' && unicode.IsSpace(s.ahead(1)):
			s.next()
			if !s.takeNewline() {
				s.next()
			}
		case r == '#':
			comment := s.takeWhile(func(r rune) bool { return !isNewline(r) })
			if strings.HasPrefix(strings.ToLower(comment), "#requires") {
				s.giveUp("#requires")
			}
		case s.take("<#"):
			length := strings.Index(s.src[s.pos:], "#>")
			if length < 0 {
				s.pos = len(s.src)
				s.reject("a comment is not closed")
			}
			s.pos += length + len("#>")
		default:
			return
		}
	}
}

// lines passes blanks and line ends.
func (s *scanner) lines() {
	for s.blanks(); s.takeNewline(); {
		s.blanks()
	}
}

// separators passes all that may stand between two statements.
func (s *scanner) separators() {
	for s.lines(); s.take(";"); {
		s.lines()
	}
}

// keyword returns the word here in lower case if it is all ASCII letters, and stays where it is.
func (s *scanner) keyword() string {
	start := s.pos
	word := s.takeWhile(func(r rune) bool { return r < utf8.RuneSelf && isLetter(r) })
	whole := endsWord(s.peek())
	s.pos = start
	if !whole {
		return ""
	}
	return strings.ToLower(word)
}

// takeKeyword passes the keyword if it comes next, on this line or a later one.
func (s *scanner) takeKeyword(word string) bool {
	start := s.pos
	s.lines()
	if s.keyword() == word {
		s.pos += len(word)
		return true
	}
	s.pos = start
	return false
}

// expect passes the bracket, which may be on a later line.
func (s *scanner) expect(bracket string) {
	s.lines()
	switch {
	case s.take(bracket):
	case s.peek() == eof:
		s.reject("a " + bracket + " is missing")
	default:
		s.unexpected()
	}
}
