package gate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/plumbing/contain"
	"regate/internal/plumbing/hint"
	"regate/internal/policy"
)

// managedLoadTime leaves the built-in policy its turn, however long the managed bundles take to load.
const managedLoadTime = time.Second

// manyComparisons of segments with entries and patterns may take a noticeable part of the deadline.
const manyComparisons = 10_000

// judgement is the work on one call. Judge may conclude it while run is still stuck in a step.
type judgement struct {
	gate     *Gate
	call     document.Call
	analyses []analysed

	mu       sync.Mutex
	final    *document.Input
	layers   []Layer
	failures []error
	// loading is the bundle being loaded, which may mean compiled, right now.
	loading atomic.Pointer[Bundle]
}

func (j *judgement) run(ctx context.Context) {
	c := j.gate.Config

	managed := j.loadManaged(ctx)
	if c.Managed != nil {
		j.decideManaged(ctx, managed)
	}
	j.secureDenial(ctx, managed)
	first := j.view(ctx, managed, c.Settings)
	j.decideBuiltin(ctx, first)

	user := j.load(config.User)
	above := slices.Concat(user, managed)
	last := j.narrow(ctx, first, above)
	j.decideBundles(ctx, user, last)

	if c.Untrusted != nil {
		j.decideConfig(ctx, config.Project, j.view(ctx, above, c.Untrusted, c.Settings.AllowedDirectories...))
	}
	project := j.load(config.Project)
	last = j.narrow(ctx, last, slices.Concat(project, above))
	j.decideBundles(ctx, project, last)

	// The built-in policy is the one that approves by the catalog, so it gets every layer's entries.
	if last != first && !j.gate.managedApprovalsOnly() {
		j.decideBuiltin(ctx, last)
	}
}

// watch returns when run does, or when ctx ends.
func (j *judgement) watch(ctx context.Context, run func(context.Context)) {
	_, err := contain.Within(ctx, func() (any, error) { run(ctx); return nil, nil })
	j.fail(j.blameLoading(err))
}

// blameLoading names a bundle that ran out of time. The hook alone would never get it into the cache.
func (j *judgement) blameLoading(err error) error {
	b := j.loading.Load()
	if err == nil || b == nil {
		return err
	}
	return hint.Wrap(fmt.Errorf("compiling %s: %w", b.Name, err), "run `regate check ls` once, which compiles it with no time limit")
}

func (g *Gate) managedApprovalsOnly() bool {
	return g.Config.Managed != nil && g.Config.Managed.ManagedApprovalsOnly
}

// loaded is a bundle that is ready to decide.
type loaded struct {
	*Bundle
	compiled *policy.Bundle
}

func (b *Bundle) load() (compiled *policy.Bundle, err error) {
	err = contain.Panic(func() (err error) { compiled, err = b.Load(); return err })
	return compiled, err
}

func (j *judgement) load(layer config.Layer) []loaded {
	var all []loaded
	for _, b := range j.gate.Bundles {
		if b.Layer != layer || b.Shadow {
			continue
		}
		j.loading.Store(b)
		compiled, err := b.load()
		j.loading.CompareAndSwap(b, nil)
		if j.fail(err); compiled != nil {
			all = append(all, loaded{b, compiled})
		}
	}
	return all
}

func (j *judgement) loadManaged(ctx context.Context) []loaded {
	if len(j.gate.Bundles) == 0 || j.gate.Bundles[0].Layer != config.Managed {
		return nil
	}
	ctx, cancel := context.WithTimeoutCause(ctx, managedLoadTime, errors.New("loading the managed bundles takes more than 1 s"))
	defer cancel()
	all, err := contain.Within(ctx, func() ([]loaded, error) { return j.load(config.Managed), nil })
	j.fail(j.blameLoading(err))
	return all
}

