package inline

import (
	"strings"

	"regate/internal/analysis/command"
)

type tokenKind int

const (
	mark tokenKind = iota
	name
	str
	// backquoted is a string that a shell runs, and wordList Ruby's %w[...].
	backquoted
	wordList
	// other is a number, a regular expression or a gap.
	other
)

type token struct {
	kind tokenKind
	text string
	// parts are a string's text and the code that is pasted into it, in turns.
	parts      []string
	start, end int
}

func (t token) is(marks string) bool { return t.kind == mark && command.Listed(marks, t.text) }

// newline is the mark for the end of a line, which ends a statement as a semicolon does.
const newline = ";"

type lexer struct {
	Language
	source string
	at     int
	tokens []token
	// open are the brackets that are not closed yet.
	open []byte
	// bodyEnd is where the here-documents end that start after this line.
	bodyEnd int
}

func tokenize(language Language, source string) []token {
	l := &lexer{Language: language, source: source}
	for l.at < len(source) {
		start := l.at
		if t, found := l.token(source[start:]); found {
			t.start, t.end = start, l.at
			l.tokens = append(l.tokens, t)
		}
	}
	return l.tokens
}

// token moves past the next token, comment or white space.
func (l *lexer) token(rest string) (t token, found bool) {
	hasSlashComments := l.Language == JavaScript || l.Language == PHP
	switch c := rest[0]; {
	case c == ' ' || c == '\t' || c == '\r':
		l.at++
	case strings.HasPrefix(rest, "\\\n"):
		l.at += 2
	case l.Language == Ruby && strings.HasPrefix(rest, "\n=begin"):
		l.skipPast("\n=end")
	case c == '\n':
		l.at = max(l.at+1, l.bodyEnd)
		return token{text: newline}, l.endsStatement()
	case c == '#' && l.Language != JavaScript, hasSlashComments && strings.HasPrefix(rest, "//"):
		line, _, _ := strings.Cut(rest, "\n")
		l.at += len(line)
	case hasSlashComments && strings.HasPrefix(rest, "/*"):
		l.skipPast("*/")
	case strings.HasPrefix(rest, command.Gap):
		l.at += len(command.Gap)
		return token{kind: other}, true
	default:
		if t, found = l.literal(rest); !found {
			t = l.nameOrMark(rest)
		}
		return t, true
	}
	return token{}, false
}

func (l *lexer) skipPast(end string) {
	_, after, _ := strings.Cut(l.source[l.at+2:], end)
	l.at = len(l.source) - len(after)
}

func (l *lexer) last() token {
	if len(l.tokens) == 0 {
		return token{text: newline}
	}
	return l.tokens[len(l.tokens)-1]
}

// endsStatement reports whether the newline just passed does. It does not inside parentheses, or beside an operator.
func (l *lexer) endsStatement() bool {
	if len(l.open) > 0 && l.open[len(l.open)-1] != '{' || l.last().is("; , . + = {") {
		return false
	}
	return !strings.HasPrefix(strings.TrimLeft(l.source[l.at:], " \t"), ".")
}

// expectsValue reports a place where a slash or a percent sign starts a literal, and is no operator.
func (l *lexer) expectsValue() bool {
	last := l.last()
	if last.kind == name && l.Language == Ruby {
		// `puts /x/` has a space before the slash and none after it.
		return last.end < l.at && !strings.HasPrefix(l.source[l.at+1:], " ")
	}
	return last.kind == mark && !last.is(") ] }") || last.kind == name && command.Listed("return typeof case", last.text)
}

func isNamePart(c byte) bool {
	return c == '_' || c == '$' || c >= 0x80 || 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9'
}

func nameLength(text string) (size int) {
	for size < len(text) && isNamePart(text[size]) {
		size++
	}
	return size
}

func (l *lexer) nameOrMark(rest string) token {
	if size := nameLength(rest); size > 0 {
		if l.at += size; '0' <= rest[0] && rest[0] <= '9' {
			return token{kind: other}
		}
		// Ruby's keywords part statements, as in `rm_rf dir if old`.
		if l.Language == Ruby && !l.last().is(".") && command.Listed("if unless elsif else then do while until begin rescue end and or return", rest[:size]) {
			return token{text: newline}
		}
		return token{kind: name, text: rest[:size]}
	}
	t := token{text: rest[:1]}
	if len(rest) > 1 && strings.Contains(" == != <= >= += -= /= .= => -> :: ?. ", " "+rest[:2]+" ") && rest[1] != ' ' {
		t.text = rest[:2]
	}
	switch l.at += len(t.text); {
	case t.is("( [ {"):
		l.open = append(l.open, rest[0])
	case t.is(") ] }"):
		l.open = l.open[:max(0, len(l.open)-1)]
	// Every language's way to reach a member becomes a dot, and PHP's dot a plus.
	case t.text == "." && l.Language == PHP:
		t.text = "+"
	case t.is(":: ?.") || t.text == "->" && l.Language == PHP:
		t.text = "."
	}
	return t
}
