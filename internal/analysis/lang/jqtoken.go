package lang

import (
	"slices"
	"strings"
)

// jqToken is a word or a sign of a jq filter. A string with \(...) in it gives a token for each piece of text.
type jqToken struct {
	text string
	// isKey marks a name that is an object's key, as env is in {env, a: 1}.
	isKey bool
}

// jqBracket is an open bracket. Its kind is '"' for the \( in a string.
type jqBracket struct {
	kind byte
	// commasInValues is set once a keyword has stood inside, as in {a: if . then 1, env, 2 end}.
	commasInValues bool
}

// jqTokens splits a filter. Tokens are all that finding `env` takes, and linking a jq parser would slow every hook call.
func jqTokens(text string) (tokens []jqToken, closed bool) {
	open := []jqBracket{{}}
	for text = skipJqBlanks(text); text != ""; text = skipJqBlanks(text) {
		top, size := &open[len(open)-1], 1
		switch c := text[0]; {
		case c == '"' || c == ')' && top.kind == '"':
			if c == ')' {
				open = open[:len(open)-1]
			}
			if size = jqStringSize(text); size < 0 {
				return tokens, false
			} else if text[size-1] == '(' {
				open = append(open, jqBracket{kind: '"'})
			}
		case c == '(' || c == '[' || c == '{':
			open = append(open, jqBracket{kind: c})
		case c == ')' || c == ']' || c == '}':
			if top.kind != "([{"[strings.IndexByte(")]}", c)] {
				return tokens, false
			}
			open = open[:len(open)-1]
		case strings.HasPrefix(text, ".."):
			size = 2
		case isJqLetter(c), strings.IndexByte(".$@", c) >= 0 && len(text) > 1 && isJqLetter(text[1]):
			for size < len(text) && (isJqLetter(text[size]) || text[size] >= '0' && text[size] <= '9') {
				size++
			}
		}
		token := jqToken{text: text[:size]}
		if text = text[size:]; top.kind == '{' && isJqLetter(token.text[0]) {
			before, after := tokens[len(tokens)-1].text, skipJqBlanks(text)+" "
			token.isKey = (before == "{" || before == "," && !top.commasInValues) && strings.IndexByte(":,}", after[0]) >= 0
			top.commasInValues = top.commasInValues || !token.isKey && slices.Contains([]string{"if", "def", "label", "as"}, token.text)
		}
		tokens = append(tokens, token)
	}
	return tokens, len(open) == 1
}

func skipJqBlanks(text string) string {
	for {
		if text = strings.TrimLeft(text, " \t\r\n"); !strings.HasPrefix(text, "#") {
			return text
		}
		_, text, _ = strings.Cut(text, "\n")
	}
}

// jqStringSize returns the size of a piece of text up to its closing quote or its next \(, or -1.
func jqStringSize(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			if i++; i < len(text) && text[i] == '(' {
				return i + 1
			}
		case '"':
			return i + 1
		}
	}
	return -1
}

func isJqLetter(c byte) bool { return c == '_' || c|0x20 >= 'a' && c|0x20 <= 'z' }
