package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"regate/internal/plumbing/endpoint"
)

// People write entries as they would for Claude Code, or paste them from a document. An objection
// that could then never fire is worse than an error, so each is read as it was meant, or refused.

// ReadWords returns the plain words of a command as someone may write it, such as Bash(git log:*).
// whole is set for Claude Code's way to mean just these words: Bash(git log).
func ReadWords(text string) (words string, whole bool, err error) {
	text = strings.TrimSpace(visible(text))
	for _, tool := range []string{"Bash(", "PowerShell("} {
		if inside, ok := strings.CutPrefix(text, tool); ok && strings.HasSuffix(inside, ")") {
			text, whole = strings.TrimSuffix(inside, ")"), true
		}
	}
	for _, anyMore := range []string{":*", " *"} {
		if before, ok := strings.CutSuffix(text, anyMore); ok && strings.TrimSpace(before) != "" {
			text, whole = before, false
		}
	}
	fields := strings.Fields(text)
	for i, word := range fields {
		fields[i] = dashSpellings(word)[0]
		switch {
		case strings.Contains(word, "*"):
			err = fmt.Errorf(`%q has a wildcard; list the words that the command starts with, or use "arg_regex"`, word)
		case strings.ContainsAny(word, "'\"`‘’“”"):
			err = fmt.Errorf(`%q has a quotation mark; write the words without quotes, or use "arg_regex"`, word)
		case strings.ContainsAny(word, "|&;<>()$") || strings.HasSuffix(word, ","):
			err = fmt.Errorf("%q is no plain word; an entry names one command, so give each its own", word)
		}
	}
	if len(fields) == 0 {
		err = errors.New("it names no command")
	}
	return strings.Join(fields, " "), whole, err
}

// visible drops characters such as the zero-width space, which come along when text is copied.
func visible(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text)
}

// dashSpellings returns what a word may have been before an editor made its dashes typographic, the likeliest first.
func dashSpellings(word string) []string {
	name := strings.TrimLeft(word, "-‐‑‒–—―−")
	switch {
	case name == "" || strings.TrimLeft(word, "-") == name:
		return []string{word}
	case len(name) == 1:
		return []string{"-" + name}
	}
	return []string{"--" + name, "-" + name}
}

// readPattern restores \b, which JSON takes for a backspace.
func readPattern(text string) string { return strings.ReplaceAll(text, "\b", `\b`) }

// An entry that only approves is left as it is if it cannot be read: it then approves nothing.
func (e *Entry) readAsMeant() []endpoint.Problem {
	words, whole, err := ReadWords(e.Command)
	switch objects := objects(e.Allow, e.Ask, e.Deny); {
	case err == nil:
		e.Command, e.Exact = words, e.Exact || whole && !objects
	case objects:
		return []endpoint.Problem{{Key: "command", Message: err.Error()}}
	}
	return nil
}

func (s *Subcommand) readAsMeant() []endpoint.Problem {
	words, _, err := ReadWords(s.Subcommand)
	switch {
	case err == nil:
		s.Subcommand = words
	case objects(s.Allow, s.Ask, s.Deny):
		return []endpoint.Problem{{Key: "subcommand", Message: err.Error()}}
	}
	return nil
}

func objects(allow *Allow, ask, deny *Rule) bool {
	return ask != nil || deny != nil ||
		allow != nil && slices.ContainsFunc(allow.Subcommands, func(s Subcommand) bool { return objects(s.Allow, s.Ask, s.Deny) })
}

// readAsMeant takes "-f, --force" for two flags.
func (r *Rule) readAsMeant() (problems []endpoint.Problem) {
	var flags []string
	for _, text := range r.Flags {
		parts := strings.FieldsFunc(visible(text), func(c rune) bool { return unicode.IsSpace(c) || c == '|' })
		if list := strings.Join(parts, " "); !strings.Contains(list, "=") {
			parts = strings.Fields(strings.NewReplacer(",", " ", "/-", " -").Replace(list))
		}
		for _, part := range parts {
			part = strings.TrimSuffix(strings.TrimSuffix(strings.Trim(part, ",'\"`"), "=*"), "=")
			spellings := dashSpellings(part)
			if part == "" || strings.Contains(part, "*") || len(parts) > 1 && !strings.HasPrefix(spellings[0], "-") {
				problems = append(problems, endpoint.Problem{
					Key: "flags", Message: fmt.Sprintf(`%q is not one flag; write "--name" or "--name=value", or use "arg_regex"`, text),
				})
			}
			flags = append(flags, spellings...)
		}
	}
	if len(flags) == 0 && len(r.Flags) > 0 {
		problems = append(problems, endpoint.Problem{Key: "flags", Message: "it names no flag"})
	}
	r.Flags = flags
	return problems
}
