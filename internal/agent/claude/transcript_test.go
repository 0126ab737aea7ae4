package claude

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"regate/internal/agent"
)

func usesOf(t *testing.T, path, text string) (uses []string) {
	t.Helper()
	transcript := Code{}.Transcript(path)
	var all []agent.Use
	for line := range strings.Lines(text) {
		done, err := transcript.Row([]byte(line))
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		all = append(all, done...)
	}
	for _, u := range append(all, transcript.Rest()...) {
		uses = append(uses, fmt.Sprintf("%s|%s|%s|%s|%s", u.Call.Command, u.Met, u.Call.PermissionMode, u.Project, u.Call.Cwd))
	}
	return uses
}

func TestCapturedTranscripts(t *testing.T) {
	for name, want := range map[string][]string{
		"testdata/transcript-bash.jsonl": {
			"touch marker|ask|default|/home/dev/project|/home/dev/project",
			"cd sub|allow|default|/home/dev/project|/home/dev/project",
			"pwd|allow|default|/home/dev/project|/home/dev/project/sub",
		},
		"testdata/transcript-hook-deny.jsonl": {"touch marker|deny|default|/home/dev/project|/home/dev/project"},
	} {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if got := usesOf(t, name, string(text)); !slices.Equal(got, want) {
			t.Errorf("%s:\n got %q\nwant %q", name, got, want)
		}
	}
}

func TestTranscriptRows(t *testing.T) {
	call := func(id, tool, input string) string {
		return fmt.Sprintf(`{"type":"assistant","cwd":"/my.app/a","message":{"content":[{"type":"tool_use","id":%q,"name":%q,"input":%s}]}}`, id, tool, input)
	}
	result := func(id, more string) string {
		return fmt.Sprintf(`{"type":"user","cwd":"/my.app/a/b","message":{"content":[{"type":"tool_result","tool_use_id":%q}]}%s}`, id, more)
	}
	got := usesOf(t, "projects/-my-app/session/subagents/agent-1.jsonl", strings.Join([]string{
		`{"type":"user","permissionMode":"auto","message":{"content":"a prompt"}}`,
		`{"type":"something-new","message":7}`,
		call("1", "Bash", `{"command":"cd b"}`), call("2", "Bash", `{"command":"ls"}`),
		result("1", ""), result("2", `,"permissionDecision":{"decision":"reject","source":"user_reject"}`),
		call("3", "Bash", `{"command":"invalid","x":1}`), result("3", `,"toolUseResult":"InputValidationError: x"`),
		call("4", "Bash", `{}`), call("5", "TodoWrite", `{}`), result("9", ""),
		call("6", "PowerShell", `{"command":"no result"}`),
	}, "\n"))
	want := []string{"cd b|none|auto|/my.app|/my.app/a", "ls|ask|auto|/my.app|/my.app/a/b", "no result|none|auto|/my.app|/my.app/a"}
	if !slices.Equal(got, want) {
		t.Errorf("\n got %q\nwant %q", got, want)
	}
	for _, damaged := range []string{`{"type":"user"`, `[]`, `text`, `{"type":"assistant","message":7}`} {
		if _, err := (Code{}).Transcript("").Row([]byte(damaged)); err == nil {
			t.Errorf("%s was accepted", damaged)
		}
	}
	if got := usesOf(t, "", strings.Repeat(call("1", "Bash", `{"command":"ls"}`)+"\n", 3*maxWaiting)); len(got) != 3*maxWaiting {
		t.Errorf("%d calls without results came out", len(got))
	}
}
