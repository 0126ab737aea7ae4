package gate

import (
	"context"
	"errors"
	"slices"
	"strings"

	"regate/internal/document"
	"regate/internal/gate/marks"
	"regate/internal/plumbing/contain"
	"regate/internal/plumbing/hint"
	"regate/internal/policy"
)

// onTrial ends the scope of a layer's staged rules and unenforced bundles. They see the layer's marks and their own, and the layer never sees theirs.
const onTrial = " (not enforced)"

// Remembering returns the gate for the calls of one session.
func (g *Gate) Remembering(memory marks.Memory) *Gate {
	remembering := *g
	remembering.memory = memory
	return &remembering
}

// ReadsSession reports whether some bundle looks at a session's marks.
func (g *Gate) ReadsSession() bool {
	return slices.ContainsFunc(g.Bundles, func(b *Bundle) bool {
		compiled, _ := b.Load()
		return compiled != nil && compiled.ReadsSession
	})
}

// inputFor returns the document with a layer's marks. The memory is read once, and only for a bundle that looks at it.
func (j *judgement) inputFor(layer Layer, compiled *policy.Bundle, v *view) (*policy.Input, error) {
	if !compiled.ReadsSession || j.gate.memory == nil {
		return v.input(), nil
	}
	if j.recalled == nil {
		given, err := contain.Step(j.deadline, func(context.Context) (marks.Given, error) { return j.gate.memory.Recall() })
		j.recalled = &recalled{given, err}
	}
	given := j.recalled.marks
	seen := slices.Concat(given[marks.Any], given[string(layer.Layer)])
	if layer.Unenforced {
		seen = append(seen, given[string(layer.Layer)+onTrial]...)
	}
	slices.Sort(seen)
	return v.input().WithMarks(slices.Compact(seen)), j.recalled.err
}

type recalled struct {
	marks marks.Given
	err   error
}

// remember stores the marks of a call that is not denied, and returns the result, which counts a failure to do so.
// It is done before the agent gets its answer, so that the next call cannot come first.
func (j *judgement) remember(layers []Layer, r *Result) *Result {
	given, enforced := marks.Given{}, false
	for _, layer := range layers {
		own, staged := layer.Decision.Marks, layer.stagedMarks
		if layer.Unenforced {
			own, staged = nil, slices.Concat(own, staged)
		}
		if scope := string(layer.Layer); len(own)+len(staged) > 0 {
			given[scope], given[scope+onTrial] = append(given[scope], own...), append(given[scope+onTrial], staged...)
			enforced = enforced || len(own) > 0
		}
	}
	if len(given) > 0 && j.gate.memory != nil && r.Answer != document.Deny {
		_, err := contain.Step(j.deadline, func(context.Context) (any, error) { return nil, j.gate.memory.Remember(given) })
		if full, ok := errors.AsType[marks.FullError](err); ok {
			enforced = slices.ContainsFunc(full.Scopes, func(scope string) bool { return !strings.HasSuffix(scope, onTrial) })
		}
		if err != nil && enforced {
			j.fail(err)
			r = j.combine(layers)
		} else if err != nil {
			r.Notes = append(r.Notes, hint.Sentence(err))
		}
	}
	r.Remembers = j.recalled != nil && slices.ContainsFunc(layers, func(l Layer) bool { return len(j.recalled.marks[string(l.Layer)]) > 0 })
	return r
}
