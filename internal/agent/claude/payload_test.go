package claude

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"regate/internal/agent"
	"regate/internal/document"
	"regate/internal/limit"
)

func TestCapturedPayloads(t *testing.T) {
	const project = "/home/dev/project"
	bash := func(text string) document.Call {
		return document.Call{Tool: "Bash", Shell: document.Bash, Command: text}
	}
	for name, want := range map[string]document.Call{
		"bash":                     bash("touch marker"),
		"bash-client-2.1.240":      bash("touch marker"),
		"bash-subagent":            bash("touch marker"),
		"pre-skill-shell-command":  bash("touch marker"),
		"bash-plan-mode":           {Tool: "Bash", Shell: document.Bash, Command: "touch marker", PermissionMode: "plan"},
		"bash-after-cd-all-fields": {Tool: "Bash", Shell: document.Bash, Command: "pwd", Cwd: project + "/sub", SandboxDisabled: true},
		"monitor":                  {Tool: "Monitor", Shell: document.Bash, Command: "touch mon"},
		"powershell": {
			Tool: "PowerShell", Shell: document.PowerShell,
			Command: "New-Item -ItemType File marker | Out-Null; $PSVersionTable.PSVersion.ToString()",
		},
		"write": {
			Tool: "Write", Files: []document.File{{Path: project + "/new.txt", Access: document.Write}},
			ToolInput: map[string]any{"file_path": project + "/new.txt"},
		},
		"edit": {
			Tool: "Edit", Files: []document.File{{Path: project + "/new.txt", Access: document.Write}},
			ToolInput: map[string]any{"file_path": project + "/new.txt", "replace_all": false},
		},
		"grep": {
			Tool: "Grep", Files: []document.File{{Path: "sub", Access: document.Read, Recursive: true}},
			ToolInput: map[string]any{"pattern": "hello", "path": "sub"},
		},
		"glob": {
			Tool: "Glob", Files: []document.File{{Path: "sub", Access: document.Stat, Recursive: true, Filter: "**/*.txt"}},
			ToolInput: map[string]any{"pattern": "**/*.txt", "path": "sub"},
		},
		"webfetch": {
			Tool: "WebFetch", URLs: []string{"https://example.test/page"},
			ToolInput: map[string]any{"url": "https://example.test/page", "prompt": "Summarise the page"},
		},
	} {
		content, err := os.ReadFile(filepath.Join("testdata", name+".json"))
		if err != nil {
			t.Fatal(err)
		}
		if want.Cwd == "" {
			want.Cwd = project
		}
		if want.PermissionMode == "" {
			want.PermissionMode = "default"
		}
		want.Agent = "claude"
		if got, err := (Code{}).Read(bytes.NewReader(content)); err != nil || !reflect.DeepEqual(got.Call, want) {
			t.Errorf("%s:\n got %+v, %v\nwant %+v", name, got.Call, err, want)
		}
	}
}

func TestCallOf(t *testing.T) {
	for _, c := range []struct {
		tool, subject string
		want          document.Call
	}{
		{"Bash", "{}", document.Call{Shell: document.Bash, Command: "{}"}},
		{"NotebookEdit", "a.ipynb", document.Call{
			Files: []document.File{{Path: "a.ipynb", Access: document.Write}}, ToolInput: map[string]any{"notebook_path": "a.ipynb"},
		}},
		{"Grep", `{"glob": "*.pem"}`, document.Call{
			Files:     []document.File{{Path: ".", Access: document.Read, Recursive: true, Filter: "*.pem"}},
			ToolInput: map[string]any{"glob": "*.pem"},
		}},
		{"mcp__my_db__run__sql", `{"content": 9007199254740993}`, document.Call{
			MCP: &document.MCP{Server: "my_db", Tool: "run__sql"}, ToolInput: map[string]any{"content": json.Number("9007199254740993")},
		}},
	} {
		c.want.Tool = c.tool
		if got, err := agent.CallOf(c.tool, c.subject); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s %s:\n got %+v, %v\nwant %+v", c.tool, c.subject, got, err, c.want)
		}
	}
}

