package gate

import (
	"cmp"
	"fmt"
	"slices"

	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/plumbing/hint"
	"regate/internal/policy"
)

// combine makes the answer of the layers' decisions and the failures.
func (j *judgement) combine(layers []Layer) *Result {
	c := j.gate.Config
	r := &Result{Layers: layers, Notes: append(append([]string{}, c.Notes...), j.notes...), Failed: len(j.failures) > 0, StillCompiling: j.stillCompiling}
	r.Input = &document.Input{
		Version: document.Version, Agent: j.call.Agent, Tool: j.call.Tool, AgentTool: cmp.Or(j.call.AgentTool, j.call.Tool),
		Shell: j.call.Shell, Command: j.call.Command, Cwd: j.call.Cwd,
		PermissionMode: j.call.PermissionMode, Labels: map[string]string{}, Features: []string{}, Segments: []document.Segment{},
		Session: document.Session{Marks: []string{}},
	}
	if len(layers) > 0 && layers[0].Layer == config.Builtin {
		r.Input = layers[0].Input
	}

	decisions := []document.Decision{approveImplied(r.Input)}
	managed := document.None
	for _, layer := range layers {
		if layer.Unenforced {
			continue
		}
		decisions = append(decisions, renumber(layer.Decision, layer.Input, r.Input))
		if layer.Layer == config.Managed {
			managed = document.Stricter(managed, layer.Decision.Verdict)
		}
	}
	for _, err := range j.failures {
		decisions = append(decisions, document.Decision{
			Verdict: c.Settings.OnError, Reasons: []document.Reason{{Rule: FailureRule, Message: hint.Sentence(err)}},
		})
		// The managed layer may have missed something, so the user's settings cannot silence this.
		managed = document.Stricter(managed, c.Settings.OnError)
	}
	r.Decision = policy.Combine(len(r.Input.Direct()), decisions...)
	r.Decision.Reasons, r.Decision.Obstacles = distinct(r.Decision.Reasons), distinct(r.Decision.Obstacles)
	if j.call.Shell == "" && r.Decision.Verdict == document.Allow {
		r.Decision.Verdict = document.None
	}

	var off string
	r.Answer, off = j.gate.answerFor(r.Decision.Verdict, c.Settings, j.call)
	if r.Off = off != ""; r.Off {
		r.Notes = append(r.Notes, "regate is switched off: "+off)
	} else if r.Answer != r.Decision.Verdict {
		r.Notes = append(r.Notes, fmt.Sprintf(`"answers" leaves out %s`, r.Decision.Verdict))
	}
	if c.Managed != nil && managed.Objects() {
		answer, _ := j.gate.answerFor(managed, c.Managed, j.call)
		r.Answer = document.Stricter(r.Answer, answer)
	}
	return r
}

// approveImplied approves the segments that are followed only for objections. Their parents still need approval.
func approveImplied(doc *document.Input) document.Decision {
	d := document.Decision{Verdict: document.None}
	for _, s := range doc.Segments {
		if s.Implied {
			d.Approved = append(d.Approved, s.Index)
		}
	}
	return d
}

// answerFor returns as much of a verdict as the settings let the hook say, and why regate is off, if it is.
func (g *Gate) answerFor(verdict document.Verdict, settings *config.Settings, call document.Call) (answer document.Verdict, off string) {
	switch {
	case !settings.Enabled:
		return document.None, `"enabled" is false`
	case settings.DisableInsideSandbox && call.Shell == document.Bash && !call.SandboxDisabled && g.Sandboxed(call.Agent, call.Command):
		return document.None, `"disable_inside_sandbox" is set, and the command runs in the sandbox`
	case slices.Contains(settings.Answers, verdict):
		return verdict, ""
	case verdict == document.Deny && slices.Contains(settings.Answers, document.Ask):
		return document.Ask, ""
	}
	return document.None, ""
}

// distinct drops repeats: the managed configuration is judged both alone and with the others.
func distinct(reasons []document.Reason) []document.Reason {
	type key struct {
		rule, message string
		segment       int
	}
	seen := map[key]bool{}
	return slices.DeleteFunc(reasons, func(r document.Reason) bool {
		k := key{r.Rule, r.Message, -1}
		if r.Segment != nil {
			k.segment = *r.Segment
		}
		repeated := seen[k]
		seen[k] = true
		return repeated
	})
}
