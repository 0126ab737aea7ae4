package codex

import (
	"cmp"
	"encoding/json"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"regate/internal/agent"
	"regate/internal/document"
)

// History returns the directory of the user's transcripts.
func (CLI) History(m agent.Machine) string { return filepath.Join(userDirectory(m), "sessions") }

// Transcript starts on a file. Codex records no prompts.
func (CLI) Transcript(string) agent.Transcript {
	return &transcript{mode: "default", seen: map[string]bool{}}
}

type transcript struct {
	session, cwd, mode string
	// seen holds the calls that were read. A command has a second row once it has run, and only that one if JavaScript called it.
	seen map[string]bool
	// waiting are the calls with no result yet. Each has its id as HookID, which only a command that has run keeps.
	waiting []agent.Use
}

func (t *transcript) Row(line []byte) ([]agent.Use, error) {
	row, err := agent.Row(line)
	if err != nil || !row.Get("payload").Exists() {
		return nil, agent.ErrNoRow
	}
	payload := row.Get("payload")
	var id, tool, dir string
	var input json.RawMessage
	ran := false
	switch kind := row.Get("type").Str; cmp.Or(payload.Get("type").Str, kind) {
	case "session_meta":
		t.session, t.cwd = payload.Get("id").Str, payload.Get("cwd").Str
	case "turn_context":
		if t.cwd, t.mode = cmp.Or(payload.Get("cwd").Str, t.cwd), "default"; payload.Get("approval_policy").Str == "never" {
			t.mode = "bypassPermissions"
		}
	case "custom_tool_call":
		id, tool, input = payload.Get("call_id").Str, payload.Get("name").Str, agent.Object("command", payload.Get("input").Str)
	case "function_call":
		id, dir = payload.Get("call_id").Str, gjson.Get(payload.Get("arguments").Str, "workdir").Str
		tool, input = function(payload)
	case "function_call_output", "custom_tool_call_output":
		return t.finish(payload.Get("call_id").Str, false), nil
	case "item_completed":
		if item := payload.Get("item"); item.Get("type").Str == "CommandExecution" && item.Get("source").Str != "user_shell" {
			id, tool, dir, input = item.Get("id").Str, "Bash", directory(item.Get("cwd").Str), agent.Object("command", script(item.Get("command")))
			ran = true
		}
	}
	if tool == "" {
		return nil, nil
	} else if id != "" && t.seen[id] {
		return t.finish(id, ran), nil
	}
	call, err := translate(tool, input)
	if err != nil {
		return nil, nil
	}
	// A transcript that has lost its start has only the directories of its commands.
	t.seen[id], t.cwd = true, cmp.Or(t.cwd, dir)
	if call.Cwd, call.PermissionMode = t.cwd, t.mode; call.Shell != "" {
		call.Dir = dir
	}
	when := row.Get("timestamp")
	t.waiting = append(t.waiting, agent.Use{
		ID: id + when.Str, HookID: id, Call: call, Project: t.cwd, Session: t.session, Time: when.Time(), Met: document.None,
	})
	if ran {
		return t.finish(id, true), nil
	}
	return nil, nil
}

func (t *transcript) finish(id string, ran bool) []agent.Use {
	i := slices.IndexFunc(t.waiting, func(use agent.Use) bool { return use.HookID == id })
	if i < 0 {
		return nil
	}
	use := t.waiting[i]
	if t.waiting = slices.Delete(t.waiting, i, i+1); !ran {
		use.HookID = ""
	}
	return []agent.Use{use}
}

func (t *transcript) Rest() []agent.Use {
	for i := range t.waiting {
		t.waiting[i].HookID = ""
	}
	return t.waiting
}

// function returns a function call as the hook would have got it.
func function(payload gjson.Result) (tool string, input json.RawMessage) {
	tool, args := payload.Get("name").Str, gjson.Parse(payload.Get("arguments").Str)
	switch space := payload.Get("namespace").Str; {
	case strings.HasPrefix(space, "mcp__"):
		tool = strings.TrimSuffix(space, "__") + "__" + tool
	case tool == "exec_command":
		return "Bash", agent.Object("command", args.Get("cmd").Value())
	case tool == "shell" || tool == "shell_command":
		return "Bash", agent.Object("command", script(args.Get("command")))
	case tool == "apply_patch":
		return tool, agent.Object("command", args.Get("input").Value())
	}
	return tool, json.RawMessage(args.Raw)
}

// script returns the command in a line such as ["/bin/bash", "-lc", "ls"].
func script(command gjson.Result) string {
	var argv []string
	for _, word := range command.Array() {
		argv = append(argv, word.Str)
	}
	switch last := len(argv) - 1; {
	case !command.IsArray():
		return command.Str
	case last >= 2 && (argv[last-1] == "-lc" || argv[last-1] == "-c" || argv[last-1] == "-Command"):
		return argv[last]
	case last < 0:
		return ""
	}
	return agent.Quote(argv)
}

func directory(address string) string {
	if u, err := url.Parse(address); err == nil && u.Scheme == "file" {
		if len(u.Path) > 2 && u.Path[2] == ':' {
			return u.Path[1:]
		}
		return u.Path
	}
	return address
}
