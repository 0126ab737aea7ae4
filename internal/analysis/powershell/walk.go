// Package powershell is the front end for PowerShell: it walks a script and
// hands each command that could run to a Host, with its words resolved.
//
// Expressions are evaluated over what can be known of a value: its possible
// texts, and what kind of object it is. The kind matters because one name
// means different things to different objects: Replace edits a string but
// moves a file. Members, casts and variables are followed only from short
// lists. Everything else is unresolved, while the commands in it are still seen.
//
// A variable that a loop or script block assigns is unknown on entering and
// leaving it, so each piece of the script is walked once.
package powershell

import (
	"maps"
	"slices"
	"sync"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell/syntax"
	"regate/internal/document"
	"regate/internal/limit"
)

// Host is the world as this front end sees it.
type Host interface {
	command.Host
	// Cmdlet returns the cmdlet that a name may mean, or "", and whether it may mean a program.
	Cmdlet(name string) (cmdlet string, program bool)
	Bind(cmdlet string, args []command.Argument) *command.Binding
	// OpensInput reports whether a cmdlet takes the items piped to it for paths.
	OpensInput(cmdlet string) bool
	// Windows reports whether the script runs on Windows.
	Windows() bool
	// Locate returns the absolute path that PowerShell means by a text, or "" if it is not known to be one.
	Locate(cwd, text string) string
	// Wildcard expands a word for a program. It returns nothing if nothing matches.
	Wildcard(cwd, pattern string) []command.Word
	// Reparses reports whether cmd.exe may read the program's arguments again, as for a batch file.
	Reparses(program string) bool
}

type walker struct {
	host Host
	state
	parent *int
	via    []string
	remote bool
	stdin  command.Stream
	// item is $_, if it is bound.
	item *value
	// volatile are the variables, and perhaps the location, that may change at any moment.
	volatile    map[string]int
	repeating   int
	evaluations int
	pending     findings
	// usesItems reports whether it is worth listing the files that a command returns.
	usesItems func() bool
}

// findings are what expressions have shown since their statement began. They go on its segment.
type findings struct {
	unknowns []document.Unknown
	// variables are the inherited environment variables that were read.
	variables []string
	called    bool
}

// Walk hands the script's commands to the host, and returns what is known of its output.
func Walk(script command.Script, host Host) command.Stream {
	w := &walker{
		host: host, state: state{cwds: []string{script.Cwd}, env: script.Env},
		parent: script.Parent, via: script.Via, remote: script.Remote,
		stdin: command.Stream{From: script.Stdin.From}, volatile: map[string]int{},
	}
	before := host.Segments()
	body := w.parse(script.Source)
	w.usesItems = sync.OnceValue(func() bool { return w.mayUseItems(body) })
	out := w.statement(body)
	if host.Segments() == before && len(body.Kids) > 0 {
		w.emit(command.Command{Text: script.Source, Builtin: true})
	}
	return command.Stream{From: out.from}
}

func (w *walker) parse(source string) *syntax.Node {
	script := syntax.Parse(source)
	if script.TooDeep {
		w.host.Exceeded(&limit.Error{What: "levels of nesting", Limit: limit.PowerShellNesting})
	}
	if script.Invalid != "" {
		unknown := document.Unknown{Kind: document.Unparsed, Text: script.Invalid}
		w.emit(command.Command{Text: source, Builtin: true, Unknowns: []document.Unknown{unknown}})
	}
	return script.Body
}

func (w *walker) unresolved(text string) {
	if unknown := (document.Unknown{Kind: document.Unresolved, Text: text}); !slices.Contains(w.pending.unknowns, unknown) {
		w.pending.unknowns = append(w.pending.unknowns, unknown)
	}
}

// apart runs f with findings of its own. Any that f leaves get a segment.
func (w *walker) apart(n *syntax.Node, f func()) {
	outer := w.pending
	w.pending = findings{}
	f()
	if w.pending.called || len(w.pending.unknowns)+len(w.pending.variables) > 0 {
		w.emit(command.Command{Text: n.Source, Builtin: true})
	}
	w.pending = outer
}

// emit records a command in each directory that it may run in, and returns its output.
func (w *walker) emit(c command.Command) (out value) {
	found := w.pending
	for _, cwd := range w.directories() {
		w.pending = found
		out = out.or(w.emitIn(cwd, c))
	}
	return out
}

func (w *walker) emitIn(cwd string, c command.Command) value {
	c.Shell = document.PowerShell
	c.Cwd, c.Env, c.Parent, c.Via, c.Remote = cwd, maps.Clone(w.env), w.parent, w.via, w.remote
	c.Unknowns = slices.Concat(c.Unknowns, w.pending.unknowns)
	c.Variables = w.pending.variables
	w.pending = findings{}
	result := w.host.Run(c)
	if result.Stdout.Line != nil && !w.usesItems() {
		result.Stdout.Line = nil
	}
	out := fromStream(result.Stdout, c.Text)
	out.from = command.Union(out.from, []int{result.Index})
	return out
}

// mayUseItems reports whether any command could get another's output as an argument or as paths, or a method act on it.
// A wrong no only leaves that output unknown.
func (w *walker) mayUseItems(body *syntax.Node) (uses bool) {
	body.Visit(func(n *syntax.Node) {
		switch n.Kind {
		case syntax.Pipeline:
			for _, next := range n.Kids[1:] {
				cmdlet, _ := w.host.Cmdlet(next.Kids[0].Text)
				uses = uses || cmdlet == "" || w.host.OpensInput(cmdlet)
			}
		case syntax.Call:
			_, pure := method(value{}, lower(n.Kids[1].Text), "")
			uses = uses || !pure && n.Text == "."
		case syntax.Command, syntax.Parameter, syntax.Redirect:
			uses = uses || slices.ContainsFunc(n.Kids, isComputed)
		}
	})
	return uses
}

func isComputed(n *syntax.Node) bool {
	switch n.Kind {
	case syntax.String, syntax.Parameter, syntax.Redirect, syntax.ScriptBlock, syntax.Table:
		return false
	case syntax.List:
		return slices.ContainsFunc(n.Kids, isComputed)
	}
	return true
}

// within runs f for the commands that a segment starts.
func (w *walker) within(parent int, name string, f func()) {
	outerParent, outerVia := w.parent, w.via
	w.parent, w.via = &parent, append(slices.Clone(w.via), name)
	f()
	w.parent, w.via = outerParent, outerVia
}
