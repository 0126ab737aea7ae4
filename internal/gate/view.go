package gate

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"regate/internal/analysis"
	"regate/internal/catalog"
	"regate/internal/config"
	"regate/internal/document"
	"regate/internal/plumbing/contain"
	"regate/internal/policy"
)

// analysisTime leaves time to judge what was found before it ran out.
const analysisTime = 700 * time.Millisecond

var errSlowAnalysis = errors.New("analysing the command passes the time limit; split it, or put it in a script file")

// view is what a layer judges: the document by its catalog, and its configuration's matches in that.
type view struct {
	doc     *document.Input
	input   func() *policy.Input
	data    config.Data
	catalog *catalog.Catalog
	builtin loaded
}

// analysed is a document with what it was made from.
type analysed struct {
	catalog *catalog.Catalog
	allowed []string
	doc     *document.Input
	input   func() *policy.Input
	// cutShort is set if the analysis failed, as another would too.
	cutShort bool
}

// view returns nil if there is no document at all. Of the bundles' catalogs, the earlier wins.
func (j *judgement) view(ctx context.Context, bundles []loaded, settings *config.Settings, allowed ...string) *view {
	var v *view
	j.fail(contain.Panic(func() error {
		builtin, err := j.gate.builtin.Load()
		if err != nil {
			return err
		}
		programs := j.gate.catalogOf(builtin, bundles)
		a := j.analyse(ctx, programs, slices.Concat(settings.AllowedDirectories, allowed))
		if a.doc == nil {
			return nil
		}
		v = &view{doc: a.doc, input: a.input, catalog: programs, builtin: loaded{j.gate.builtin, builtin}}
		v.data, err = settings.Match(a.doc, programs)
		if freed := v.data.Free(a.doc); freed != a.doc {
			v.doc, v.input = freed, inputOf(freed)
		}
		return err
	}))
	return v
}

// narrow returns the view for the next layer down, which is the same one unless that layer brings a catalog.
func (j *judgement) narrow(ctx context.Context, above *view, bundles []loaded) *view {
	if above == nil || j.gate.catalogOf(above.builtin.compiled, bundles) == above.catalog {
		return above
	}
	return j.view(ctx, bundles, j.gate.Config.Settings)
}

func (j *judgement) analyse(ctx context.Context, programs *catalog.Catalog, allowed []string) analysed {
	for _, a := range j.analyses {
		if a.cutShort || a.catalog == programs && slices.Equal(a.allowed, allowed) {
			return a
		}
	}
	g := j.gate
	ctx, cancel := context.WithTimeoutCause(ctx, analysisTime, errSlowAnalysis)
	defer cancel()
	doc, err := analysis.Analyze(ctx, j.call, analysis.Setting{
		Catalog: programs, Disk: g.options.Disk, Home: g.Config.Places.Home, Project: g.Config.Places.Project,
		Allowed: allowed, Guarded: g.guarded, Labels: g.Config.Settings.Labels, Getenv: g.options.Getenv, Now: g.options.Now(),
	})
	if errors.Is(err, context.DeadlineExceeded) {
		err = context.Cause(ctx)
	}
	j.fail(err)
	j.analyses = append(j.analyses, analysed{programs, allowed, doc, inputOf(doc), err != nil})
	return j.analyses[len(j.analyses)-1]
}

func inputOf(doc *document.Input) func() *policy.Input {
	return sync.OnceValue(func() *policy.Input { return policy.NewInput(doc) })
}

// catalogOf keeps each catalog, and so what it has decoded, for later calls.
func (g *Gate) catalogOf(builtin *policy.Bundle, bundles []loaded) *catalog.Catalog {
	var stores []catalog.Store
	key := ""
	for _, b := range bundles {
		if b.compiled.HasCatalog() {
			stores, key = append(stores, b.compiled.Catalog()), key+string(b.Layer)+" "+b.Name+"\n"
		}
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.catalogs[key] == nil {
		g.catalogs[key] = catalog.New(append(stores, builtin.Catalog())...)
	}
	return g.catalogs[key]
}
