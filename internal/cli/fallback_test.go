package cli

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// TestHookWithTheFallback runs the whole hook against a model that approves everything.
func TestHookWithTheFallback(t *testing.T) {
	var questions atomic.Int32
	model := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		questions.Add(1)
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "acme slow") {
			time.Sleep(300 * time.Millisecond)
		}
		_, _ = io.WriteString(w, `{"stop_reason":"end_turn","content":[{"type":"text","text":"{\"read_only\":true}"}]}`)
	}))
	defer model.Close()
	home := t.TempDir()
	project := filepath.Join(home, "project")
	for name, value := range map[string]string{"WORK": home, "HOME": home, "USERPROFILE": home, "XDG_CONFIG_HOME": "", "CLAUDE_PROJECT_DIR": project, "ANTHROPIC_API_KEY": "test-key"} {
		t.Setenv(name, value)
	}
	usual := findPlaces
	findPlaces = locateInScript
	defer func() { findPlaces = usual }()
	write := func(path, keys string) {
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte("{"+keys+"}"), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	on := fmt.Sprintf(`"llm": {"enabled": true, "base_url": %q, "timeout": "20s"}`, model.URL)
	write(filepath.Join(home, ".claude", "settings.json"), `"permissions": {"ask": ["Bash(acme drop:*)"]}`)

	for _, c := range []struct {
		user, project, managed, event, command, want string
		questions                                    int32
	}{
		{project: on, command: "acme list"},
		{user: on, command: "acme list", want: "allow", questions: 1},
		{user: on, command: "acme list", want: "allow"},
		{user: on, command: "acme slow", want: "allow", questions: 1},
		// Policy comes before the cache.
		{user: on, project: `"withhold_patterns": ["list"]`, command: "acme list"},
		{user: on + `, "commands": [{"command": "acme", "deny": {}}]`, command: "acme list", want: "deny"},
		{user: on + `, "answers": ["ask", "deny"]`, command: "acme list"},
		{user: on + `, "enabled": false`, command: "acme list"},
		{user: on, managed: `"managed_approvals_only": true`, command: "acme list"},
		{user: on, project: `"broken`, command: "acme list", want: "ask"},
		{user: on, event: "PreSkillShellCommand", command: "acme show"},
		{user: on, event: "PermissionRequest", command: "acme show"},
		{user: on, command: "sh -c 'acme drop'"},
		{user: on, command: "ls", want: "allow"},
		{user: on, command: "acme list && touch a"},
		{user: on, command: "acme list > a"},
		{user: on, command: "python3 a.py"},
		{user: on, command: "acme $(acme list)"},
		{user: on, command: "acme /etc/hosts"},
		{user: on, command: "acme --token abc"},
	} {
		write(filepath.Join(home, ".config", "regate", "config.json"), c.user)
		write(filepath.Join(home, "etc", "regate", "config.json"), c.managed)
		write(filepath.Join(project, ".regate.json"), c.project)
		payload := fmt.Sprintf(`{"hook_event_name":%q,"cwd":%q,"tool_name":"Bash","tool_input":{"command":%q}}`, c.event, project, c.command)
		var answer strings.Builder
		err := hook(&console{stdin: strings.NewReader(payload), stdout: &answer, stderr: io.Discard}, hookOptions{}, nil)
		_, got, _ := strings.Cut(answer.String(), `"permissionDecision":"`)
		got, _, _ = strings.Cut(got, `"`)
		if asked := questions.Swap(0); err != nil || got != c.want || asked != c.questions {
			t.Errorf("%+v: %d questions, answer %s %v", c, asked, &answer, err)
		}
	}
	log, _ := os.ReadFile(filepath.Join(home, ".local", "state", "regate", "decisions.jsonl"))
	if !strings.Contains(string(log), `"read_only":true,"cached":true`) || strings.Contains(string(log), "test-key") {
		t.Errorf("the log holds:\n%s", log)
	}
}
