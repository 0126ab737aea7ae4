package gate

import (
	"cmp"
	"fmt"
	"slices"

	"regate/internal/config"
	"regate/internal/config/match"
	"regate/internal/document"
	"regate/internal/plumbing/contain"
	"regate/internal/plumbing/hint"
	"regate/internal/policy"
)

// builtinData is what the built-in policy sees as data.config.
type builtinData struct {
	Preset       string   `json:"preset"`
	DisableRules []string `json:"disable_rules"`
	// Outside is "ask", or empty.
	Outside string `json:"outside"`
	// Approved are the segments that the trusted files approve.
	Approved []int        `json:"approved"`
	Lifts    []match.Lift `json:"lifts,omitempty"`

	Grants            []string `json:"grants,omitempty"`
	ProtectedBranches []string `json:"protected_branches,omitempty"`
	AllowedHosts      []string `json:"allowed_hosts,omitempty"`
}

// decide evaluates one policy. With a failure, the layer holds whatever objection could still be read.
func (j *judgement) decide(layer Layer, compiled *policy.Bundle, v *view, data any, options policy.Options) Layer {
	input, forgotten := j.inputFor(layer, compiled, v)
	ctx, done := contain.Allow(j.deadline)
	defer done()
	layer.Revision, layer.Input, layer.Decision = compiled.Revision, v.doc, document.Decision{Verdict: document.None}
	err := contain.Panic(func() (err error) {
		layer.Decision, err = compiled.Decide(ctx, input, data, options)
		return cmp.Or(err, forgotten)
	})
	if err != nil {
		layer.Error = hint.Sentence(err)
		j.fail(fmt.Errorf("%s: %w", layer.Title(), err))
	}
	return layer
}

// decideBuiltin also returns the decision of the trusted files, because some built-in rules ask only about what those approve.
func (j *judgement) decideBuiltin(v *view) []Layer {
	if v == nil {
		return nil
	}
	configured := j.decideConfig(config.User, v)
	data := builtinData{Preset: v.data.Preset, DisableRules: v.data.DisableRules, Approved: []int{}, Lifts: v.data.Lifts}
	data.Grants, data.ProtectedBranches, data.AllowedHosts = v.data.Grants, j.gate.Config.ProtectedBranches(), v.data.AllowedHosts
	if j.gate.Config.AsksOutside() {
		data.Outside = "ask"
	}
	for _, layer := range configured {
		data.Approved = append(data.Approved, layer.Decision.Approved...)
	}
	return append([]Layer{j.decide(Layer{Layer: config.Builtin}, policy.Builtin(), v, data, policy.Options{})}, configured...)
}

// decideConfig judges a layer's entries and patterns. It returns no layer if none of them meets the command.
func (j *judgement) decideConfig(layer config.Layer, v *view) []Layer {
	if v == nil || !v.data.Any() {
		return nil
	}
	return []Layer{j.decide(Layer{Layer: layer, Name: ConfigName}, policy.Configured(), v, v.data, policy.Options{})}
}

func (j *judgement) decideBundles(bundles []loaded, v *view) (layers []Layer) {
	if v == nil {
		return nil
	}
	for _, b := range bundles {
		layer, options := Layer{Layer: b.Layer, Name: b.Name, Unenforced: b.Unenforced}, policy.Options{Print: b.print}
		if whole := b.compiled.WithStaged(); whole != nil {
			// The enforced rules run in both evaluations, and print in one.
			layer.staged, options = j.later(layer, whole, v, options), policy.Options{}
		}
		layer = j.decide(layer, b.compiled, v, v.data, options)
		if direct := v.withoutIndirect(); direct != v && layer.Error == "" {
			layer = withObjections(j.decide(layer, b.compiled, direct, direct.data, policy.Options{}), layer)
		}
		if b.Layer != config.Managed && j.gate.managedApprovalsOnly() {
			layer.Decision.Approved = nil
		}
		layers = append(layers, layer)
	}
	return layers
}

// decideUnenforced returns what the bundles that are not enforced would have decided.
// Each has a judgement of its own, so that neither its catalog nor its failures reach the answer.
func (j *judgement) decideUnenforced() (layers []Layer) {
	for _, b := range j.gate.Bundles {
		if !b.Unenforced {
			continue
		}
		apart := &judgement{gate: j.gate, call: j.call, deadline: j.deadline, now: j.now, analyses: slices.Clone(j.analyses)}
		self, above, settings := apart.loadOne(b), apart.load(config.Managed), j.gate.Config.Managed
		if b.Layer != config.Managed {
			above, settings = slices.Concat(apart.load(config.User), above), j.gate.Config.Settings
		}
		layer := Layer{Layer: b.Layer, Name: b.Name, Unenforced: true, Decision: document.Decision{Verdict: document.None}}
		if decided := apart.decideBundles(self, apart.view(slices.Concat(self, above), settings)); len(decided) > 0 {
			layer = decided[0]
		}
		if len(apart.failures) > 0 {
			layer.Error = hint.Sentence(apart.failures[0])
		}
		layers, j.stillCompiling = append(layers, layer), j.stillCompiling || apart.stillCompiling
	}
	return layers
}

func strictest(layers []Layer) document.Verdict {
	verdict := document.None
	for _, layer := range layers {
		verdict = document.Stricter(verdict, layer.Decision.Verdict)
	}
	return verdict
}
