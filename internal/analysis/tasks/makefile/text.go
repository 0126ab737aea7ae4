package makefile

import (
	"strings"

	"regate/internal/analysis/command"
)

// These characters mark, in expanded text, what has no known value.
const (
	unknown = "\x01"
	// The name of a variable that nothing defines stands between these. It is empty unless the environment sets it.
	undefinedStart, undefinedEnd = "\x02", "\x03"
)

func withoutMarkers(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(unknown+undefinedStart+undefinedEnd, r) {
			return -1
		}
		return r
	}, text)
}

// certain returns expanded text with each undefined variable empty, and whether all of it is then known.
func certain(text string) (string, bool) {
	var plain strings.Builder
	for more := true; more; {
		var before string
		before, text, more = strings.Cut(text, undefinedStart)
		plain.WriteString(before)
		_, text, _ = strings.Cut(text, undefinedEnd)
	}
	return plain.String(), !strings.Contains(plain.String(), unknown)
}

// forShell leaves an undefined variable to the shell, which has the same environment as make.
func forShell(text string) string {
	text = strings.ReplaceAll(text, unknown, command.Gap)
	return strings.ReplaceAll(strings.ReplaceAll(text, undefinedStart, "${"), undefinedEnd, "}")
}

func firstWord(text string) (word, rest string) {
	text = strings.TrimLeft(text, " \t")
	end := strings.IndexAny(text+" ", " \t")
	return text[:end], strings.TrimLeft(text[end:], " \t")
}

// joinContinued makes one space of each backslash and newline, with the white space around them.
func joinContinued(line string) string {
	parts := strings.Split(line, "\\\n")
	for i := 1; i < len(parts); i++ {
		parts[i-1], parts[i] = strings.TrimRight(parts[i-1], " \t"), strings.TrimLeft(parts[i], " \t")
	}
	return strings.Join(parts, " ")
}

func withoutComment(line string) string {
	const kept = "\x00"
	line, _, _ = cutOutside(strings.ReplaceAll(line, `\#`, kept), "#")
	return strings.ReplaceAll(line, kept, "#")
}

// cutOutside cuts text at the first of some characters that is not inside $(...).
func cutOutside(text, characters string) (before, after string, found bool) {
	for i := 0; i < len(text); i++ {
		if text[i] == '$' {
			i = referenceEnd(text, i) - 1
		} else if strings.IndexByte(characters, text[i]) >= 0 {
			return text[:i], text[i+1:], true
		}
	}
	return text, "", false
}

// referenceEnd returns where the $x, $(...) or ${...} ends that starts at a position.
func referenceEnd(text string, start int) int {
	if start+1 == len(text) || text[start+1] != '(' && text[start+1] != '{' {
		return min(len(text), start+2)
	}
	opener, closer, open := text[start+1], byte(')'), 0
	if opener == '{' {
		closer = '}'
	}
	for i := start + 1; i < len(text); i++ {
		switch text[i] {
		case opener:
			open++
		case closer:
			if open--; open == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

// stemOf returns what the % of a pattern matches in a name.
func stemOf(pattern, name string) (stem string, fits bool) {
	start, end, wild := strings.Cut(pattern, "%")
	stem, starts := strings.CutPrefix(name, start)
	stem, ends := strings.CutSuffix(stem, end)
	return stem, starts && ends && (wild || stem == "")
}

func withStem(patterns []string, stem string) []string {
	names := make([]string, len(patterns))
	for i, pattern := range patterns {
		names[i] = strings.Replace(pattern, "%", stem, 1)
	}
	return names
}
