package claude

import (
	"encoding/json"
	"os"
	"slices"

	"regate/internal/agent"
	"regate/internal/document"
	"regate/internal/plumbing/jsonfile"
)

// In plan mode the client passes over a PreToolUse approval, and only an answer to PermissionRequest spares the prompt.
// That answer overrides whatever caused the prompt, so it is given only where nothing but the mode did.

// isPlainPrompt reports whether a PermissionRequest may be answered. The client sends no suggestions, not even an empty list,
// with a prompt that an ask rule or another hook caused. An input that is not known here may ask for more than the command does.
func isPlainPrompt(call document.Call, input map[string]json.RawMessage, suggestions json.RawMessage) bool {
	for key := range input {
		if !listed("command description timeout timeout_ms run_in_background dangerouslyDisableSandbox", key) {
			return false
		}
	}
	return call.PermissionMode == "plan" && call.Shell != "" && !call.SandboxDisabled && len(suggestions) > 0 && suggestions[0] == '['
}

// SparesPrompt is false for a command that asks to leave the sandbox, and in plan mode for one whose prompt regate does not answer.
func (Code) SparesPrompt(m agent.Machine, doc *document.Input, byPreset bool) bool {
	if doc.PermissionMode != "plan" || doc.SandboxDisabled {
		return !doc.SandboxDisabled
	}
	return byPreset && !lacksSuggestions(doc) && answersPrompts(m, doc.Tool)
}

// lacksSuggestions reports a command whose prompt looks just like one that another hook caused.
func lacksSuggestions(doc *document.Input) bool {
	moves, git := 0, false
	for _, s := range doc.Segments {
		if git = git || s.Program == "git"; s.Program == "cd" && s.Parent == nil {
			moves++
		}
	}
	has := func(feature string) bool { return slices.Contains(doc.Features, feature) }
	return moves > 1 || moves == 1 && git || has(document.FeatureSubshell) || has(document.FeatureBackground)
}

// answersPrompts is false for a registration that lacks the event. It is also false if another
// hook answers prompts: the client takes the first answer, and ours could beat a denial.
func answersPrompts(m agent.Machine, tool string) bool {
	executable, _ := os.Executable()
	before, atPrompt := false, false
	for _, f := range readSources(m).files {
		settings := &jsonfile.File{Text: f.text}
		for _, hook := range Hooks(settings) {
			answers := hook.Event == permissionRequest && hook.fires(tool) &&
				!settings.Get("hooks", hook.Event, hook.group, "hooks", hook.index, "async").Bool()
			if own := hook.RunsRegate(executable); own {
				before, atPrompt = true, atPrompt || answers
			} else if answers {
				return false
			}
		}
	}
	return atPrompt || !before
}
