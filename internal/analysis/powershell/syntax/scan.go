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

// ahead returns the character n places on, or eof.
func (p *parser) ahead(n int) rune {
	for _, r := range p.src[p.pos:] {
		if n == 0 {
			return r
		}
		n--
	}
	return eof
}

func (p *parser) peek() rune { return p.ahead(0) }

func (p *parser) next() rune {
	r, size := utf8.DecodeRuneInString(p.src[p.pos:])
	if size == 0 {
		return eof
	}
	p.pos += size
	return r
}

func (p *parser) at(text string) bool { return strings.HasPrefix(p.src[p.pos:], text) }

func (p *parser) take(text string) bool {
	found := p.at(text)
	if found {
		p.pos += len(text)
	}
	return found
}

func (p *parser) takeAny(texts ...string) string {
	for _, text := range texts {
		if p.take(text) {
			return text
		}
	}
	return ""
}

func (p *parser) takeWhile(wanted func(rune) bool) string {
	start := p.pos
	for r := p.peek(); r != eof && wanted(r); r = p.peek() {
		p.next()
	}
	return p.src[start:p.pos]
}

func (p *parser) takeNewline() bool { return p.takeAny("\r\n", "\n", "\r") != "" }

// blanks passes spaces, comments and continued lines.
func (p *parser) blanks() {
	for {
		switch r := p.peek(); {
		case isSpace(r):
			p.next()
		case r == '`' && unicode.IsSpace(p.ahead(1)):
			p.next()
			if !p.takeNewline() {
				p.next()
			}
		case r == '#':
			comment := p.takeWhile(func(r rune) bool { return !isNewline(r) })
			if strings.HasPrefix(strings.ToLower(comment), "#requires") {
				p.giveUp("#requires")
			}
		case p.take("<#"):
			length := strings.Index(p.src[p.pos:], "#>")
			if length < 0 {
				p.pos = len(p.src)
				p.reject("a comment is not closed")
			}
			p.pos += length + len("#>")
		default:
			return
		}
	}
}

// lines passes blanks and line ends.
func (p *parser) lines() {
	for p.blanks(); p.takeNewline(); {
		p.blanks()
	}
}

// separators passes all that may stand between two statements.
func (p *parser) separators() {
	for p.lines(); p.take(";"); {
		p.lines()
	}
}

// keyword returns the word here in lower case if it is all ASCII letters, and stays where it is.
func (p *parser) keyword() string {
	start := p.pos
	word := p.takeWhile(func(r rune) bool { return r < utf8.RuneSelf && isLetter(r) })
	whole := endsWord(p.peek())
	p.pos = start
	if !whole {
		return ""
	}
	return strings.ToLower(word)
}

// takeKeyword passes the keyword if it comes next, on this line or a later one.
func (p *parser) takeKeyword(word string) bool {
	start := p.pos
	p.lines()
	if p.keyword() == word {
		p.pos += len(word)
		return true
	}
	p.pos = start
	return false
}

// expect passes the bracket, which may be on a later line.
func (p *parser) expect(bracket string) {
	p.lines()
	switch {
	case p.take(bracket):
	case p.peek() == eof:
		p.reject("a " + bracket + " is missing")
	default:
		p.unexpected()
	}
}
