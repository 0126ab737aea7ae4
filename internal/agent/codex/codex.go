// Package codex holds all that is particular to OpenAI's Codex CLI.
//
// Codex can only be told no. It takes "ask" for an error, and drops a denial that has a key which it does not know.
// An approval at its prompt can lift its sandbox with no sign in the payload, so regate gives none.
package codex

import (
	"cmp"
	"encoding/json"
	"io"
	"os"
	"runtime"
	"strings"

	"regate/internal/agent"
	"regate/internal/document"
)

// CLI is the Codex CLI.
type CLI struct{}

const (
	name       = "codex"
	preToolUse = "PreToolUse"
)

// Name returns the agent's name in flags, documents and logs.
func (CLI) Name() string { return name }

// Title returns the agent's name in a sentence.
func (CLI) Title() string { return "Codex" }

// Session trusts the environment: neither a project's .env nor its shell_environment_policy reaches a hook.
func (CLI) Session(cwd string) agent.Session {
	return agent.Session{Project: cwd, ConfigHome: agent.AbsoluteVariable("XDG_CONFIG_HOME")}
}

// Read reads one payload. Its cwd is the model's choice, so the session's directory is the one that the hook starts in.
func (CLI) Read(r io.Reader) (agent.Request, error) {
	var wire struct {
		Event     string          `json:"hook_event_name"`
		SessionID string          `json:"session_id"`
		ToolUseID string          `json:"tool_use_id"`
		Parent    string          `json:"parent_tool_use_id"`
		AgentID   string          `json:"agent_id"`
		AgentType string          `json:"agent_type"`
		Cwd       string          `json:"cwd"`
		Mode      string          `json:"permission_mode"`
		Tool      string          `json:"tool_name"`
		Input     json.RawMessage `json:"tool_input"`
	}
	_, err := agent.Decode(r, &wire)
	call, callErr := translate(wire.Tool, wire.Input)
	call.Dir, call.PermissionMode = wire.Cwd, cmp.Or(wire.Mode, "default")
	call.Cwd, _ = os.Getwd()
	request := agent.Request{
		Event: cmp.Or(wire.Event, preToolUse), SessionID: wire.SessionID, ToolUseID: wire.ToolUseID, Call: call, Input: wire.Input,
	}
	request.Again, request.Subagent = request.Event != preToolUse, agent.Subagent{ID: wire.AgentID, Type: wire.AgentType}
	// A command that is a here-document for apply_patch comes a second time, as that tool.
	request.Repeats = call.Shell != "" && wire.ToolUseID != "" && (strings.Contains(call.Command, "apply_patch") || strings.Contains(call.Command, "applypatch"))
	if wire.Tool == "apply_patch" {
		request.Parent = wire.Parent
	}
	return request, agent.BadPayload(err, callErr)
}

func translate(tool string, input json.RawMessage) (call document.Call, err error) {
	shell := "Bash"
	if runtime.GOOS == "windows" {
		shell = "PowerShell"
	}
	if rest, ok := strings.CutPrefix(tool, "mcp__"); ok {
		server, own, _ := strings.Cut(rest, "__")
		call, err = agent.MCPCall(tool, server, own, input)
	} else {
		call, err = agent.Translate([]agent.Tool{
			{Own: "Bash", Name: shell},
			{Own: "apply_patch", Name: agent.Patch, Keys: "command=patch"},
			{Own: "view_image", Name: "Read", Keys: "path=file_path"},
		}, tool, input)
	}
	call.Agent = name
	agent.Respell(&call, nil)
	return call, err
}

// Passes turns an ask into a denial, and gives no approval.
func (CLI) Passes(_ agent.Request, verdict document.Verdict) document.Verdict {
	if verdict.Objects() {
		return document.Deny
	}
	return document.None
}

// Answer returns a denial, or nothing.
func (CLI) Answer(_ agent.Request, verdict document.Verdict, reason string) []byte {
	if verdict != document.Deny {
		return nil
	}
	return agent.Line(map[string]map[string]string{"hookSpecificOutput": {
		"hookEventName": preToolUse, "permissionDecision": "deny", "permissionDecisionReason": agent.Shorten(reason),
	}})
}

// Outcome says what Codex does with a call.
func (CLI) Outcome(_ document.Call, answer document.Verdict, _ bool) string {
	switch answer {
	case document.Deny:
		return "it does not run, and the agent is told why"
	case document.Ask:
		return "Codex cannot ask, so it does not run until you give `regate allow --once`"
	}
	return "regate says nothing, and Codex's sandbox and own rules decide"
}

// SparesPrompt is always false.
func (CLI) SparesPrompt(agent.Machine, *document.Input, bool) bool { return false }

// Grants names only Codex's own folder. Its rules need no reading, since regate approves nothing here.
func (CLI) Grants(m agent.Machine) agent.Grants {
	return agent.Grants{Own: func() []string { return agent.Within(userDirectory(m), "memories") }}
}
