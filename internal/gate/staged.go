package gate

import (
	"cmp"
	"reflect"
	"slices"

	"regate/internal/document"
	"regate/internal/plumbing/contain"
	"regate/internal/policy"
)

// later returns an evaluation whose failure does not count as the call's.
func (j *judgement) later(layer Layer, compiled *policy.Bundle, v *view, options policy.Options) func() (document.Decision, error) {
	return func() (decision document.Decision, err error) {
		layer.Unenforced = true
		input, forgotten := j.inputFor(layer, compiled, v)
		ctx, done := contain.Allow(j.deadline)
		defer done()
		err = contain.Panic(func() (err error) { decision, err = compiled.Decide(ctx, input, v.data, options); return err })
		return decision, cmp.Or(err, forgotten)
	}
}

// decideStaged adds what the staged rules find. It comes last, so that they take no time from the enforced ones.
func decideStaged(layers []Layer) {
	for i := range layers {
		layer := &layers[i]
		if layer.staged == nil {
			continue
		}
		whole, err := layer.staged()
		found := whole.Unenforced
		// A decision that knows nothing of staging has a staged rule's objection among its reasons.
		for _, reason := range whole.Reasons {
			if !slices.ContainsFunc(layer.Decision.Reasons, func(enforced document.Reason) bool { return reflect.DeepEqual(enforced, reason) }) {
				reason.Verdict = cmp.Or(reason.Verdict, whole.Verdict)
				found = append(found, reason)
			}
		}
		if err != nil && layer.Error == "" {
			found = append(found, policy.StagedFailure(err))
		}
		layer.Decision.Unenforced = found
		layer.stagedMarks = slices.DeleteFunc(whole.Marks, func(mark string) bool { return slices.Contains(layer.Decision.Marks, mark) })
	}
}

// Unheard returns what a layer found that did not count: the findings of its staged rules,
// and the objection of a bundle that is not enforced. The verdict is the strictest of them, or empty if there is nothing.
func (l Layer) Unheard() (verdict document.Verdict, reasons []document.Reason, failure string) {
	if l.Unenforced && (l.Decision.Verdict.Objects() || l.Error != "") {
		verdict, reasons, failure = l.Decision.Verdict, l.Decision.Reasons, l.Error
	}
	for _, reason := range l.Decision.Unenforced {
		verdict = document.Stricter(reason.Verdict, verdict)
	}
	return verdict, slices.Concat(reasons, l.Decision.Unenforced), failure
}
