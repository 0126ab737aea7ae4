package gate

import (
	"context"
	"path/filepath"

	"regate/internal/document"
	"regate/internal/llm"
	"regate/internal/plumbing/contain"
)

// Consult lets the LLM fallback approve a call that Judge left open. It keeps its own time limit.
func (g *Gate) Consult(ctx context.Context, call document.Call, r *Result) {
	settings, state := g.Config.Settings, g.Config.Places.State
	// An approval that is not voiced, or not needed, is not worth a question.
	if !settings.LLM.Enabled || state == "" || call.PermissionMode == "bypassPermissions" {
		return
	}
	if voiced, _ := g.voice(document.Allow, settings, call); voiced != document.Allow {
		return
	}
	fallback := llm.Fallback{Options: settings.LLM, APIKey: g.options.Getenv("ANTHROPIC_API_KEY"), CacheDir: filepath.Join(state, "llm")}
	ctx, cancel := context.WithTimeout(ctx, llm.MaxTimeout)
	defer cancel()
	r.LLM, _ = contain.Within(ctx, func() (*llm.Answer, error) { return fallback.Consult(ctx, r.Input, r.Decision), nil })
	if r.LLM != nil && r.LLM.ReadOnly {
		r.Decision.Verdict, r.Answer = document.Allow, document.Allow
	}
}
