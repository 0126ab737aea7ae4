package replay

import (
	"cmp"
	"maps"
	"slices"

	"regate/internal/audit"
	"regate/internal/document"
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
	// PossiblySaved and PossiblyAdded are what such calls add to PromptsSaved and PromptsAdded at most.
	PossiblySaved int     `json:"prompts_possibly_saved"`
	PossiblyAdded int     `json:"prompts_possibly_added"`
	Causes        []Cause `json:"causes"`
	// Changes is absent without a candidate.
	Changes []Change `json:"changes,omitzero"`
	// Listed is absent unless a figure or a cause was opened.
	Listed  []Listed `json:"listed,omitzero"`
	Skipped Skipped  `json:"skipped"`

	causes  map[causeKey]*Cause
	changes map[changeKey]int
	listed  map[Listed]int
	// figure or else subject is what was opened.
	figure  Figure
	subject string
}

// Listed is one of the calls behind a figure or a cause.
type Listed struct {
	Verdict document.Verdict `json:"verdict"`
	Command string           `json:"command"`
	Count   int              `json:"count"`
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

// Open has the report list the calls behind a figure's name, or else behind a cause's subject.
func (r *Report) Open(name string) {
	r.Listed, r.listed = []Listed{}, map[Listed]int{}
	if r.figure = FigureNamed(name); r.figure == 0 {
		r.subject = name
	}
}

// Add counts one call. before is its outcome without the candidate, or else the same.
func (r *Report) Add(o, before Outcome) {
	f := o.Figures
	r.Commands += f.count(Commands)
	r.OtherCalls += f.count(Other)
	r.Verdicts[o.Answer] += f.count(Commands)
	r.Prompts += f.count(Prompts)
	r.PromptsSaved += f.count(Saved)
	r.DeclinedApproved += f.count(Declined)
	r.PromptsAdded += f.count(Added)
	r.Blocked += f.count(Blocked)
	r.Unrecorded[o.Answer] += f.count(Unrecorded)
	r.PossiblySaved += f.count(PossiblySaved)
	r.PossiblyAdded += f.count(PossiblyAdded)

	opened := f.Has(r.figure)
	if o.Answer.Objects() || f.Has(None) {
		key := causeKey{Verdict: o.Answer}
		key.Subject, key.Why = o.Cause()
		if r.causes[key] == nil {
			r.causes[key] = &Cause{causeKey: key, Example: o.Shown()}
		}
		r.causes[key].Count++
		opened = opened || r.subject != "" && r.subject == key.Subject
	}
	if opened {
		r.listed[Listed{Verdict: o.Answer, Command: o.Shown()}]++
	}
	if o.Answer != before.Answer {
		key := changeKey{before.Answer, o.Answer, o.Shown()}
		if _, known := r.changes[key]; !known {
			r.changes[key] = len(r.Changes)
			rules := audit.Rules(slices.Concat(o.Decision.Reasons, before.Decision.Reasons))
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
	for call, count := range r.listed {
		r.Listed = append(r.Listed, Listed{call.Verdict, call.Command, count})
	}
	slices.SortFunc(r.Listed, func(a, b Listed) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Command, b.Command), cmp.Compare(a.Verdict, b.Verdict))
	})
}
