package copilot

import (
	"slices"
	"strings"
	"testing"

	"regate/internal/agent"
)

func TestDenialsOnTheCommandLine(t *testing.T) {
	limits := deniedBy([]string{
		"copilot", "-p", "shell(ls)", "--deny-tool", "shell(git log)", "shell(cut -d, -f1),write(.env), MyMCP", "--allow-tool", "shell(cat)",
		"--deny-tool=shell(gh:*)", "--deny-url=https://*.example.com:8443/a,example.org", "--deny-tool", "shell(",
	})
	for subject, want := range map[string]bool{
		"git log": true, "git log -3": true, "git logs": false, "cut -d, -f1": true, "gh pr view": true, "ls": false, "cat": false,
		"/p/.env": true, "/p/a.env": false, "a.example.com": true, "example.org": true, "example.net": false,
	} {
		covers := func(l agent.Limit) bool {
			if strings.HasPrefix(subject, "/") && l.Path != nil {
				covered, _ := l.Path(subject)
				return covered
			}
			return l.Line != nil && l.Line(subject) || l.Host != nil && l.Host(subject)
		}
		if slices.ContainsFunc(limits, covers) != want {
			t.Errorf("%q should be covered: %v", subject, want)
		}
	}
	if all := deniedBy([]string{"--deny-tool", "shell"}); len(all) != 1 || !all[0].Line("ls") {
		t.Errorf("shell alone gives %v", all)
	}
}
