// Package claude holds all that is particular to Claude Code: the payloads it
// sends to a hook, the answers it takes, its settings files and its transcripts.
//
// The rest of regate sees a document.Call and gives a verdict. The client changes
// fast, so fields and tools that are not known here are passed over, while a
// known field of the wrong type is an error.
package claude

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"regate/internal/document"
	"regate/internal/plumbing/fileio"
)

// MaxPayload is the size in bytes past which a payload is refused.
const MaxPayload = 32 << 20

// Event is the moment at which the client runs a hook.
type Event string

// The events that regate answers.
const (
	PreToolUse           Event = "PreToolUse"
	PreSkillShellCommand Event = "PreSkillShellCommand"
)

// Payload is one request of the client.
type Payload struct {
	Event     Event
	SessionID string
	ToolUseID string
	Call      document.Call
}

// ReadPayload reads one payload. With an error, Event is still the one to answer under.
func ReadPayload(r io.Reader) (Payload, error) {
	limited := &io.LimitedReader{R: r, N: MaxPayload + 1}
	var wire struct {
		Event          Event                      `json:"hook_event_name"`
		SessionID      string                     `json:"session_id"`
		ToolUseID      string                     `json:"tool_use_id"`
		Cwd            string                     `json:"cwd"`
		PermissionMode string                     `json:"permission_mode"`
		ToolName       string                     `json:"tool_name"`
		ToolInput      map[string]json.RawMessage `json:"tool_input"`
	}
	content, err := io.ReadAll(fileio.TextReader(limited))
	switch {
	case err != nil:
	case limited.N == 0:
		err = fmt.Errorf("it passes the limit of %d MB", MaxPayload>>20)
	case len(bytes.TrimSpace(content)) == 0:
		err = errors.New("it is empty")
	default:
		err = json.Unmarshal(content, &wire)
	}

	payload := Payload{Event: cmp.Or(wire.Event, PreToolUse), SessionID: wire.SessionID, ToolUseID: wire.ToolUseID}
	call, callErr := NewCall(wire.ToolName, wire.ToolInput)
	call.Cwd, call.PermissionMode = wire.Cwd, cmp.Or(wire.PermissionMode, "default")
	payload.Call = call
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