// decideManaged goes before the built-in policy, which judges the lower layers' entries too and takes
// as long as they make it. It leaves that policy half of the time.
func (j *judgement) decideManaged(ctx context.Context, bundles []loaded) {
	v := j.view(ctx, bundles, j.gate.Config.Managed)
	deadline, _ := ctx.Deadline()
	ctx, cancel := context.WithTimeoutCause(ctx, time.Until(deadline)/2, errors.New("the managed policy passes its half of the deadline"))
	defer cancel()
	j.watch(ctx, func(ctx context.Context) {
		j.decideConfig(ctx, config.Managed, v)
		j.decideBundles(ctx, bundles, v)
	})
}

func (j *judgement) decide(ctx context.Context, b loaded, v *view, data config.Data) (Layer, error) {
	layer := Layer{Layer: b.Layer, Name: b.Name, Shadow: b.Shadow, Input: v.doc, Decision: document.Decision{Verdict: document.None}}
	err := contain.Panic(func() (err error) {
		layer.Revision = b.compiled.Revision()
		layer.Decision, err = b.compiled.Decide(ctx, v.input(), data, policy.Options{Print: b.print})
		return err
	})
	if err != nil {
		err = fmt.Errorf("%s: %w", layer.Title(), err)
	}
	return layer, err
}

// secureDenial finds a built-in denial before a large configuration can use up the time for it.
// Any lesser verdict is dropped, because an entry may lift it.
func (j *judgement) secureDenial(ctx context.Context, managed []loaded) {
	settings := j.gate.Config.Settings
	if settings.Rules.Size() == 0 {
		return
	}
	v := j.view(ctx, managed, settings.WithoutRules())
	if v == nil || settings.Rules.Size()*len(v.doc.Segments) < manyComparisons {
		return
	}
	if layer, _ := j.decide(ctx, v.builtin, v, v.data); layer.Decision.Verdict == document.Deny {
		j.keepBuiltin(layer)
	}
}

// decideBuiltin judges the trusted configuration too.
func (j *judgement) decideBuiltin(ctx context.Context, v *view) {
	if v == nil {
		return
	}
	layer, err := j.decide(ctx, v.builtin, v, v.data)
	j.fail(err)
	j.keepBuiltin(layer)
}

// keepBuiltin lets a second decision replace the first, unless it would lift too much.
func (j *judgement) keepBuiltin(layer Layer) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.final == nil {
		j.final, j.layers = layer.Input, slices.Insert(j.layers, 0, layer)
	} else if j.gate.mayReplace(j.layers[0].Decision.Verdict, layer.Decision.Verdict) {
		j.final, j.layers[0] = layer.Input, layer
	}
}

// mayReplace lets a lower layer's catalog lift a built-in ask, as disable_rules could, but never a deny.
func (g *Gate) mayReplace(first, second document.Verdict) bool {
	locked := slices.ContainsFunc(g.Config.InForce(config.Managed), func(s *config.Source) bool { return s.Has("disable_rules") })
	return document.Stricter(first, second) == second || first == document.Ask && !locked
}

// decideConfig judges one layer's JSON by itself, where no other file's keys can touch it.
func (j *judgement) decideConfig(ctx context.Context, layer config.Layer, v *view) {
	if v == nil {
		return
	}
	data := v.data
	data.Alone = true
	j.record(j.decide(ctx, loaded{&Bundle{Layer: layer, Name: "configuration"}, v.builtin.compiled}, v, data))
}

func (j *judgement) decideBundles(ctx context.Context, bundles []loaded, v *view) {
	if v == nil {
		return
	}
	for _, b := range bundles {
		layer, err := j.decide(ctx, b, v, v.data)
		if b.Layer != config.Managed && j.gate.managedApprovalsOnly() {
			layer.Decision.Approved = nil
		}
		j.record(layer, err)
	}
}

func (j *judgement) record(layer Layer, err error) {
	j.fail(err)
	j.mu.Lock()
	defer j.mu.Unlock()
	j.layers = append(j.layers, layer)
}

func (j *judgement) fail(err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if err != nil && !slices.ContainsFunc(j.failures, func(known error) bool { return known.Error() == err.Error() }) {
		j.failures = append(j.failures, err)
	}
}
