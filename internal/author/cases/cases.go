// Package cases reads .cases files: headings such as [deny branch=main], each followed by one command a line.
// In a command ⏎ is a newline and ␍ a carriage return. A line that starts with "## " is a comment.
package cases

import (
	"strings"

	"regate/internal/document"
)

// Group is a heading with its commands. Commands before any heading are in a group whose Want is empty.
type Group struct {
	Line int
	Want string
	// Settings are the heading's other words, as written.
	Settings []string
	Commands []Command
}

// Command is one line to judge.
type Command struct {
	Line int
	Text string
}

// Read returns the groups in a file's text.
func Read(text string) []Group {
	var groups []Group
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		if strings.TrimSpace(line) == "" || strings.HasPrefix(line, "## ") {
			continue
		}
		if words, ok := headingWords(line); ok {
			groups = append(groups, Group{Line: i + 1, Want: words[0], Settings: words[1:]})
			continue
		}
		if groups == nil {
			groups = []Group{{Line: i + 1}}
		}
		last := &groups[len(groups)-1]
		last.Commands = append(last.Commands, Command{i + 1, strings.NewReplacer("⏎", "\n", "␍", "\r").Replace(line)})
	}
	return groups
}

// headingWords tells a heading, even a misspelt one, from the shell's `[ -f x ]`.
func headingWords(line string) ([]string, bool) {
	inside, opened := strings.CutPrefix(strings.TrimSpace(line), "[")
	inside, closed := strings.CutSuffix(inside, "]")
	words := strings.Fields(inside)
	if !opened || !closed || len(words) == 0 || !strings.HasPrefix(inside, words[0]) {
		return nil, false
	}
	return words, strings.Trim(strings.ToLower(words[0]), "abcdefghijklmnopqrstuvwxyz-") == ""
}

// Setting returns the value of key=value in the heading, or "".
func (g Group) Setting(key string) string {
	for _, word := range g.Settings {
		if value, ok := strings.CutPrefix(word, key+"="); ok {
			return value
		}
	}
	return ""
}

// Accepted returns the answers that the heading stands for, or nil if it names none.
func (g Group) Accepted() []document.Verdict {
	const allow, none, ask, deny = document.Allow, document.None, document.Ask, document.Deny
	return map[string][]document.Verdict{
		"allow": {allow}, "none": {none}, "ask": {ask}, "deny": {deny},
		"stop": {ask, deny}, "quiet": {allow, none}, "prompt": {ask, none}, "not-allow": {none, ask, deny},
	}[g.Want]
}
