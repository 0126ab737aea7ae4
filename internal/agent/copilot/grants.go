package copilot

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"regate/internal/agent"
	"regate/internal/document"
	"regate/internal/plumbing/process"
)

// Grants returns the session's own folder, and those of the user's denials that can be seen, since an approval would beat them.
func (CLI) Grants(m agent.Machine) agent.Grants {
	var grants agent.Grants
	if m.Transcript != "" {
		grants.Own = func() []string { return []string{filepath.Dir(m.Transcript)} }
	}
	for _, path := range settingsFiles(m) {
		settings, _ := agent.ReadJSON(path, true)
		for _, item := range append(settings.Get("deniedUrls").Array(), settings.Get("denied_urls").Array()...) {
			grants.Limits = append(grants.Limits, denial("url", item.Str, path))
		}
	}
	lineage := process.Lineage()
	if i := slices.IndexFunc(lineage, func(p process.Process) bool { return p.Runs(name) }); i >= 0 {
		grants.Limits = append(grants.Limits, deniedBy(lineage[i].Args)...)
	}
	return grants
}

// deniedBy reads the values of --deny-tool and --deny-url. Each flag takes all words up to the next, and a word may be a list.
func deniedBy(args []string) (limits []agent.Limit) {
	const place = "Copilot's command line"
	flag := ""
	for _, word := range args {
		if strings.HasPrefix(word, "-") {
			flag, word, _ = strings.Cut(word, "=")
		}
		for word != "" && (flag == "--deny-tool" || flag == "--deny-url") {
			end := strings.IndexAny(word+",", ",(")
			kind, subject, rest := word[:end], "", word[min(end+1, len(word)):]
			if strings.HasPrefix(word[end:], "(") {
				subject, rest, _ = strings.Cut(rest+",", "),")
			}
			if kind, word = strings.TrimSpace(kind), strings.TrimSuffix(rest, ","); flag == "--deny-url" {
				kind, subject = "url", kind
			}
			limits = append(limits, denial(kind, subject, place))
		}
	}
	return limits
}

// denial returns what a pattern such as shell(git push) covers. With no subject, that is all of its kind.
func denial(kind, subject, file string) agent.Limit {
	l := agent.Limit{Rule: agent.Rule{Verdict: document.Deny, Text: kind + "(" + subject + ")", File: file}}
	switch subject = cmp.Or(strings.TrimSpace(subject), "*"); kind {
	case "shell":
		start := strings.TrimSuffix(subject, ":*")
		l.Words, l.Open = strings.Fields(start), true
		l.Line = func(line string) bool { return agent.Matches(start+" *", line+" ") }
	case "read", "write":
		l.OnlyChanges = kind == "write"
		l.Path = func(abs string) (covers, below bool) {
			return agent.Matches("*/"+strings.TrimPrefix(subject, "/"), abs), true
		}
	case "url":
		if _, rest, found := strings.Cut(subject, "://"); found {
			subject = rest
		}
		pattern := strings.ToLower(subject[:strings.IndexAny(subject+"/", "/:")])
		l.Host = func(host string) bool { return agent.Matches(pattern, strings.ToLower(host)) }
	}
	return l
}
