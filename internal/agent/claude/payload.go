// Package claude holds all that is particular to Claude Code: the payloads it
// sends to a hook, the answers it takes, its settings files and its transcripts.
//
// The client changes fast,
// so fields and tools that are not known here are passed over, while a
// known field of the wrong type is an error.
package claude

import (
	"cmp"
	"encoding/json"
	"io"
	"path/filepath"

	"regate/internal/agent"
)

// Code is Claude Code.
type Code struct{}

const name = "claude"

// Name returns the agent's name in flags, documents and logs.
func (Code) Name() string { return name }

// Title returns the agent's name in a sentence.
func (Code) Title() string { return "Claude Code" }

// Session reads the only two variables, besides HOME, that the client keeps a repository from setting.
func (Code) Session(cwd string) agent.Session {
	return agent.Session{
		Project: cmp.Or(agent.AbsoluteVariable("CLAUDE_PROJECT_DIR"), cwd), ConfigHome: agent.AbsoluteVariable("XDG_CONFIG_HOME"),
	}
}

// The events that regate answers.
const (
	preToolUse           = "PreToolUse"
	preSkillShellCommand = "PreSkillShellCommand"
	permissionRequest    = "PermissionRequest"
)

// Read reads one payload. With an error, Event is still the one to answer under.
func (Code) Read(r io.Reader) (agent.Request, error) {
	var wire struct {
		Event          string                     `json:"hook_event_name"`
		SessionID      string                     `json:"session_id"`
		ToolUseID      string                     `json:"tool_use_id"`
		AgentID        string                     `json:"agent_id"`
		AgentType      string                     `json:"agent_type"`
		Cwd            string                     `json:"cwd"`
		PermissionMode string                     `json:"permission_mode"`
		ToolName       string                     `json:"tool_name"`
		ToolInput      map[string]json.RawMessage `json:"tool_input"`
		Transcript     string                     `json:"transcript_path"`
		Suggestions    json.RawMessage            `json:"permission_suggestions"`

		// Only other agents send these.
		Timestamp json.RawMessage `json:"timestamp"`
		Cursor    json.RawMessage `json:"cursor_version"`
	}
	content, err := agent.Decode(r, &wire)
	if wire.Cursor != nil || wire.Timestamp != nil && wire.Transcript == "" && wire.PermissionMode == "" && wire.ToolUseID == "" {
		return agent.Request{Stranger: content}, nil
	}

	payload := agent.Request{Event: cmp.Or(wire.Event, preToolUse), SessionID: wire.SessionID, ToolUseID: wire.ToolUseID}
	if wire.AgentID != "" {
		payload.Subagent = agent.Subagent{ID: wire.AgentID, Type: wire.AgentType}
	}
	call, callErr := agent.NewCall(wire.ToolName, wire.ToolInput)
	call.Agent, call.Cwd, call.PermissionMode = name, wire.Cwd, cmp.Or(wire.PermissionMode, "default")
	payload.Call, payload.Again = call, wire.Event == permissionRequest
	payload.Answerable = payload.Again && isPlainPrompt(call, wire.ToolInput, wire.Suggestions)
	if filepath.IsAbs(wire.Transcript) {
		payload.Transcript = filepath.Clean(wire.Transcript)
	}
	return payload, agent.BadPayload(err, agent.CheckCwd(wire.Cwd), callErr)
}
