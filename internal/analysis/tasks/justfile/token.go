package justfile

import (
	"strconv"
	"strings"

	"regate/internal/analysis/command"
)

type kind int

const (
	mark kind = iota
	name
	quoted
)

type token struct {
	kind kind
	text string
}

func (t token) is(text string) bool { return t.kind == mark && t.text == text }

// tokens reads up to an end, such as a newline, that no bracket or quote encloses.
func tokens(text, end string) (found []token, rest string) {
	for open := 0; text != ""; {
		if rest, ends := strings.CutPrefix(text, end); ends && open <= 0 {
			return found, rest
		}
		t, size := token{mark, text[:1]}, 1
		switch c := text[0]; {
		case c == ' ' || c == '\t' || c == '\n':
			text = text[1:]
			continue
		case c == '\\':
			text = text[min(2, len(text)):]
			continue
		case c == '#':
			if text = text[1:]; strings.Contains(text, "\n") {
				text = text[strings.IndexByte(text, '\n'):]
				continue
			}
			return found, ""
		case c == '\'' || c == '"' || c == '`':
			t, size = readQuoted(text)
		case isLetter(c):
			for size < len(text) && (isLetter(text[size]) || strings.IndexByte("-0123456789", text[size]) >= 0 || isPathMark(text, size)) {
				size++
			}
			t = token{name, text[:size]}
		case len(text) > 1 && strings.Contains(" := == != =~ !~ && || ", " "+text[:2]+" "):
			t.text, size = text[:2], 2
		case c == '(' || c == '[' || c == '{':
			open++
		case c == ')' || c == ']' || c == '}':
			open--
		}
		found, text = append(found, t), text[size:]
	}
	return found, ""
}

func isLetter(c byte) bool { return c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' }

// isPathMark reports either colon of the :: in `db::reset`.
func isPathMark(text string, at int) bool {
	return strings.HasPrefix(text[at:], "::") || strings.HasPrefix(text[at-1:], "::")
}

// readQuoted reads a string, or a command in backquotes, whose output is not known.
func readQuoted(text string) (t token, size int) {
	quote := text[:1]
	if strings.HasPrefix(text, strings.Repeat(quote, 3)) {
		quote = text[:3]
	}
	end := len(quote)
	for ; end < len(text) && !strings.HasPrefix(text[end:], quote); end++ {
		if text[end] == '\\' && quote[0] == '"' {
			end++
		}
	}
	end = min(end, len(text))
	t = token{quoted, text[len(quote):end]}
	if len(quote) > 1 {
		t.text = strings.TrimSpace(t.text)
	}
	if quote[0] == '`' {
		t.text = command.Gap
	} else if plain, err := strconv.Unquote(`"` + t.text + `"`); err == nil && quote[0] == '"' {
		t.text = plain
	}
	return t, min(len(text), end+len(quote))
}
