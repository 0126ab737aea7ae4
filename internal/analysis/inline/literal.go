package inline

import (
	"strings"

	"regate/internal/analysis/command"
)

// quoting is how the text of a string is read.
type quoting struct {
	// opener is set if it nests inside the string, as the bracket of %q(a(b)) does.
	opener, closer string
	// raw leaves backslashes as they are, and hole starts code that is pasted in.
	raw  bool
	hole string
}

// literal reads a string or a regular expression, if one starts here.
func (l *lexer) literal(rest string) (token, bool) {
	prefix := ""
	if size := nameLength(rest); l.Language == Python && size <= 2 && strings.Trim(strings.ToLower(rest[:size]), "rbfu") == "" {
		prefix, rest = strings.ToLower(rest[:size]), rest[size:]
	}
	if rest == "" {
		return token{}, false
	}
	hole := map[Language]string{Ruby: "#{", PHP: "$"}[l.Language]
	switch quote := rest[:1]; {
	case l.Language == Python && (quote == `"` || quote == "'"):
		if strings.HasPrefix(rest, quote+quote+quote) {
			quote = rest[:3]
		}
		if strings.Contains(prefix, "f") {
			hole = "{"
		}
		return l.quoted(str, len(prefix)+len(quote), quoting{closer: quote, raw: strings.Contains(prefix, "r"), hole: hole}), true
	case l.Language == Python:
	case quote == "'":
		return l.quoted(str, 1, quoting{closer: quote, raw: l.Language != JavaScript}), true
	case quote == `"`:
		return l.quoted(str, 1, quoting{closer: quote, hole: hole}), true
	case quote == "`" && l.Language == JavaScript:
		return l.quoted(str, 1, quoting{closer: quote, hole: "${"}), true
	case quote == "`":
		return l.quoted(backquoted, 1, quoting{closer: quote, hole: hole}), true
	case quote == "/" && l.Language != PHP && l.expectsValue():
		return l.regularExpression(), true
	case quote == "%" && l.Language == Ruby && l.expectsValue():
		return l.percentLiteral(rest)
	case strings.HasPrefix(rest, "<<") && l.Language != JavaScript:
		return l.hereDocument(rest)
	}
	return token{}, false
}

// quoted reads a string whose text starts so many bytes on.
func (l *lexer) quoted(kind tokenKind, skip int, q quoting) token {
	t, nested := token{kind: kind}, 0
	var part strings.Builder
	for l.at += skip; l.at < len(l.source); {
		rest, size := l.source[l.at:], 1
		switch {
		case strings.HasPrefix(rest, q.closer) && nested == 0:
			l.at += len(q.closer)
			t.parts = append(t.parts, part.String())
			return t
		case strings.HasPrefix(rest, command.Gap):
			size, _ = part.WriteString(command.Gap)
		case rest[0] == '\\' && len(rest) > 1:
			part.WriteString(unescaped(rest[1], q))
			size = 2
		case q.hole == "{" && (strings.HasPrefix(rest, "{{") || strings.HasPrefix(rest, "}}")):
			part.WriteByte(rest[0])
			size = 2
		case q.hole != "" && strings.HasPrefix(rest, q.hole):
			var code string
			code, size = hole(rest, q.hole)
			t.parts = append(t.parts, part.String(), code)
			part.Reset()
		default:
			if part.WriteByte(rest[0]); rest[:1] == q.opener {
				nested++
			} else if rest[:1] == q.closer {
				nested--
			}
		}
		l.at += size
	}
	// A string that never ends is a syntax error.
	return token{kind: other}
}

func unescaped(c byte, q quoting) string {
	switch at := strings.IndexByte("ntr", c); {
	case c == q.closer[0] || c == '\\' && !q.raw:
		return string(c)
	case q.raw:
		return `\` + string(c)
	case at >= 0:
		return "\n\t\r"[at : at+1]
	case c == '\n':
		return ""
	case strings.IndexByte(`'"$#`+"`", c) >= 0:
		return string(c)
	case c == 'x' || c == 'u' || '0' <= c && c <= '7':
		return command.Gap
	}
	return `\` + string(c)
}

// hole returns the code that a string pastes in, and how much of the string it takes up.
func hole(rest, start string) (code string, size int) {
	if start == "$" {
		size = nameLength(rest)
		return rest[:size], size
	}
	for open := 0; size < len(rest); size++ {
		switch rest[size] {
		case '{':
			open++
		case '}':
			if open--; open == 0 {
				return rest[len(start):size], size + 1
			}
		}
	}
	return "", size
}

func (l *lexer) regularExpression() token {
	inClass := false
	for l.at++; l.at < len(l.source) && l.source[l.at] != '\n'; l.at++ {
		switch c := l.source[l.at]; {
		case c == '\\' && l.at+1 < len(l.source):
			l.at++
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '/' && !inClass:
			l.at++
			return token{kind: other}
		}
	}
	return token{kind: other}
}

// percentLiteral reads Ruby's %x(...), %w[...], %q{...} and their kin.
func (l *lexer) percentLiteral(rest string) (token, bool) {
	letter := rest[1 : 1+nameLength(rest[1:])]
	if len(letter) > 1 || len(rest) < 2+len(letter) || !strings.Contains("qQwWxri", letter) || strings.Contains(" \n=", rest[1+len(letter):2+len(letter)]) {
		return token{}, false
	}
	q := quoting{closer: rest[1+len(letter) : 2+len(letter)], hole: "#{"}
	if at := strings.Index("([{<", q.closer); at >= 0 {
		q.opener, q.closer = q.closer, ")]}>"[at:at+1]
	}
	if letter == "q" || letter == "w" {
		q.raw, q.hole = true, ""
	}
	kind := map[string]tokenKind{"": str, "q": str, "Q": str, "w": wordList, "W": wordList, "x": backquoted, "r": other, "i": other}[letter]
	return l.quoted(kind, 2+len(letter), q), true
}

// hereDocument reads Ruby's <<~END and PHP's <<<END, whose text starts on the next line.
func (l *lexer) hereDocument(rest string) (token, bool) {
	start := strings.TrimLeft(rest[2:min(len(rest), 100)], `<~-'"`)
	end := start[:nameLength(start)]
	if end == "" || end[0] < 'A' || end[0] > 'Z' {
		return token{}, false
	}
	l.at += strings.Index(rest, end) + len(end)
	if strings.ContainsAny(rest[:strings.Index(rest, end)], `'"`) {
		l.at = min(len(l.source), l.at+1)
	}
	from := l.bodyEnd
	if from < l.at {
		line, _, _ := strings.Cut(l.source[l.at:], "\n")
		from = min(len(l.source), l.at+len(line)+1)
	}
	to := from
	l.bodyEnd = len(l.source)
	for line := range strings.Lines(l.source[from:]) {
		if content := strings.TrimLeft(line, " \t"); content[:nameLength(content)] == end {
			l.bodyEnd = to + len(line) - len(content) + len(end)
			break
		}
		to += len(line)
	}
	body := l.source[from:to]
	if strings.Contains(body, "#{") {
		body = command.Gap
	}
	return token{kind: str, parts: []string{body}}, true
}
