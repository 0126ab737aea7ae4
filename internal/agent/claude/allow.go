package claude

import (
	"maps"
	"slices"
	"strings"

	"regate/internal/agent"
	"regate/internal/document"
)

// allowRule is an allow rule for commands.
type allowRule struct {
	agent.Rule
	from    *source
	tool    string
	content string
}

// allowances returns the allow rules, which are read only for a command that nothing else approves.
type allowances func() []allowRule

func (s *sources) allowRules() (rules []allowRule) {
	managedOnly := slices.ContainsFunc(s.files, func(f *source) bool {
		return f.origin != fromUser && f.origin != fromProject && f.origin != fromLocal && f.get("allowManagedPermissionRulesOnly").Bool()
	})
	for _, f := range s.files {
		if managedOnly && f.origin != fromManagedFile && f.origin != fromServer {
			continue
		}
		for _, item := range f.get("permissions", "allow").Array() {
			if tool, content := splitRule(item.Str); content != "" && !strings.Contains(content, `\`) {
				rules = append(rules, allowRule{agent.Rule{Verdict: document.Allow, Text: item.Str, File: f.path}, f, tool, content})
			}
		}
	}
	return rules
}

// allowing gives nothing in the modes auto and plan. There the client sets aside the rules that it finds
// too broad, and an approval would take the command from its classifier.
func (rules allowances) allowing(doc *document.Input, s *document.Segment) (agent.Rule, bool) {
	if !slices.Contains([]string{"default", "acceptEdits", "dontAsk", "bypassPermissions"}, doc.PermissionMode) || !heedsRules(doc, s) {
		return agent.Rule{}, false
	}
	tool := map[document.Shell]string{document.Bash: "Bash", document.PowerShell: "PowerShell"}[doc.Shell]
	for outer := s; ; outer = &doc.Segments[*outer.Parent] {
		lines := linesOf(outer)
		for _, rule := range rules() {
			if rule.tool == tool && rule.matches(outer, lines) && (outer == s || rule.reaches(outer, s)) && heedsRules(doc, outer) && rule.from.accepted() {
				return rule.Rule, true
			}
		}
		if outer.Parent == nil {
			return agent.Rule{}, false
		}
	}
}

// reaches reports whether a rule for a command also stands for one that it starts. `uv run:*` does, since that is
// all it is for. `bash:*` and `env:*` do not: the client judges some of what stands behind such a wrapper.
func (r allowRule) reaches(outer, inner *document.Segment) bool {
	return len(outer.Subcommand)+len(outer.Tasks) > 0 || outer.Executable != "" || slices.Contains(outer.Tags, "runner") ||
		inner.Program != outer.Program && slices.Contains(strings.Fields(strings.TrimSuffix(r.content, ":*")), inner.Program)
}

// linesOf returns a segment's resolved words as a person would type them: with all its variables, and without those that the client passes over.
func linesOf(s *document.Segment) []string {
	var all, significant, words []string
	for _, name := range slices.Sorted(maps.Keys(s.Env)) {
		if all = append(all, name+"="+quoted(s.Env[name])); !isPassedOver(name, s.Env[name]) {
			significant = append(significant, all[len(all)-1])
		}
	}
	for _, word := range s.Argv {
		words = append(words, quoted(word))
	}
	return slices.Compact([]string{strings.Join(append(all, words...), " "), strings.Join(append(significant, words...), " ")})
}

func quoted(word string) string {
	if word == "" || strings.ContainsAny(word, " \t\r\n'\"\\;&|<>()$`") {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return word
}

func (r allowRule) matches(s *document.Segment, lines []string) bool {
	for name, value := range s.Env {
		if !isPassedOver(name, value) && !strings.Contains(" "+r.content, " "+name+"=") {
			return false
		}
	}
	prefix, open := strings.CutSuffix(r.content, ":*")
	if !open {
		prefix, open = strings.CutSuffix(r.content, " *")
		if strings.Contains(prefix, "*") {
			return !s.Remote && slices.ContainsFunc(lines, func(line string) bool { return agent.Matches(r.content, line) })
		}
	}
	// The text as written meets a rule such as `~/bin/tool:*` or `say "a b"`.
	if s.Parent == nil && !strings.ContainsAny(prefix, "$`*") {
		lines = append(slices.Clip(lines), s.Text)
	}
	return !s.Remote && slices.ContainsFunc(lines, func(line string) bool { return line == prefix || open && strings.HasPrefix(line, prefix+" ") })
}
