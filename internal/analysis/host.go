package analysis

import (
	"cmp"
	"context"

	"regate/internal/analysis/bash"
	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/analysis/powershell"
	"regate/internal/analysis/scripts"
	"regate/internal/analysis/segment"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// host is the command.Host of the front ends, and the segment.Runner of inner commands.
type host struct {
	ctx  context.Context
	call *segment.Call
	// isCode and isSecret remember answers that are asked for at each use of a variable, in each state of the shell.
	isCode, isSecret map[string]bool
	disturbed        disturbance
	// mostSegments is where recording stops, and scripts is set while a command's scripts are read.
	mostSegments int
	scripts      *scripts.Follower
}

func newHost(ctx context.Context, call document.Call, setting Setting) *host {
	h, system, budget := &host{ctx: ctx, isCode: map[string]bool{}, isSecret: map[string]bool{}}, setting.Catalog.System(), &limit.Budget{}
	h.disturbed.places, h.mostSegments = map[string]bool{}, limit.Segments
	h.call = &segment.Call{
		Catalog: setting.Catalog, System: system, Budget: budget, Runner: h, Getenv: setting.Getenv, Features: map[string]bool{},
		Paths: paths.New(setting.Disk, budget, paths.Layout{
			Home: setting.Home, Project: setting.Project, Cwd: call.Cwd, Allowed: setting.Allowed, Guarded: setting.Guarded,
			Secret: system.SecretFiles, Public: system.PublicFiles, GuardedNames: system.GuardedFiles,
			Settings: system.SettingsFiles, Shared: system.SharedFiles, Granted: setting.Granted,
			Later: system.LaterFiles, Databases: system.DatabaseFiles,
		}),
	}
	return h
}

func (h *host) Walk(shell document.Shell, script command.Script) command.Stream {
	switch {
	case h.Stopped():
		return command.Stream{}
	case shell == document.Bash:
		script.Indirect = h.scripts != nil
		return bash.Walk(script, h)
	}
	return powershell.Walk(script, h, h.call)
}

func (h *host) Run(cmd command.Command) command.Result {
	switch {
	case h.Stopped():
		return command.Result{}
	case len(cmd.Words) == 0 || cmd.Builtin:
		return h.record(cmd, describeBuiltin)
	}
	result := h.record(cmd, describeProgram)
	if s := h.call.Segments[result.Index]; s.Description.Prints == catalog.OutputRoot && !h.findsRoot(s) {
		result.Stdout = result.Stdout.OrNothing()
	}
	return result
}

// record makes a command's segment. In a script, the scripts that it starts follow at once, so that the segments are in the order in which they run.
func (h *host) record(cmd command.Command, describe func(*segment.Segment) command.Result) command.Result {
	result := h.call.Record(cmd, describe)
	if h.scripts != nil {
		h.scripts.Follow(h.call.Segments[result.Index])
	}
	return result
}

func (h *host) Stopped() bool { return h.checkLimits() || len(h.call.Segments) > h.mostSegments }

// checkLimits records, and reports, that the budget is spent or the deadline has passed.
func (h *host) checkLimits() (passed bool) {
	if h.call.Budget.Spent() {
		h.call.Exceeded(limit.TooMuchWork())
		return true
	}
	err := h.ctx.Err()
	h.call.Err = cmp.Or(h.call.Err, err)
	return err != nil
}

func (h *host) Budget() *limit.Budget                  { return h.call.Budget }
func (h *host) Exceeded(err *limit.Error)              { h.call.Exceeded(err) }
func (h *host) Feature(name string)                    { h.call.Features[name] = true }
func (h *host) Segments() int                          { return len(h.call.Segments) }
func (h *host) Home() string                           { return h.call.Paths.Home() }
func (h *host) Chdir(cwd, dir string) ([]string, bool) { return h.call.Paths.Chdir(cwd, dir) }

func (h *host) IsCodeVariable(name string) bool {
	return h.remembered(h.isCode, name, h.call.System.IsCodeVariable)
}

func (h *host) IsSecretVariable(name string) bool {
	return h.remembered(h.isSecret, name, h.call.System.IsSecretVariable)
}

func (h *host) remembered(answers map[string]bool, name string, ask func(string) bool) bool {
	is, known := answers[name]
	if !known {
		h.call.Budget.Steps(10)
		is = ask(name)
		answers[name] = is
	}
	return is
}

func (h *host) Glob(cwd, pattern string) (matches []string, absolute string, complete bool) {
	found := h.call.Paths.Glob(cwd, pattern)
	if found.TooMany && h.call.Paths.ListedTooMany() {
		h.Exceeded(&limit.Error{What: "directory entries searched for globs", Limit: limit.DirectoryEntries})
	} else if found.TooMany && !h.checkLimits() {
		h.Exceeded(&limit.Error{What: "matches of one glob", Limit: limit.GlobMatches})
	}
	h.call.Expanded(cwd, found)
	return found.Names, found.Absolute, !found.Partial
}
