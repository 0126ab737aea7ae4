package policy

import (
	"context"
	"testing"
	"time"

	"regate/internal/document"
)

// FuzzCompiled damages the compiled form. Whatever it holds, using it must end with a decision or an error.
func FuzzCompiled(f *testing.F) {
	for _, rules := range []string{
		`decision := {"verdict": "none", "approved": {s.index | some s in input.segments; s.program in data.safe.programs}}`,
		`decision := {"verdict": "ask", "reasons": [$"{p}!" | some s in input.segments; p := data.programs[s.program].name]}`,
		`default decision := {"verdict": "none"}
		decision := {"verdict": "deny"} if { every s in input.segments { not s.remote }; f([1, 2]) == 1 with input.tool as data.safe }
		f([x, _]) := x if walk(data.safe, [_, "ls"]) else := null`,
	} {
		f.Add([]byte(pack(compileFiles(f, map[string]string{
			"main.rego": "package regate\n" + rules,
			"ls.rego":   "package programs.ls\nname := upper(input.tool)",
			"data.yaml": "{safe: {programs: [ls]}, catalog: {ls: {effects: [write]}}}",
		}))))
	}
	input := inputOf("ls", "git")
	f.Fuzz(func(t *testing.T, compiled []byte) {
		b, err := open(string(compiled))
		if err != nil {
			return
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		decision, err := b.Decide(ctx, input, map[string]any{"preset": "none"}, Options{})
		if err != nil && len(decision.Approved) > 0 || decision.Verdict != document.None && !decision.Verdict.Objects() {
			t.Errorf("got %v, %v", decision, err)
		}
	})
}
