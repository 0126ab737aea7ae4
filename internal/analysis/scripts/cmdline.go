package scripts

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
)

// lineAfterSwitch returns the line that cmd runs. Its caller quotes each word that holds a space, and cmd takes the quotes off the first.
func lineAfterSwitch(args []command.Word) string {
	at := slices.IndexFunc(args, func(w command.Word) bool { return command.Listed("/c //c /k //k /r -c -k", strings.ToLower(w.Text)) })
	if at < 0 {
		return ""
	}
	parts := make([]string, len(args)-at-1)
	for i, word := range args[at+1:] {
		if parts[i] = word.PartialSource(); i > 0 && strings.Contains(parts[i], " ") && !strings.Contains(parts[i], `"`) {
			parts[i] = `"` + parts[i] + `"`
		}
	}
	line := strings.Join(parts, " ")
	// PowerShell users add the quotes themselves, as in '"rd /s /q x"'.
	if len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' {
		return line[1 : len(line)-1]
	}
	return line
}

// withVariables replaces each %name%, and the %i of a `for`.
func withVariables(line string, value func(name string) string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(line, "%")
		if out.WriteString(before); !found {
			return out.String()
		}
		if name, after, closed := strings.Cut(rest, "%"); closed && name != "" && !strings.ContainsAny(name, ` "\`) {
			out.WriteString(value(name))
			line = after
		} else {
			out.WriteString(command.Gap)
			line = rest
		}
	}
}

// cmdCommands cuts a line into commands, and those into words without their quotes and redirects. A backslash escapes nothing.
func cmdCommands(line string) (commands [][]string) {
	var words []string
	var word strings.Builder
	quoted, redirected := false, false
	endWord := func() {
		if word.Len() > 0 && !redirected {
			words = append(words, word.String())
		}
		redirected = redirected && word.Len() == 0
		word.Reset()
	}
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '"':
			quoted = !quoted
		case quoted && c != '\n':
			word.WriteByte(c)
		case c == '^' && i+1 < len(line):
			i++
			word.WriteByte(line[i])
		case c == '<' || c == '>':
			if text := word.String(); text == "1" || text == "2" {
				word.Reset()
			}
			endWord()
			if redirected = true; strings.HasPrefix(line[i+1:], "&") {
				i++
			}
		case strings.IndexByte("&|()\n", c) >= 0:
			endWord()
			commands, words, quoted, redirected = append(commands, words), nil, false, false
		case c == ' ' || c == '\t' || c == '\r':
			endWord()
		default:
			word.WriteByte(c)
		}
	}
	endWord()
	return append(commands, words)
}

// withoutKeywords returns the command behind `if exist x`, `do`, `call` and their like.
func withoutKeywords(words []string) []string {
	for len(words) > 0 {
		words[0] = strings.TrimLeft(words[0], "@")
		skipped := 1
		switch name := strings.ToLower(words[0]); {
		case command.Listed("exist defined errorlevel", name):
			skipped = 2
		case !command.Listed("if not /i do else call start /b /wait", name) && name != "" && !strings.Contains(name, "=="):
			return words
		}
		words = words[min(skipped, len(words)):]
	}
	return nil
}
