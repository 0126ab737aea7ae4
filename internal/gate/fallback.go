package gate

import (
	"context"
	"path/filepath"

	"regate/internal/document"
	"regate/internal/llm"
	"regate/internal/plumbing/contain"
)

// Consult lets the LLM fallback approve a call that Judge left open. It keeps its own time limit.
func (g *Gate) Consult(call document.Call, r *Result) {
	settings, state := g.Config.Settings, g.Config.Places.State
	// An approval that would not be given, or is not needed, is not worth a question.
	if !settings.LLM.Enabled || state == "" || call.PermissionMode == "bypassPermissions" {
		return
	}
	if answer, _ := g.answerFor(document.Allow, settings, call); answer != document.Allow {
		return
	}
	fallback := llm.Fallback{LLM: settings.LLM, APIKey: g.options.Getenv("ANTHROPIC_API_KEY"), CacheDir: filepath.Join(state, "llm")}
	deadline, cancel := context.WithTimeout(context.Background(), settings.LLM.TimeLimit())
	defer cancel()
	r.LLM, _ = contain.Step(deadline, func(ctx context.Context) (*llm.Answer, error) { return fallback.Consult(ctx, r.Input, r.Decision), nil })
	if r.LLM != nil && r.LLM.ReadOnly {
		r.Decision.Verdict, r.Answer = document.Allow, document.Allow
	}
}
