// Package claude holds all that is particular to Claude Code: the payloads it
// sends to a hook, the answers it takes, its settings files and its transcripts.
//
// The client changes fast,
// so fields and tools that are not known here are passed over, while a
// known field of the wrong type is an error.
package claude

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"regate/internal/agent"
	"regate/internal/limit"
	"regate/internal/plumbing/fileio"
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
	limited := &io.LimitedReader{R: r, N: limit.Payload + 1}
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
	}
	content, err := io.ReadAll(fileio.TextReader(limited))
	switch {
	case err != nil:
	case limited.N == 0:
		err = fmt.Errorf("it passes the limit of %d MB", limit.Payload>>20)
	case len(bytes.TrimSpace(content)) == 0:
		err = errors.New("it is empty")
	default:
		err = json.Unmarshal(content, &wire)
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
	if wire.Cwd != "" && !isAbsolute(wire.Cwd) {
		callErr = fmt.Errorf("cwd %q is not an absolute path", wire.Cwd)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("%s may not be a JSON %s", cmp.Or(mistyped.Field, "it"), mistyped.Value)
	}
	if err = cmp.Or(err, callErr); err != nil {
		return payload, fmt.Errorf("bad payload: %w", err)
	}
	return payload, nil
}

// isAbsolute accepts the absolute paths of any system.
func isAbsolute(path string) bool {
	path = strings.ReplaceAll(path, `\`, "/")
	return strings.HasPrefix(path, "/") || strings.HasPrefix(path[1:], ":/")
}
