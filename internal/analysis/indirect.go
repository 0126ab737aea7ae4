package analysis

import (
	"slices"

	"regate/internal/analysis/scripts"
	"regate/internal/analysis/target"
	"regate/internal/document"
	"regate/internal/limit"
)

// followScripts adds the indirect segments. It comes last and has a budget and features of its own,
// so that no script changes a fact about the command as written, or makes the call pass a limit.
func (h *host) followScripts(machine target.Machine) error {
	c := h.call
	if !slices.ContainsFunc(c.Segments, scripts.AreRunBy) {
		return nil
	}
	direct, features, failure, steps := c.Segments, c.Features, c.Err, limit.AllIndirectSteps
	for _, s := range direct {
		if !scripts.AreRunBy(s) || steps <= 0 {
			continue
		}
		first := len(c.Segments)
		*c.Budget, c.Features = limit.BudgetOf(min(steps, limit.IndirectSteps)), map[string]bool{}
		h.mostSegments = min(first+limit.IndirectSegments, len(direct)+limit.AllIndirectSegments)
		h.scripts = scripts.NewFollower(h)
		h.scripts.Follow(s)
		steps -= c.Budget.Used()
		if len(c.Segments) > first {
			// A target that cannot be worked out in its budget stays absent.
			_ = target.FillIndirect(h.ctx, c.Segments, s.Index, first, mayRepeat(features) || mayRepeat(c.Features), machine)
		}
	}
	c.Features, c.Err = features, failure
	return h.ctx.Err()
}

func mayRepeat(features map[string]bool) bool {
	return features[document.FeatureLoop] || features[document.FeatureBackground] || features[document.FeatureFunction]
}
