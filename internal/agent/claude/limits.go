package claude

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/shell"

	"regate/internal/agent"
	"regate/internal/document"
)

// splitRule takes `Bash(git log:*)` apart. A rule for a whole tool has the content "*".
func splitRule(text string) (tool, content string) {
	tool, rest, _ := strings.Cut(text, "(")
	if content, closed := strings.CutSuffix(rest, ")"); closed {
		for _, escaped := range []string{`\(`, `\)`, `\\`} {
			content = strings.ReplaceAll(content, escaped, escaped[1:])
		}
		return tool, content
	}
	return text, "*"
}

// limits returns the deny and ask rules of every file, even one that the client may have set aside.
func (s *sources) limits(directories func() []string) (limits []agent.Limit) {
	for _, f := range s.files {
		if f.unreadable {
			limits = append(limits, agent.Limit{Rule: agent.Rule{Verdict: document.Deny, File: f.path}, Line: func(string) bool { return true }})
		}
		for key, value := range f.get("permissions").ForEach {
			switch verdict := document.Verdict(key.Str); {
			case verdict.Objects():
				for _, item := range value.ForEach {
					limits = s.appendLimits(limits, agent.Rule{Verdict: verdict, Text: item.Str, File: f.path})
				}
			case key.Str == "blockReadsOutsideWorkingDirectories" && value.Bool():
				limits = append(limits, agent.Limit{Rule: agent.Rule{Verdict: document.Ask, Text: key.Str, File: f.path}, Path: s.beyond(directories)})
			}
		}
	}
	return append(limits, s.protectedFiles())
}

// appendLimits reads a rule more widely than the client does: it is taken as the user's wish, whichever tool would go against it.
func (s *sources) appendLimits(limits []agent.Limit, rule agent.Rule) []agent.Limit {
	tool, content := splitRule(strings.TrimSpace(rule.Text))
	names := func(tools ...string) bool {
		return slices.ContainsFunc(tools, func(name string) bool { return agent.Matches(tool, name) })
	}
	whole, limit := content == "*", agent.Limit{Rule: rule}
	switch {
	case content == "":
	// Those who switch one shell's tool off mean the other to be used.
	case whole && names("Bash", "PowerShell"):
		if limit.Line = func(string) bool { return true }; !names("PowerShell") {
			limit.Shell = document.Bash
		} else if !names("Bash") {
			limit.Shell = document.PowerShell
		}
	case !whole && names("Bash", "PowerShell", "Monitor"):
		return append(limits, commandLimit(rule, content))
	case names("Read") || !whole && names("Grep", "Glob"):
		limit.Path = s.pathRule(content, rule.File)
	case names("Edit", "Write") || !whole && names("MultiEdit", "NotebookEdit"):
		limit.Path, limit.OnlyChanges = s.pathRule(content, rule.File), true
	case names("WebFetch"):
		domain := strings.TrimSuffix(strings.ToLower(strings.TrimPrefix(content, "domain:")), ".")
		limit.Host = func(host string) bool {
			return host == "" || agent.Matches(domain, strings.TrimSuffix(strings.ToLower(host), "."))
		}
	}
	if limit.Line == nil && limit.Path == nil && limit.Host == nil {
		return limits
	}
	return append(limits, limit)
}

func commandLimit(rule agent.Rule, content string) agent.Limit {
	pattern := strings.ReplaceAll(content, `\*`, "*")
	if prefix, ok := strings.CutSuffix(pattern, ":*"); ok {
		pattern = prefix + " *"
	}
	words := strings.Fields(pattern)
	pattern = strings.ToLower(strings.Join(words, " "))
	if strings.ContainsAny(pattern, `"'`) && !strings.ContainsAny(pattern, "${`") {
		if unquoted, err := shell.Fields(strings.Join(words, " "), func(string) string { return "" }); err == nil {
			words = unquoted
		}
	}
	return agent.Limit{
		Rule: rule, Open: strings.Contains(pattern, "*"), Words: slices.DeleteFunc(words, func(word string) bool { return word == "*" }),
		Line: func(line string) bool {
			line = strings.ToLower(line)
			return agent.Matches(pattern, line) || agent.Matches(strings.TrimSuffix(pattern, " *"), line)
		},
	}
}

// beyond returns a test for the paths outside the client's working directories.
func (s *sources) beyond(directories func() []string) func(string) (bool, bool) {
	return func(abs string) (covers, below bool) {
		return !slices.ContainsFunc(slices.Concat([]string{s.Project}, directories(), s.ownDirectories()), func(dir string) bool {
			return within(abs, dir) || within(abs, resolved(path.Clean(filepath.ToSlash(dir))))
		}), false
	}
}
