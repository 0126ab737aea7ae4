package replay

import (
	"cmp"
	"maps"
	"slices"

	"regate/internal/agent"
	"regate/internal/audit"
	"regate/internal/audit/credential"
	"regate/internal/document"
	"regate/internal/plumbing/display"
)

// Report is what a policy makes of a history. With a candidate, the figures are the candidate's.
type Report struct {
	Version int `json:"version"`
	Files   int `json:"files"`
	// Commands are the shell commands; OtherCalls those of the file tools, WebFetch and MCP tools.
	Commands   int `json:"commands"`
	OtherCalls int `json:"other_calls"`
	// Verdicts counts the hook's answers to the commands.
	Verdicts map[document.Verdict]int `json:"verdicts"`
	// Prompts are the commands that a person was asked about, and PromptsSaved those that are now approved.
	Prompts      int `json:"prompts"`
	PromptsSaved int `json:"prompts_saved"`
	// DeclinedApproved are now approved too, but the person said no.
	DeclinedApproved int `json:"declined_approved"`
	// PromptsAdded and Blocked are the calls of any tool that went through, and are now asked about or denied.
	PromptsAdded int `json:"prompts_added"`
	Blocked      int `json:"blocked"`
	// Unrecorded counts the answers to commands of which the history does not say whether they prompted.
	Unrecorded map[document.Verdict]int `json:"unrecorded"`
	Causes     []Cause                  `json:"causes"`
	// Changes is absent without a candidate.
	Changes []Change `json:"changes,omitzero"`
	Skipped Skipped  `json:"skipped"`

	causes  map[causeKey]*Cause
	changes map[changeKey]int
}

type causeKey struct {
	Verdict document.Verdict `json:"verdict"`
	// Subject is a program with its subcommand, or a tool.
	Subject string `json:"subject"`
	// Why is a rule, or what kept the preset from approving.
	Why string `json:"why"`
}

// Cause is the first thing that stood in the way of some calls.
type Cause struct {
	causeKey
	Count   int    `json:"count"`
	Example string `json:"example"`
}

type changeKey struct {
	From    document.Verdict `json:"from"`
	To      document.Verdict `json:"to"`
	Command string           `json:"command"`
}

// Change is a call that the candidate answers differently.
type Change struct {
	changeKey
	Rules []string `json:"rules,omitempty"`
	Count int      `json:"count"`
}

// NewReport returns an empty report; compares says that there is a candidate.
func NewReport(compares bool) *Report {
	verdicts := map[document.Verdict]int{document.Allow: 0, document.None: 0, document.Ask: 0, document.Deny: 0}
	r := &Report{
		Version: 1, Verdicts: verdicts, Unrecorded: maps.Clone(verdicts),
		causes: map[causeKey]*Cause{}, changes: map[changeKey]int{},
	}
	if compares {
		r.Changes = []Change{}
	}
	return r
}

// Add counts one call.
func (r *Report) Add(j Judged) {
	result := cmp.Or(j.Candidate, j.Current)
	answer, isCommand := result.Answer, j.Call.Shell != ""
	if isCommand {
		r.Commands++
		r.Verdicts[answer]++
	} else {
		r.OtherCalls++
	}
	switch {
	case j.Met == document.None && isCommand:
		r.Unrecorded[answer]++
	case j.Met == document.Ask && isCommand:
		r.Prompts++
		switch {
		case answer != document.Allow || !j.Agent.SparesPrompt(j.Gate.Machine(), result.Input, result.ByPreset()):
		case j.Declined:
			r.DeclinedApproved++
		default:
			r.PromptsSaved++
		}
	case j.Met == document.Allow && answer == document.Ask:
		r.PromptsAdded++
	}
	if answer == document.Deny && j.Met != document.Deny && !j.Declined {
		r.Blocked++
	}

	if answer.Objects() || answer == document.None && isCommand {
		key := causeKey{Verdict: answer}
		key.Subject, key.Why = result.Cause()
		if r.causes[key] == nil {
			r.causes[key] = &Cause{causeKey: key, Example: shown(j.Use)}
		}
		r.causes[key].Count++
	}
	if answer != j.Current.Answer {
		key := changeKey{j.Current.Answer, answer, shown(j.Use)}
		if _, known := r.changes[key]; !known {
			r.changes[key] = len(r.Changes)
			rules := audit.Rules(slices.Concat(result.Decision.Reasons, j.Current.Decision.Reasons))
			r.Changes = append(r.Changes, Change{changeKey: key, Rules: rules})
		}
		r.Changes[r.changes[key]].Count++
	}
}

// Finish puts the most frequent first, and keeps so many causes.
func (r *Report) Finish(files int, skipped Skipped, causes int) {
	r.Files, r.Skipped, r.Causes = files, skipped, []Cause{}
	for _, cause := range r.causes {
		r.Causes = append(r.Causes, *cause)
	}
	slices.SortFunc(r.Causes, func(a, b Cause) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Why, b.Why), cmp.Compare(a.Verdict, b.Verdict))
	})
	r.Causes = r.Causes[:min(len(r.Causes), causes)]
	slices.SortStableFunc(r.Changes, func(a, b Change) int { return b.Count - a.Count })
}

// shown returns a call as a report may print it: masked, and of bounded length.
func shown(use agent.Use) string {
	return display.Shorten(credential.Mask(audit.InputOf(use.Call, "").Subject()), 300)
}
