package gate

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"regate/internal/bundle"
	"regate/internal/config"
	"regate/internal/plumbing/contain"
	"regate/internal/plumbing/hint"
	"regate/internal/policy"
)

// Bundle is one compiled policy of a layer.
type Bundle struct {
	Layer config.Layer
	Name  string
	// Unenforced marks a bundle whose decision is only logged.
	Unenforced bool
	// Load returns the same on every call. An error may come with a bundle, whose objections still count.
	Load func() (*policy.Bundle, error)

	print io.Writer
	// pulled is the entry of a bundle that comes from a store, and failed is set if its stored copy gave an error.
	pulled *config.Bundle
	failed atomic.Bool
}

func newBundle(layer config.Layer, name string, load func() (*policy.Bundle, error)) *Bundle {
	b := &Bundle{Layer: layer, Name: name}
	b.Load = sync.OnceValues(func() (compiled *policy.Bundle, err error) {
		err = contain.Panic(func() (err error) { compiled, err = load(); return err })
		b.failed.Store(err != nil)
		return compiled, err
	})
	return b
}

func (g *Gate) findBundles() {
	places := g.Config.Places
	for _, entry := range g.Config.Bundles {
		// A bundle's age goes by the real clock, not by the time of a call that is replayed.
		b := newBundle(entry.Layer, entry.Name, func() (*policy.Bundle, error) { return bundle.StoreOf(places, entry).Open(entry, time.Now()) })
		b.Unenforced, b.pulled = !entry.Enforced(), &entry
		g.Bundles = append(g.Bundles, b)
	}
	for _, rego := range g.Config.Policies {
		g.Bundles = append(g.Bundles, newBundle(rego.Layer, rego.Path, func() (*policy.Bundle, error) {
			if rego.Pinned != nil {
				return policy.LoadSource(rego.Pinned, places.Cache())
			}
			return policy.Load(rego.Path, places.Cache())
		}))
	}
	if path := g.options.Bundle; path != "" {
		trial := newBundle(config.User, path, func() (*policy.Bundle, error) { return policy.Load(path, "") })
		trial.print = g.options.Print
		if i := slices.IndexFunc(g.Bundles, func(b *Bundle) bool { return b.Name == g.options.Replaces }); i >= 0 {
			trial.Layer = g.Bundles[i].Layer
			g.Bundles = slices.Delete(g.Bundles, i, i+1)
		}
		g.Bundles = append(g.Bundles, trial)
	}
	order := []config.Layer{config.Managed, config.User, config.Project}
	slices.SortStableFunc(g.Bundles, func(a, b *Bundle) int { return slices.Index(order, a.Layer) - slices.Index(order, b.Layer) })
}

func (g *Gate) compileAll() *Gate {
	for _, b := range g.Bundles {
		_, _ = b.Load() // Judge reports the error.
	}
	return g
}

// PullDue reports whether this user should now pull some bundle.
func (g *Gate) PullDue() bool {
	return slices.ContainsFunc(g.Bundles, func(b *Bundle) bool {
		return b.pulled != nil && (b.Layer != config.Managed || os.Geteuid() == 0) &&
			bundle.StoreOf(g.Config.Places, *b.pulled).Due(*b.pulled, time.Now(), b.failed.Load())
	})
}

// loaded is a bundle that is ready to decide.
type loaded struct {
	*Bundle
	compiled *policy.Bundle
}

// load returns the enforced bundles of a layer, less those that give nothing but an error.
func (j *judgement) load(layer config.Layer) (all []loaded) {
	for _, b := range j.gate.Bundles {
		if b.Layer == layer && !b.Unenforced {
			all = append(all, j.loadOne(b)...)
		}
	}
	return all
}

func (j *judgement) loadOne(b *Bundle) []loaded {
	compiled, err := contain.Step(j.deadline, func(context.Context) (*policy.Bundle, error) { return b.Load() })
	if errors.Is(err, contain.ErrDeadline) {
		j.stillCompiling = true
		err = hint.Wrap(fmt.Errorf("compiling %s: %w", b.Name, err), "it goes on in the background, so try again shortly")
	}
	if j.fail(err); compiled == nil {
		return nil
	}
	return []loaded{{b, compiled}}
}
