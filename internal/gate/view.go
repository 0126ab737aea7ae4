package gate

import (
	"context"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"

	"regate/internal/analysis"
	"regate/internal/catalog"
	"regate/internal/config"
	"regate/internal/config/match"
	"regate/internal/document"
	"regate/internal/plumbing/contain"
	"regate/internal/policy"
)

// view is what a layer judges: the document by its catalog, and where its configuration meets that.
type view struct {
	doc   *document.Input
	input func() *policy.Input
	data  match.Data
	// direct remembers withoutIndirect.
	direct *view
}

// analysed is a document with what it was made from.
type analysed struct {
	catalog *catalog.Catalog
	allowed []string
	// granted is set if the agent's directories were given, and asked if the analysis asked for any.
	granted, asked bool
	doc            *document.Input
	input          func() *policy.Input
	// cutShort is set if the analysis failed, as another would too.
	cutShort bool
	views    map[*config.Settings]*view
}

// view returns nil if there is no document at all. Layers with the same document and settings get the same view.
func (j *judgement) view(bundles []loaded, settings *config.Settings, allowed ...string) *view {
	a := j.analyse(j.gate.catalogs.of(bundles), slices.Concat(settings.AllowedDirectories, allowed), settings != j.gate.Config.Managed)
	if a.doc == nil || a.views[settings] != nil {
		return a.views[settings]
	}
	v := &view{doc: a.doc, input: a.input}
	ctx, done := contain.Allow(j.deadline)
	defer done()
	j.fail(contain.Panic(func() (err error) {
		v.data, err = j.gate.rules[settings].Match(ctx, a.doc, a.catalog)
		if freed := v.data.Free(a.doc); freed != a.doc {
			v.doc, v.input = freed, inputOf(freed)
		}
		return err
	}))
	a.views[settings] = v
	return v
}

func (j *judgement) analyse(programs *catalog.Catalog, allowed []string, granted bool) *analysed {
	for _, a := range j.analyses {
		if a.cutShort || a.catalog == programs && slices.Equal(a.allowed, allowed) && (a.granted == granted || !a.asked) {
			return a
		}
	}
	g := j.gate
	setting := analysis.Setting{
		Catalog: programs, Disk: g.options.Disk, Home: g.Config.Places.Home, Project: g.Config.Places.Project,
		Allowed: allowed, Guarded: g.guarded, Labels: g.Config.Settings.Labels, Getenv: g.options.Getenv, Now: j.now,
		ForGrants: len(g.Config.Settings.Grants) > 0,
	}
	setting.Preludes = func() []string {
		if list := g.Grants(j.call.Agent).Preludes; list != nil {
			return list(j.call.Session)
		}
		return nil
	}
	var asked atomic.Bool
	setting.Granted = func(place document.Place) []string {
		if asked.Store(true); !granted {
			return nil
		}
		return g.directories(j.call.Agent, place)
	}
	doc, err := contain.Step(j.deadline, func(ctx context.Context) (*document.Input, error) { return analysis.Analyze(ctx, j.call, setting) })
	j.fail(err)
	a := &analysed{programs, allowed, granted, asked.Load(), doc, inputOf(doc), err != nil, map[*config.Settings]*view{}}
	// Most commands name no program of a bundle's catalog, and their document stays as it was.
	if i := slices.IndexFunc(j.analyses, func(earlier *analysed) bool { return reflect.DeepEqual(earlier.doc, doc) }); i >= 0 {
		a.doc, a.input, a.views = j.analyses[i].doc, j.analyses[i].input, j.analyses[i].views
	}
	j.analyses = append(j.analyses, a)
	return a
}

func inputOf(doc *document.Input) func() *policy.Input {
	return sync.OnceValue(func() *policy.Input { return policy.NewInput(doc) })
}
