// Package analysis makes the input document for a call.
//
// A shell's front end finds the commands; this package is its command.Host.
// For each command it asks the catalog what the words mean, resolves the paths
// among them, follows inner commands and scripts, and writes down a segment.
// It states facts and what it could not learn, and judges nothing.
package analysis

import (
	"context"
	"maps"
	"slices"
	"time"

	"regate/internal/analysis/bash"
	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/analysis/powershell"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// Setting is all that a document depends on besides the call.
type Setting struct {
	Catalog       *catalog.Catalog
	Disk          paths.FS
	Home, Project string
	// Allowed are the configured directories; Guarded the places that policy or state is read from.
	Allowed, Guarded []string
	Labels           map[string]string
	// Getenv serves only `target`: a repository can set the hook's environment.
	Getenv func(string) string
	Now    time.Time
}

type analyzer struct {
	ctx      context.Context
	setting  Setting
	system   *catalog.System
	paths    *paths.Resolver
	segments []*segment
	features map[string]bool
	// disturbances are the places whose state on disk some segment makes untrue.
	disturbances []disturbance
	// globbed are the patterns beyond the project that the shell has expanded since the last segment.
	globbed   []string
	steps     int
	pathCount int
	err       error
}

// Analyze returns the document for a call. With an error, the document holds what was found until then.
func Analyze(ctx context.Context, call document.Call, setting Setting) (*document.Input, error) {
	system := setting.Catalog.System()
	a := &analyzer{ctx: ctx, setting: setting, system: system, features: map[string]bool{}}
	a.paths = paths.New(setting.Disk, paths.Layout{
		Home: setting.Home, Project: setting.Project, Cwd: call.Cwd, Allowed: setting.Allowed, Guarded: setting.Guarded,
		Secret: system.SecretFiles, Public: system.PublicFiles, GuardedNames: system.GuardedFiles,
	})
	if call.Shell == "" {
		a.tool(call)
	} else {
		a.walk(call.Shell, command.Script{Source: call.Command, Context: command.Context{Cwd: a.paths.Cwd()}})
	}
	a.markDisturbed()
	a.findTargets()

	input := &document.Input{
		Version: document.Version, Agent: call.Agent, Tool: call.Tool, Shell: call.Shell, Command: call.Command,
		Cwd: a.paths.Cwd(), Project: a.paths.Project(), Home: a.paths.Home(),
		PermissionMode: call.PermissionMode, SandboxDisabled: call.SandboxDisabled,
		Now: setting.Now.UTC().Format(time.RFC3339), Labels: map[string]string{}, ToolInput: call.ToolInput,
		Features: append([]string{}, slices.Sorted(maps.Keys(a.features))...),
		Segments: make([]document.Segment, len(a.segments)),
	}
	maps.Copy(input.Labels, setting.Labels)
	for i, s := range a.segments {
		input.Segments[i] = s.finish()
	}
	return input, a.err
}

func (a *analyzer) walk(language document.Shell, script command.Script) command.Stream {
	if language == document.Bash {
		return bash.Walk(script, a)
	}
	return powershell.Walk(script, powerShellHost{a})
}

func (a *analyzer) Feature(name string) { a.features[name] = true }
func (a *analyzer) Segments() int       { return len(a.segments) }
func (a *analyzer) Home() string        { return a.paths.Home() }

func (a *analyzer) Exceeded(err *limit.Error) {
	if a.err == nil {
		a.err = err
	}
}

func (a *analyzer) Stopped() bool {
	if err := a.ctx.Err(); err != nil && a.err == nil {
		a.err = err
	}
	// The first steps are always taken, so that a slow parse cannot hide a denial at the start.
	const always = 200
	a.steps++
	return len(a.segments) > limit.Segments || a.ctx.Err() != nil && a.steps > always
}

func (a *analyzer) IsCodeVariable(variable string) bool { return a.system.IsCodeVariable(variable) }

func (a *analyzer) Chdir(cwd, dir string) ([]string, bool) { return a.paths.Chdir(cwd, dir) }

func (a *analyzer) Glob(cwd, pattern string) (matches []string, absolute string, complete bool) {
	found := a.paths.Glob(cwd, pattern)
	if found.TooMany && a.paths.Spent() {
		a.Exceeded(&limit.Error{What: "directory entries searched for globs", Limit: limit.DirectoryEntries})
	} else if found.TooMany {
		a.Exceeded(&limit.Error{What: "matches of one glob", Limit: limit.GlobMatches})
	}
	if len(found.Names) > 0 && a.paths.Scope(found.Absolute) != document.ScopeProject {
		a.globbed = append(a.globbed, found.Absolute)
	}
	return found.Names, found.Absolute, !found.Partial
}

// tool describes a call that runs no command.
func (a *analyzer) tool(call document.Call) {
	s := a.open(command.Command{Context: command.Context{Cwd: a.paths.Cwd()}})
	s.MCP = call.MCP
	for _, file := range call.Files {
		s.touch(fromHome(file.Path, a.Home()), use{access: file.Access, recursive: file.Recursive})
		if file.Filter != "" && file.Access == document.Read {
			s.filter(command.Lit(file.Filter))
		}
	}
	for _, url := range call.URLs {
		s.url(command.Lit(url), "GET")
		s.effect(document.EffectRemoteRead)
	}
}
