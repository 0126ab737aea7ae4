package gate

import (
	"cmp"
	"slices"
	"strings"

	"regate/internal/audit/credential"
	"regate/internal/document"
	"regate/internal/plumbing/display"
)

// Cause returns the first thing that stood in the way of an approval: a program with its subcommand, or a tool, and why.
func (r *Result) Cause() (subject, why string) {
	d, doc := r.Decision, r.Input
	cause := func(index *int, why string) (string, string) {
		subject := doc.Tool
		if index != nil && *index >= 0 && *index < len(doc.Segments) && doc.Command != "" {
			s := doc.Segments[*index]
			subject = cmp.Or(strings.Join(slices.Concat([]string{s.Program}, s.Subcommand), " "), "(shell)")
		}
		return display.Shorten(credential.Mask(subject), 40), why
	}
	switch {
	case d.Verdict.Objects() && len(d.Reasons) > 0:
		return cause(d.Reasons[0].Segment, cmp.Or(d.Reasons[0].Rule, "a policy objects"))
	case d.Verdict.Objects():
		return cause(nil, "a policy objects")
	case d.Verdict == document.Allow:
		return cause(nil, "the configuration holds the approval back")
	case len(d.Withheld) > 0:
		for _, obstacle := range d.Obstacles {
			if obstacle.Rule != "preset" && obstacle.Rule != "" && (obstacle.Segment == nil || *obstacle.Segment == d.Withheld[0]) {
				return cause(obstacle.Segment, obstacle.Rule)
			}
		}
		return cause(&d.Withheld[0], "withheld")
	}
	for _, s := range doc.Direct() {
		if !slices.Contains(d.Approved, s.Index) {
			return cause(&s.Index, beyondPreset(s))
		}
	}
	return cause(nil, "nothing to run")
}

func beyondPreset(s document.Segment) string {
	var effects []string
	for _, effect := range s.Effects {
		effects = append(effects, string(effect))
	}
	if len(effects) == 0 && len(s.Unknowns) > 0 {
		return string(s.Unknowns[0].Kind)
	}
	return cmp.Or(strings.Join(effects, ", "), "preset")
}
