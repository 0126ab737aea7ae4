package claude

import (
	"cmp"
	"encoding/json"

	"regate/internal/agent"
	"regate/internal/document"
	"regate/internal/plumbing/display"
)

// maxReason keeps a reason within what a prompt can show.
const maxReason = 2000

// Answer returns one JSON object, or nothing.
func (Code) Answer(r agent.Request, verdict document.Verdict, reason string) []byte {
	if verdict == document.None {
		return nil
	}
	type output struct {
		Event    string           `json:"hookEventName"`
		Decision document.Verdict `json:"permissionDecision"`
		Reason   string           `json:"permissionDecisionReason,omitempty"`
	}
	answer, _ := json.Marshal(map[string]output{
		"hookSpecificOutput": {cmp.Or(r.Event, preToolUse), verdict, display.Shorten(reason, maxReason)},
	})
	return append(answer, '\n')
}

// Passes gives only a denial before a skill's inline command: the client cannot prompt there, and would refuse on an ask.
func (Code) Passes(r agent.Request, verdict document.Verdict) document.Verdict {
	if event := cmp.Or(r.Event, preToolUse); event == preToolUse || event == preSkillShellCommand && verdict == document.Deny {
		return verdict
	}
	return document.None
}

// SparesPrompt is false in plan mode, and for a command that asks to leave the sandbox.
func (Code) SparesPrompt(call document.Call) bool {
	return call.PermissionMode != "plan" && !call.SandboxDisabled
}
