// Package bash finds every command that a Bash or zsh script could run, with
// its words resolved as far as they can be known.
//
// It interprets the syntax tree abstractly. A state holds the directory and
// the variables; each statement takes the set of states that may reach it and
// yields those in which it succeeds and fails. Both arms of every branch are
// taken, short loops are unrolled, and other loops are repeated until their
// states settle. Nothing is run: commands go to a command.Host, and this
// package knows no program but the shell's own builtins.
//
// Where bash and zsh would read a word differently, both readings are given.
// Where the parser and a real shell may disagree, the command is unresolved.
package bash

import (
	"reflect"
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
	"regate/internal/document"
	"regate/internal/limit"
)

// frame is where a statement stands.
type frame struct {
	source string
	parent *int
	via    []string
	stdin  *input
	loop   *loopExits
	call   *call
	after  []int
}

// input is a stream that the commands of one scope take turns to read.
type input struct {
	stream command.Stream
}

// consume notes that some unknown part of the stream is gone.
func (w *walker) consume(in *input) {
	if in.stream.Text != nil || in.stream.Line != nil {
		in.stream = command.Stream{From: in.stream.From}
		w.consumed++
	}
}

// visit is a command as it was once given to the host.
type visit struct {
	cmd command.Command
	// knownInput stands for cmd.Stdin.Line, since functions cannot be compared.
	knownInput bool
	result     command.Result
}

type walker struct {
	host   command.Host
	budget *limit.Budget
	remote bool
	// maybePlainSh is set when the script may run in a plain sh, which reads bash's own syntax as something else.
	maybePlainSh bool

	// latest is the state of the last statement, in which unreachable code is read.
	latest *state
	// functions are in the order of their definitions, and declared finds one by its syntax.
	functions []*function
	declared  map[*syntax.FuncDecl]*function
	visits    map[syntax.Node][]visit
	// outputs logs the origins of each command's output, in order.
	outputs [][]int
	// abandoned are the states in which the current line may be cut short.
	abandoned []*state
	// compared are the inherited variables that were only tested. $_ and BASH_REMATCH can still give their values away.
	compared []string

	depth, steps, expanded, consumed int
}

// Walk hands each command of a script to the host, and returns what is known of the script's output.
func Walk(script command.Script, host command.Host) command.Stream {
	w := &walker{host: host, budget: host.Budget(), remote: script.Remote, visits: map[syntax.Node][]visit{}, declared: map[*syntax.FuncDecl]*function{}}
	if len(script.Via) > 0 {
		w.maybePlainSh = !slices.Contains([]string{"bash", "zsh"}, script.Via[len(script.Via)-1])
	}
	w.latest = initialState(script, host.Home(), w.budget)
	f := frame{parent: script.Parent, via: script.Via, after: script.After, stdin: &input{script.Stdin}}
	out := w.script(f, script.Source, script.Incomplete, []*state{w.latest})
	w.visitUncalled()
	return out.stdout
}

// script parses and walks source text.
func (w *walker) script(f frame, source string, incomplete bool, in []*state) outcome {
	if w.host.Stopped() {
		return either(in...)
	}
	parsed := parse(source)
	w.budget.Items(40 + 5*parsed.bytesRead)
	f.source = source
	out := w.lines(f, parsed.statements, in)
	if parsed.exceeded != nil {
		w.host.Exceeded(parsed.exceeded)
	}
	for _, unknown := range parsed.unknowns {
		if incomplete {
			unknown.Kind = document.Unresolved
		}
		context := command.Context{Cwd: w.latest.cwd, Parent: f.parent, Via: f.via, Remote: w.remote}
		w.host.Run(command.Command{Context: context, Shell: document.Bash, Text: parsed.rest, Unknowns: []document.Unknown{unknown}})
		out.stdout = command.Stream{From: out.stdout.From}
	}
	return out
}

// enter counts a level of nesting and a step of work. The caller must leave, unless it returns false.
func (w *walker) enter() bool {
	w.steps++
	w.budget.Steps(2)
	switch {
	case w.depth >= limit.Nesting:
		w.host.Exceeded(&limit.Error{What: "levels of nesting", Limit: limit.Nesting})
	case w.latest.variables.Len() > limit.Variables:
		w.host.Exceeded(&limit.Error{What: "variables", Limit: limit.Variables})
	case w.steps > limit.ScriptSteps:
		w.tooMuchWork()
	case !w.host.Stopped():
		w.depth++
		return true
	}
	return false
}

func (w *walker) tooMuchWork() {
	w.host.Exceeded(&limit.Error{What: "statements and words to analyse", Limit: limit.ScriptSteps})
}

func (w *walker) leave() { w.depth-- }

// emit gives a command to the host, unless an earlier visit, in another state or pass, gave it the very same one.
func (w *walker) emit(node syntax.Node, cmd command.Command) command.Result {
	for _, word := range cmd.Words {
		if cmd.OnlyCompares {
			w.compared = command.Union(w.compared, word.Variables)
		}
	}
	key := cmd
	key.Stdin.Line, key.After = nil, nil
	knownInput := cmd.Stdin.Line != nil
	earlier := w.visits[node]
	weight := 20 + 12*len(cmd.Env) + len(cmd.Text)/500
	for _, word := range cmd.Words {
		weight += 8 + len(word.Values)/2 + len(word.Text)/500
	}
	for _, e := range earlier[max(0, len(earlier)-limit.RememberedVisits):] {
		if w.budget.Items(weight); e.knownInput == knownInput && reflect.DeepEqual(e.cmd, key) {
			w.outputs = append(w.outputs, e.result.Stdout.From)
			return e.result
		}
	}
	result := w.host.Run(cmd)
	w.visits[node] = append(earlier, visit{key, knownInput, result})
	w.outputs = append(w.outputs, result.Stdout.From)
	return result
}

// originsSince returns the segments behind all output since a point in the log.
func (w *walker) originsSince(mark int) []int {
	origins := slices.Concat(w.outputs[mark:]...)
	w.budget.Items(len(origins) / 2)
	return command.Union(nil, origins)
}

func (f frame) text(node syntax.Node) string {
	return f.between(node.Pos(), node.End())
}

func (f frame) between(start, end syntax.Pos) string {
	if start.Offset() > end.Offset() || int(end.Offset()) > len(f.source) {
		return ""
	}
	return f.source[start.Offset():end.Offset()]
}

// inside returns the frame of a command that a builtin starts.
func (f frame) inside(program string, index int) frame {
	f.parent, f.via = &index, append(slices.Clip(f.via), program)
	return f
}
