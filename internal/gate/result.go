package gate

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/llm"
	"regate/internal/plumbing/display"
	"regate/internal/plumbing/hint"
	"regate/internal/policy"
)

// FailureRule is the rule of a reason that reports a failure of regate's own.
const FailureRule = "failure"

// Result is all that was found about a call.
type Result struct {
	// Input is the document that the built-in policy judged. It is never nil.
	Input  *document.Input `json:"input"`
	Layers []Layer         `json:"layers"`
	// Decision combines the layers and the failures. Its segments are those of Input.
	Decision document.Decision `json:"decision"`
	// Answer is what the hook says: the verdict, as far as the configuration lets it be voiced.
	Answer document.Verdict `json:"answer"`
	// Off is set if the configuration switches regate off for this call. Only the managed layer is then heard.
	Off bool `json:"off,omitempty"`
	// Failed is set if some step went wrong. The reasons say which.
	Failed bool `json:"failed,omitempty"`
	// LLM is set if the fallback was consulted.
	LLM *llm.Answer `json:"llm,omitempty"`
	// Notes say what was ignored, and why.
	Notes    []string      `json:"notes"`
	Duration time.Duration `json:"-"`
}

// Layer is the decision of one bundle, or of one layer's configuration.
type Layer struct {
	Layer    config.Layer `json:"layer"`
	Name     string       `json:"name,omitempty"`
	Revision string       `json:"revision,omitempty"`
	// Shadow is set if the decision does not count; Error is then what went wrong in making it.
	Shadow bool   `json:"shadow,omitempty"`
	Error  string `json:"error,omitempty"`
	// Decision numbers the segments as Input does, which may differ from the Result's.
	Decision document.Decision `json:"decision"`
	Input    *document.Input   `json:"-"`
}

// Title names the layer in a message.
func (l Layer) Title() string {
	if l.Name == "configuration" {
		return string(l.Layer) + " configuration"
	}
	return strings.TrimSpace(string(l.Layer) + " policy " + l.Name)
}

func (j *judgement) conclude() *Result {
	j.mu.Lock()
	defer j.mu.Unlock()
	c := j.gate.Config
	r := &Result{Input: j.final, Layers: slices.Clone(j.layers), Notes: append([]string{}, c.Notes...), Failed: len(j.failures) > 0}
	if r.Input == nil {
		r.Input = &document.Input{
			Version: document.Version, Tool: j.call.Tool, Command: j.call.Command, Cwd: j.call.Cwd, PermissionMode: j.call.PermissionMode,
			Labels: map[string]string{}, Features: []string{}, Segments: []document.Segment{},
		}
	}

	var decisions []document.Decision
	managed := document.None
	for _, layer := range r.Layers {
		decisions = append(decisions, renumber(layer.Decision, layer.Input, r.Input))
		if layer.Layer == config.Managed {
			managed = document.Stricter(managed, layer.Decision.Verdict)
		}
	}
	for _, err := range j.failures {
		decisions = append(decisions, document.Decision{
			Verdict: c.Settings.OnError, Reasons: []document.Reason{{Rule: FailureRule, Message: hint.Sentence(err)}},
		})
		// The managed layer may have missed something, so the user cannot hush this.
		managed = document.Stricter(managed, c.Settings.OnError)
	}
	r.Decision = policy.Combine(len(r.Input.Segments), decisions...)
	r.Decision.Reasons, r.Decision.Obstacles = distinct(r.Decision.Reasons), distinct(r.Decision.Obstacles)
	if j.call.Shell == "" && r.Decision.Verdict == document.Allow {
		r.Decision.Verdict = document.None
	}

	var off string
	r.Answer, off = j.gate.voice(r.Decision.Verdict, c.Settings, j.call)
	if r.Off = off != ""; r.Off {
		r.Notes = append(r.Notes, "regate is switched off: "+off)
	} else if r.Answer != r.Decision.Verdict {
		r.Notes = append(r.Notes, fmt.Sprintf(`"answers" leaves out %s`, r.Decision.Verdict))
	}
	if c.Managed != nil && managed.Objects() {
		voiced, _ := j.gate.voice(managed, c.Managed, j.call)
		r.Answer = document.Stricter(r.Answer, voiced)
	}
	return r
}

// voice returns as much of a verdict as the settings let the hook say, and why regate is off, if it is.
func (g *Gate) voice(verdict document.Verdict, settings *config.Settings, call document.Call) (answer document.Verdict, off string) {
	switch {
	case !settings.Enabled:
		return document.None, `"enabled" is false`
	case settings.DisableInsideSandbox && call.Shell == document.Bash && !call.SandboxDisabled && g.sandboxed():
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

// Reason returns the inert text that goes with the answer.
func (r *Result) Reason() string {
	const mostReasons, longest = 4, 400
	if r.LLM != nil && r.LLM.ReadOnly {
		return "regate: the LLM fallback finds the command read-only"
	}
	if !r.Answer.Objects() {
		return "regate: every part of the command is approved"
	}
	var lines []string
	failures := 0
	for _, reason := range r.Decision.Reasons {
		line := display.Inert(display.Shorten(reason.Message, longest))
		if reason.Rule != "" {
			line += " [" + display.Inert(display.Shorten(reason.Rule, 60)) + "]"
		}
		switch {
		case slices.Contains(lines, line):
		case reason.Rule == FailureRule && failures < mostReasons/2:
			lines, failures = slices.Insert(lines, failures, line), failures+1
		// Beside a denial, what would only have prompted is noise.
		case reason.Verdict == document.Deny, reason.Verdict == r.Answer:
			lines = append(lines, line)
		}
	}
	if len(lines) > mostReasons {
		lines = append(lines[:mostReasons], fmt.Sprintf("and %d more; `regate check` shows all", len(lines)-mostReasons))
	}
	for _, layer := range r.Layers {
		if len(lines) == 0 && !layer.Shadow && layer.Decision.Verdict == r.Decision.Verdict {
			lines = []string{"the " + display.Inert(layer.Title()) + " objects, and gives no reason"}
		}
	}
	return "regate: " + strings.Join(lines, "\n")
}