func TestMonitorOfASocket(t *testing.T) {
	got, err := Code{}.Read(strings.NewReader(`{"tool_name":"Monitor","tool_input":{"ws":{"url":"wss://example.test"}}}`))
	if err != nil || got.Call.Shell != "" || !reflect.DeepEqual(got.Call.URLs, []string{"wss://example.test"}) {
		t.Errorf("got %+v, %v", got.Call, err)
	}
}

func TestLargeWrite(t *testing.T) {
	got, err := Code{}.Read(strings.NewReader(
		`{"tool_name":"Write","tool_input":{"file_path":"/a","content":"` + strings.Repeat("x", 6<<20) + `"}}`))
	if err != nil || len(got.Call.ToolInput) != 1 {
		t.Errorf("got %d fields, %v", len(got.Call.ToolInput), err)
	}
}

func TestBadPayloads(t *testing.T) {
	for payload, want := range map[string]string{
		``:                                    "it is empty",
		`{"tool_name":`:                       "unexpected end",
		`{} {}`:                               "after top-level value",
		`[]`:                                  "it may not be a JSON array",
		`null`:                                "tool_name is missing",
		`{"tool_name":"Bash"}`:                "tool_input.command is missing",
		`{"tool_name":"Bash","tool_input":1}`: "tool_input may not be a JSON number",
		`{"tool_name":"Bash","tool_input":{"command":null}}`:          "tool_input.command is missing",
		`{"tool_name":"Bash","tool_input":{"command":["ls"]}}`:        "tool_input.command has the wrong type",
		`{"tool_name":"Read","tool_input":{}}`:                        "tool_input.file_path is missing",
		`{"tool_name":"Bash","cwd":"a","tool_input":{"command":"x"}}`: "not an absolute path",
		strings.Repeat("[", 1e6):                                      "max depth",
		strings.Repeat(" ", limit.Payload+1):                          "limit of 32 MB",
	} {
		got, err := Code{}.Read(strings.NewReader(payload))
		if err == nil || !strings.Contains(err.Error(), want) || got.Event != preToolUse {
			t.Errorf("%.60s: got %v under %q, want %q", payload, err, got.Event, want)
		}
	}
}

func TestAnswer(t *testing.T) {
	for _, c := range []struct {
		event   string
		verdict document.Verdict
		printed bool
	}{
		{preToolUse, document.Allow, true},
		{preToolUse, document.Ask, true},
		{preToolUse, document.Deny, true},
		{preToolUse, document.None, false},
		{preSkillShellCommand, document.Deny, true},
		{preSkillShellCommand, document.Ask, false},
		{preSkillShellCommand, document.Allow, false},
		{"PermissionRequest", document.Allow, false},
	} {
		want := ""
		if c.printed {
			want = `{"hookSpecificOutput":{"hookEventName":"` + c.event + `","permissionDecision":"` +
				string(c.verdict) + `","permissionDecisionReason":"why"}}` + "\n"
		}
		request := agent.Request{Event: c.event}
		if got := string((Code{}).Answer(request, (Code{}).Passes(request, c.verdict), "why")); got != want {
			t.Errorf("%v: got %s", c, got)
		}
	}
}

func FuzzPayload(f *testing.F) {
	seeds, _ := filepath.Glob(filepath.Join("testdata", "*.json"))
	for _, seed := range seeds {
		content, err := os.ReadFile(seed)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		payload, err := Code{}.Read(bytes.NewReader(content))
		if err != nil {
			if answer := (Code{}).Answer(payload, document.Deny, err.Error()); answer != nil && !json.Valid(answer) {
				t.Errorf("the answer is not JSON: %s", answer)
			}
		} else if call := payload.Call; call.Tool == "" || (call.Shell == "") == (call.ToolInput == nil) {
			t.Errorf("neither a command nor another tool's use: %+v", call)
		}
	})
}
