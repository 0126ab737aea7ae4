// Package gate is the pipeline from a tool call to an answer. The hook, check
// and replay all go through it.
//
// Open reads a project's configuration once, and Judge may then be called many
// times. Two things shape pipeline.go. Nothing that goes wrong may approve or
// lose a deny: a step that fails is recorded and the next one runs, and the
// layers go in the order of how much they are trusted. And no layer may change
// what a higher one sees: each judges a document of its own, which is the same
// document unless catalogs or allowed directories differ.
package gate

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"regate/internal/analysis/paths"
	"regate/internal/catalog"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/policy"
)

// Deadline is how long a call may take to judge.
const Deadline = 2 * time.Second

// ErrDeadline is the cause of a context that ends at the Deadline.
var ErrDeadline = errors.New("regate's deadline of 2 s has passed")

// Options adjust a Gate.
type Options struct {
	// Config is a file that stands in for the user's and the project's layers.
	Config string
	// Bundle is a directory or .rego file to try out as one more bundle of the user's layer.
	Bundle string
	// Replaces names the bundle whose place, and layer, that one takes.
	Replaces string
	// Print receives what that bundle prints.
	Print io.Writer
	// Hurried leaves all that can wait until a call needs it, under that call's deadline.
	Hurried bool

	// Disk, Getenv and Now are the machine's own unless set.
	Disk   paths.FS
	Getenv func(string) string
	Now    func() time.Time

	// sibling is another project's gate, whose compiled bundles and catalogs are shared.
	sibling *Gate
}

// Gate judges the calls made in one project. It is safe for concurrent use.
type Gate struct {
	Config *config.Config
	// Bundles are all but the built-in one, in the order of their layers.
	Bundles []*Bundle

	options   Options
	builtin   *Bundle
	pulled    []*pulled
	guarded   []string
	sandboxed func() bool

	mu       *sync.Mutex
	catalogs map[string]*catalog.Catalog
}

// Bundle is one compiled policy of a layer.
type Bundle struct {
	Layer config.Layer
	Name  string
	// Shadow marks a bundle whose decision is only recorded.
	Shadow bool
	// Load returns the same on every call. An error may come with a bundle, whose objections still count.
	Load func() (*policy.Bundle, error)

	print io.Writer
}

func newBundle(layer config.Layer, name string, load func() (*policy.Bundle, error)) *Bundle {
	return &Bundle{Layer: layer, Name: name, Load: sync.OnceValues(load)}
}

// Open loads the layers for a project. Whatever is wrong with them shows in each Result.
func Open(places config.Places, options Options) *Gate {
	return New(config.Load(places, config.Options{File: options.Config, Thorough: !options.Hurried}), options)
}

// New is Open for a configuration that is already loaded.
func New(c *config.Config, options Options) *Gate {
	if options.Disk == nil {
		options.Disk = paths.OS
	}
	if options.Getenv == nil {
		options.Getenv = os.Getenv
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	g := &Gate{
		Config: c, options: options, guarded: c.Guarded(), sandboxed: sync.OnceValue(c.Sandboxed),
		builtin: newBundle(config.Builtin, "", policy.Builtin), mu: new(sync.Mutex), catalogs: map[string]*catalog.Catalog{},
	}
	g.findBundles()
	if options.sibling != nil {
		g.share(options.sibling)
	}
	if !options.Hurried {
		for _, b := range g.Bundles {
			_, _ = b.Load()
		}
	}
	return g
}

func (g *Gate) findBundles() {
	g.findPulled()
	cache := g.Config.Places.Cache()
	for _, rego := range g.Config.Policies {
		g.Bundles = append(g.Bundles, newBundle(rego.Layer, rego.Path, func() (*policy.Bundle, error) {
			if rego.Pinned != nil {
				return rego.Pinned.Load(cache)
			}
			return policy.Load(rego.Path, cache)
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

// Judge decides on a call, within the Deadline whatever any step does.
// Failures that the caller has met already, such as a bad payload, are counted in.
func (g *Gate) Judge(ctx context.Context, call document.Call, failures ...error) *Result {
	started := time.Now()
	ctx, cancel := context.WithTimeoutCause(ctx, Deadline, ErrDeadline)
	defer cancel()
	j := &judgement{gate: g, call: call}
	for _, err := range slices.Concat(failures, g.Config.Failures) {
		j.fail(err)
	}
	if call.Tool != "" {
		j.watch(ctx, j.run)
	}
	result := j.conclude()
	if call.Tool != "" {
		result.Layers = append(result.Layers, j.shadows(ctx)...)
	}
	result.Duration = time.Since(started)
	return result
}
