package sql

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/DataDog/go-sqllexer"

	"regate/internal/analysis/command"
	"regate/internal/limit"
)

type kind int

const (
	blank kind = iota // white space or a comment
	word
	quotedName
	text
	number
	symbol
	gap   // a value that is not known: a variable of the shell or of the client
	group // what stands between parentheses
)

type token struct {
	kind kind
	// value is in capitals for a word, and without its quotes for a name or a string.
	value string
	// glued is set if no blank stands before the token.
	glued bool
	inner []token
}

// is reports whether the token is one of the listed keywords or symbols.
func (t token) is(list string) bool {
	return (t.kind == word || t.kind == symbol) && command.Listed(list, t.value)
}

// at returns a blank for a place that the tokens lack.
func at(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{}
	}
	return tokens[i]
}

func index(tokens []token, list string) int {
	return slices.IndexFunc(tokens, func(t token) bool { return t.is(list) })
}

// scan returns the token that starts the source, and its size. The library's lexer is made for masking logs,
// and has no rules for some dialects, so each token is read by the rules of a server that agrees on it.
func (d dialect) scan(source string) (token, int) {
	switch first := source[:1]; {
	case strings.HasPrefix(source, command.Gap):
		return token{kind: gap}, len(command.Gap)
	case d.nestedComments && strings.HasPrefix(source, "/*"):
		return token{}, nestedComment(source)
	case d.mysqlComments && len(source) > 2 && source[:2] == "--" && source[2] > ' ':
		return token{kind: symbol, value: "-"}, 1
	case strings.HasPrefix(source, "--"), strings.HasPrefix(source, "/*"), d.hashComments && first == "#":
		return token{}, max(1, len(lex(source, sqllexer.DBMSMySQL).Value))
	case d.tripleQuotes && strings.HasPrefix(source, first+first+first) && strings.Contains(d.strings, first):
		return enclosed(text, source, source[:3], source[:3])
	case strings.Contains(d.strings, first):
		return quoted(source, d.backslashes)
	case d.escapeStrings && (strings.HasPrefix(source, "E'") || strings.HasPrefix(source, "e'")):
		t, size := quoted(source[1:], true)
		return t, size + 1
	case strings.Contains(d.names, first):
		return enclosed(quotedName, source, first, strings.ReplaceAll(first, "[", "]"))
	case d.dollarQuotes && first == "$":
		if found := lex(source, sqllexer.DBMSPostgres); found.Type == sqllexer.DOLLAR_QUOTED_STRING || found.Type == sqllexer.DOLLAR_QUOTED_FUNCTION {
			tag := source[:strings.Index(source[1:], "$")+2]
			return enclosed(text, source, tag, tag)
		} else if found.Type == sqllexer.INCOMPLETE_STRING {
			return token{kind: text}, len(source)
		}
	}
	return unquoted(source[:min(len(source), limit.SQLWordBytes)])
}

func lex(source string, server sqllexer.DBMSType) *sqllexer.Token {
	return sqllexer.New(source, sqllexer.WithDBMS(server)).Scan()
}

func unquoted(source string) (token, int) {
	first, size := utf8.DecodeRuneInString(source)
	if first <= ' ' || first == '\ufeff' {
		return token{}, size
	}
	switch found := lex(source, sqllexer.DBMSSQLServer); {
	case found.Type == sqllexer.NUMBER && unicode.IsDigit(first):
		return token{kind: number, value: found.Value}, len(found.Value)
	case strings.HasPrefix(source, "$("):
		_, size = enclosed(gap, source, "$(", ")")
		return token{kind: gap}, size
	case strings.ContainsRune(":@$", first) && nameSize(source[1:]) > 0:
		return token{kind: gap}, 1 + nameSize(source[1:])
	case first == '?':
		return token{kind: gap}, 1
	case inName(first), first == '#' && nameSize(source[1:]) > 0:
		// The lexer's names run on into a comment or a quote, as in t/*x*/.
		size += nameSize(source[size:])
		return token{kind: word, value: strings.ToUpper(source[:size])}, size
	case len(source) > 1 && command.Listed("<= >= <> != == || :: << >>", source[:2]):
		size = 2
	}
	return token{kind: symbol, value: source[:size]}, size
}

func inName(r rune) bool {
	return r == '_' || r >= utf8.RuneSelf || unicode.IsLetter(r) || unicode.IsDigit(r)
}

func nameSize(source string) int {
	for i, r := range source {
		if !inName(r) && (r != '$' || i == 0 && !strings.HasPrefix(source, "$_") || strings.HasPrefix(source[i:], command.Gap)) {
			return i
		}
	}
	return len(source)
}

func quoted(source string, backslashes bool) (token, int) {
	server, quote := sqllexer.DBMSSQLServer, source[:1]
	if backslashes {
		server = sqllexer.DBMSMySQL
	}
	size := 0
	// A doubled quote goes on with the same string.
	for strings.HasPrefix(source[size:], quote) {
		size += max(1, len(lex(source[size:], server).Value))
	}
	return token{kind: text, value: strings.ReplaceAll(strings.TrimSuffix(source[1:size], quote), quote+quote, quote)}, size
}

func enclosed(k kind, source, opening, closing string) (token, int) {
	inside, after, _ := strings.Cut(source[len(opening):], closing)
	return token{kind: k, value: inside}, len(source) - len(after)
}

func nestedComment(source string) int {
	depth := 0
	for i := 0; i+1 < len(source); i++ {
		switch source[i : i+2] {
		case "/*":
			depth, i = depth+1, i+1
		case "*/":
			if depth, i = depth-1, i+1; depth == 0 {
				return i + 1
			}
		}
	}
	return len(source)
}

// nest gathers what stands between parentheses into groups, and returns what follows the closing one.
func nest(tokens []token, depth int) (nested, rest []token) {
	for len(tokens) > 0 {
		t := tokens[0]
		tokens = tokens[1:]
		switch {
		case t.is(")") && depth > 0:
			return nested, tokens
		case t.is("(") && depth < limit.SQLNesting:
			t.kind = group
			t.inner, tokens = nest(tokens, depth+1)
		}
		nested = append(nested, t)
	}
	return nested, nil
}
