package claude

import (
	"cmp"
	"encoding/json"

	"regate/internal/agent"
	"regate/internal/document"
)

// Answer returns one JSON object, or nothing.
func (Code) Answer(r agent.Request, verdict document.Verdict, reason string) []byte {
	if verdict == document.None || r.Event == permissionRequest && verdict != document.Allow {
		return nil
	}
	if r.Event == permissionRequest {
		return []byte(`{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":{"behavior":"allow"}}}` + "\n")
	}
	type output struct {
		Event    string           `json:"hookEventName"`
		Decision document.Verdict `json:"permissionDecision"`
		Reason   string           `json:"permissionDecisionReason,omitempty"`
	}
	answer, _ := json.Marshal(map[string]output{
		"hookSpecificOutput": {cmp.Or(r.Event, preToolUse), verdict, agent.Shorten(reason)},
	})
	return append(answer, '\n')
}

// Passes gives only a denial before a skill's inline command: the client cannot prompt there, and would refuse on an ask.
// At a prompt it gives only an approval. In plan mode it never approves leaving the sandbox.
func (Code) Passes(r agent.Request, verdict document.Verdict) document.Verdict {
	if verdict == document.Allow && r.Call.PermissionMode == "plan" && r.Call.SandboxDisabled {
		return document.None
	}
	if event := cmp.Or(r.Event, preToolUse); event == preToolUse || event == preSkillShellCommand && verdict == document.Deny ||
		r.Answerable && verdict == document.Allow {
		return verdict
	}
	return document.None
}
