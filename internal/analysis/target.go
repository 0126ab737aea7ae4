package analysis

import (
	"regate/internal/analysis/target"
	"regate/internal/document"
)

// findTargets comes last, since in a loop a later segment can change an earlier one's target.
func (a *analyzer) findTargets() {
	steps := make([]target.Step, len(a.segments))
	for i, s := range a.segments {
		steps[i] = target.Step{Segment: &s.Segment, Command: &s.cmd, Description: &s.about, Dir: s.dir}
	}
	unordered := a.features[document.FeatureLoop] || a.features[document.FeatureFunction] || a.features[document.FeatureBackground]
	target.Fill(a.ctx, steps, unordered, target.Machine{Disk: a.setting.Disk, Home: a.paths.Home(), Getenv: a.setting.Getenv})
}
