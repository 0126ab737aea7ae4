// Package gate is the pipeline from a tool call to an answer. The hook, check
// and replay all go through it; pipeline.go has the whole of it.
//
// Open reads a project's configuration once, and Judge may then be called many
// times. Nothing that goes wrong may approve or lose a deny: a step that fails
// is recorded and the next one runs. And no layer may change what a higher one
// sees: each judges a document of its own, which is the same document unless
// catalogs or allowed directories differ.
package gate

import (
	"cmp"
	"context"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"regate/internal/agent"
	"regate/internal/analysis/paths"
	"regate/internal/catalog"
	"regate/internal/config"
	"regate/internal/config/match"
	"regate/internal/gate/marks"
	"regate/internal/policy"
)

// Options adjust a Gate.
type Options struct {
	// Agents are those whose files are guarded, and whose calls may be judged.
	Agents []agent.Agent
	// Config is a file that stands in for the user's and the project's layers.
	Config string
	// Transcript is that of the session which makes the calls, if there is one.
	Transcript string
	// Limits are those of the user's rules in the agent that came with its request.
	Limits []agent.Limit
	// Typed is set if the user asks, and no agent will act on the answer.
	Typed bool
	// Bundle is a directory or .rego file to try out as one more bundle of the user's layer.
	Bundle string
	// Replaces names the bundle whose place, and layer, that one takes.
	Replaces string
	// Print receives what that bundle prints.
	Print io.Writer

	// Catalog, if set, stands in for the built-in one.
	Catalog catalog.Store

	// Disk, Getenv and Now are the machine's own unless set.
	Disk   paths.FS
	Getenv func(string) string
	Now    func() time.Time
}

// Gate judges the calls made in one project. It is safe for concurrent use.
type Gate struct {
	Config *config.Config
	// Bundles are all but the built-in one, in the order of their layers.
	Bundles []*Bundle

	options  Options
	guarded  []string
	rules    map[*config.Settings]*match.Rules
	grants   map[string]func() agent.Grants
	catalogs *catalogs
	memory   marks.Memory
}

// Open loads the layers for a project, and compiles their bundles however long that takes.
// Whatever is wrong with them shows in each Result.
func Open(places config.Places, options Options) *Gate {
	return New(config.Load(context.Background(), places, config.Options{File: options.Config}), options).compileAll()
}

// OpenForCall is Open for the hook. It leaves compiling to Judge, which does it under the deadline.
func OpenForCall(deadline context.Context, places config.Places, options Options) *Gate {
	return New(config.Load(deadline, places, config.Options{File: options.Config, SkipPatterns: true}), options)
}

// In returns the gate for another project.
func (g *Gate) In(project string) *Gate {
	places := g.Config.Places
	places.Project = project
	return g.share(OpenForCall(context.Background(), places, g.options))
}

// With returns the gate as it would be if the user's file also held the keys of this JSON object.
func (g *Gate) With(keys string) *Gate { return g.share(New(g.Config.With(keys), g.options)) }

// share has what two gates have in common compiled and decoded once.
func (g *Gate) share(other *Gate) *Gate {
	other.catalogs = g.catalogs
	for i, b := range other.Bundles {
		if same := slices.IndexFunc(g.Bundles, func(own *Bundle) bool { return own.Layer == b.Layer && own.Name == b.Name }); same >= 0 {
			other.Bundles[i] = g.Bundles[same]
		}
	}
	return other.compileAll()
}

// New returns the gate for a configuration that is already loaded.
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
		Config: c, options: options, guarded: c.Guarded(), catalogs: &catalogs{builtin: cmp.Or(options.Catalog, policy.BuiltinCatalog())},
		rules: map[*config.Settings]*match.Rules{}, grants: map[string]func() agent.Grants{},
	}
	for _, settings := range []*config.Settings{c.Managed, c.Settings, c.Untrusted} {
		if settings != nil {
			g.rules[settings] = match.New(settings)
		}
	}
	for _, a := range options.Agents {
		g.guarded = append(g.guarded, a.Guarded(g.Machine())...)
		g.grants[a.Name()] = sync.OnceValue(func() agent.Grants { return a.Grants(g.Machine()) })
	}
	g.findBundles()
	return g
}

// Machine returns where the agents' files are.
func (g *Gate) Machine() agent.Machine {
	m := MachineOf(g.Config.Places)
	m.Transcript, m.Typed = g.options.Transcript, g.options.Typed
	return m
}

// MachineOf returns where the agents' files are, given where regate's are.
func MachineOf(places config.Places) agent.Machine {
	return agent.Machine{Home: places.Home, Project: places.Project, System: places.System}
}

// Grants returns what the user has told an agent to permit.
func (g *Gate) Grants(agentName string) agent.Grants {
	if read := g.grants[agentName]; read != nil {
		return read()
	}
	return agent.Grants{}
}

// Sandboxed reports whether an agent's settings confine a shell command.
func (g *Gate) Sandboxed(agentName, command string) bool {
	read := g.Grants(agentName).Sandbox
	if read == nil {
		return false
	}
	sandbox := read()
	if sandbox.MayExclude != nil && sandbox.MayExclude(command) {
		return false
	}
	if g.Config.TrustsSetting(sandbox.Project.Name, sandbox.Project.Text) {
		return sandbox.OnIfTrusted
	}
	return sandbox.On
}
