package gate

import (
	"fmt"
	"slices"
	"strings"

	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/llm"
	"regate/internal/plumbing/display"
	"regate/internal/policy"
)

// FailureRule is the rule of a reason that reports a failure of regate's own.
const FailureRule = policy.FailureRule

// ConfigName is the name of the Layer that holds the decision of configuration files.
const ConfigName = "configuration"

// Result is all that was found about a call.
type Result struct {
	// Input is the document that the built-in policy judged. It is never nil.
	Input  *document.Input `json:"input"`
	Layers []Layer         `json:"layers"`
	// Decision combines the layers and the failures. Its segments are those of Input.
	Decision document.Decision `json:"decision"`
	// Answer is what the hook says: the verdict, as far as the configuration lets the hook give it.
	Answer document.Verdict `json:"answer"`
	// Off is set if the configuration switches regate off for this call. Only the managed layer is then heard.
	Off bool `json:"off,omitempty"`
	// Failed is set if some step went wrong. The reasons say which.
	Failed bool `json:"failed,omitempty"`
	// LLM is set if the fallback was consulted.
	LLM *llm.Answer `json:"llm,omitempty"`
	// Notes say what was ignored, and why.
	Notes []string `json:"notes"`
	// Remembers is set if a bundle saw marks of earlier calls.
	Remembers bool `json:"-"`
	// StillCompiling is set if the deadline passed while a bundle was being compiled.
	StillCompiling bool `json:"-"`
}

// Layer is the decision of one bundle, or of one layer's configuration.
type Layer struct {
	Layer    config.Layer `json:"layer"`
	Name     string       `json:"name,omitempty"`
	Revision string       `json:"revision,omitempty"`
	// Unenforced is set if the decision does not count. Error is what went wrong in making it.
	Unenforced bool   `json:"shadow,omitempty"`
	Error      string `json:"error,omitempty"`
	// Decision numbers the segments as Input does, which may differ from the Result's.
	Decision document.Decision `json:"decision"`
	Input    *document.Input   `json:"-"`

	// staged evaluates the bundle with its staged rules. It is nil if there are none.
	staged      func() (document.Decision, error)
	stagedMarks []string
}

// Title names the layer in a message.
func (l Layer) Title() string {
	switch l.Name {
	case ConfigName:
		return string(l.Layer) + " configuration"
	case GrantsName:
		return GrantsName
	}
	return strings.TrimSpace(string(l.Layer) + " policy " + l.Name)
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
		line := display.Inert(r.place(reason) + display.Shorten(reason.Message, longest))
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
		if len(lines) == 0 && !layer.Unenforced && layer.Decision.Verdict == r.Decision.Verdict {
			lines = []string{"the " + display.Inert(layer.Title()) + " objects, and gives no reason"}
		}
	}
	return "regate: " + strings.Join(lines, "\n")
}
