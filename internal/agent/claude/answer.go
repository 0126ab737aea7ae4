package claude

import (
	"encoding/json"

	"regate/internal/document"
	"regate/internal/plumbing/display"
)

// maxReason keeps a reason within what a prompt can show.
const maxReason = 2000

// Answer returns all that the hook prints for a verdict: one JSON object, or nothing.
// The reason must already be inert.
func Answer(event Event, verdict document.Verdict, reason string) []byte {
	if !Honours(event, verdict) {
		return nil
	}
	type output struct {
		Event    Event            `json:"hookEventName"`
		Decision document.Verdict `json:"permissionDecision"`
		Reason   string           `json:"permissionDecisionReason,omitempty"`
	}
	answer, _ := json.Marshal(map[string]output{
		"hookSpecificOutput": {event, verdict, display.Shorten(reason, maxReason)},
	})
	return append(answer, '\n')
}

// Honours reports whether a verdict is passed on for an event. Before a skill's
// inline command the client cannot prompt, and would refuse on an ask.
func Honours(event Event, verdict document.Verdict) bool {
	if event == PreToolUse {
		return verdict == document.Allow || verdict.Objects()
	}
	return event == PreSkillShellCommand && verdict == document.Deny
}

// HeedsApproval reports whether an approval spares a call its prompt.
// It does not in plan mode, nor for a command that asks to leave the sandbox.
func HeedsApproval(call document.Call) bool {
	return call.PermissionMode != "plan" && !call.SandboxDisabled
}
