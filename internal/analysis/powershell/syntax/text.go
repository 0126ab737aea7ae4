package syntax

import "strings"

// pieces collects the parts of a string.
type pieces struct {
	text  strings.Builder
	parts []*Node
}

func (b *pieces) flush() {
	if b.text.Len() > 0 {
		b.parts = append(b.parts, &Node{Kind: String, Text: b.text.String()})
		b.text.Reset()
	}
}

func (b *pieces) add(n *Node) {
	b.flush()
	b.parts = append(b.parts, n)
}

func (p *parser) stringOf(start int, b *pieces) *Node {
	if b.parts == nil {
		return p.node(String, start, b.text.String())
	}
	b.flush()
	return p.branch(Template, start, b.parts...)
}

// bareWord reads an unquoted word, which may have quoted parts.
func (p *parser) bareWord() *Node {
	start := p.pos
	var b pieces
	for r := p.peek(); !endsWord(r); r = p.peek() {
		if isQuote(r) {
			p.quoted(&b)
		} else {
			p.expandable(&b, false)
		}
	}
	if p.pos == start {
		p.unexpected()
	}
	word := p.stringOf(start, &b)
	word.Bare, word.Source = true, p.src[start:p.pos]
	return word
}

// quoted reads from an opening quote to its end. A doubled quote stands for the second of the two.
func (p *parser) quoted(b *pieces) {
	closes, expands := isSingleQuote, isDoubleQuote(p.next())
	if expands {
		closes = isDoubleQuote
	}
	for {
		switch r := p.peek(); {
		case r == eof:
			p.reject("a string is not closed")
		case closes(r):
			if p.next(); !closes(p.peek()) {
				return
			}
			b.text.WriteRune(p.next())
		case expands:
			p.expandable(b, false)
		default:
			b.text.WriteRune(p.next())
		}
	}
}

// hereString reads from @" or @' to the line that starts with the closing mark.
func (p *parser) hereString(b *pieces) {
	p.next()
	closes, expands := isSingleQuote, isDoubleQuote(p.next())
	if expands {
		closes = isDoubleQuote
	}
	if p.takeWhile(isSpace); !p.takeNewline() {
		p.reject("text follows the start of a here-string")
	}
	for lineEnd := ""; !closes(p.peek()) || p.ahead(1) != '@'; {
		b.text.WriteString(lineEnd)
		for r := p.peek(); !isNewline(r); r = p.peek() {
			switch {
			case r == eof:
				p.reject("a here-string is not closed")
			case expands:
				p.expandable(b, true)
			default:
				b.text.WriteRune(p.next())
			}
		}
		lineEnd = p.takeAny("\r\n", "\n", "\r")
	}
	p.next()
	p.next()
}

// expandable reads one character, escape, variable or sub-expression.
func (p *parser) expandable(b *pieces, inHereString bool) {
	start := p.pos
	if p.at("$(") {
		b.add(p.embedded(inHereString))
		return
	}
	if variable := p.variable(); variable != nil {
		b.add(variable)
		return
	}
	r := p.next()
	if r == '`' && p.peek() != eof {
		r = p.next()
		if r == 'e' || r == 'u' { // escapes since version 6, and plain letters before
			if r == 'u' && p.take("{") {
				p.takeWhile(isNameChar)
				p.take("}")
			}
			b.add(p.node(Unsure, start, ""))
			return
		}
		if i := strings.IndexRune("0abfnrtv", r); i >= 0 {
			r = rune("\x00\a\b\f\n\r\t\v"[i])
		}
	}
	b.text.WriteRune(r)
}

// embedded reads $(...) within a string. PowerShell finds its end by counting
// parentheses, even quoted ones, and undoes the escaping of double quotes
// before it parses what is inside.
func (p *parser) embedded(inHereString bool) *Node {
	start := p.pos
	p.take("$(")
	var code strings.Builder
	for open := 1; open > 0; {
		r := p.next()
		switch {
		case r == eof:
			p.reject("a $( in a string is not closed")
		case r == '(':
			open++
		case r == ')':
			open--
		case (r == '`' || isDoubleQuote(r)) && !inHereString && isDoubleQuote(p.peek()):
			r = p.next()
		}
		code.WriteRune(r)
	}
	inner := &parser{scanner: scanner{src: code.String(), inString: true}, progress: p.progress}
	body := inner.statements(")")
	if inner.peek() != eof {
		inner.unexpected()
	}
	return p.branch(Sub, start, body)
}

// variable reads $name or ${name} if one comes next.
func (p *parser) variable() *Node {
	start := p.pos
	if !p.take("$") {
		return nil
	}
	if p.take("{") {
		name := p.takeWhile(func(r rune) bool { return !isOneOf(r, "{}`") })
		if name == "" || !p.take("}") {
			p.unexpected()
		}
		return p.node(Variable, start, name)
	}
	name := p.takeAny("$", "?", "^")
	if name == "" {
		name = p.variableName()
	}
	if name == "" {
		p.pos = start
		return nil
	}
	return p.node(Variable, start, name)
}

func (p *parser) variableName() string {
	start := p.pos
	for r := p.peek(); isNameChar(r) || r == '?' || r == ':' && p.ahead(1) != ':'; r = p.peek() {
		p.next()
	}
	if p.pos == start && p.at(":") {
		p.unexpected()
	}
	return p.src[start:p.pos]
}
