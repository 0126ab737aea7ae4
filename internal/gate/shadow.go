package gate

import (
	"context"
	"slices"

	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/plumbing/hint"
)

// shadows returns what the bundles that are not enforced would have decided.
// They run apart and last, so that neither their catalogs nor their failures reach the answer.
func (j *judgement) shadows(ctx context.Context) []Layer {
	var layers []Layer
	for _, b := range j.gate.Bundles {
		if !b.Shadow {
			continue
		}
		apart := &judgement{gate: j.gate, call: j.call}
		apart.watch(ctx, func(ctx context.Context) { apart.runShadow(ctx, b) })

		apart.mu.Lock()
		layer := Layer{Layer: b.Layer, Name: b.Name, Shadow: true, Decision: document.Decision{Verdict: document.None}}
		if len(apart.layers) > 0 {
			layer = apart.layers[0]
		}
		if len(apart.failures) > 0 {
			layer.Error = hint.Sentence(apart.failures[0])
		}
		apart.mu.Unlock()
		layers = append(layers, layer)
	}
	return layers
}

func (j *judgement) runShadow(ctx context.Context, b *Bundle) {
	compiled, err := b.load()
	if j.fail(err); compiled == nil {
		return
	}
	self, settings := []loaded{{b, compiled}}, j.gate.Config.Managed
	above := j.load(config.Managed)
	if b.Layer != config.Managed {
		above, settings = slices.Concat(j.load(config.User), above), j.gate.Config.Settings
	}
	j.decideBundles(ctx, self, j.view(ctx, slices.Concat(self, above), settings))
}
