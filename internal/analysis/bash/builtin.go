package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

// unfollowedBuiltins change how the shell reads or finds later commands, or set variables in ways not worked out.
const unfollowedBuiltins = "alias unalias shopt setopt unsetopt emulate enable disable hash rehash autoload zmodload functions unfunction " +
	"mapfile readarray getopts getln vared zparseopts zformat zstyle print fc bind complete compgen " +
	"export declare typeset local readonly integer float let"

func builtinFor(name string) func(*invocation) outcome {
	switch name {
	case "cd", "chdir", "pushd", "popd":
		return (*invocation).changeDirectory
	case "test", "[":
		return (*invocation).test
	case "read":
		return (*invocation).read
	case "printf":
		return (*invocation).printf
	case "set":
		return (*invocation).set
	case "unset":
		return (*invocation).unset
	case "shift", "wait", "exit", "return", "break", "continue":
		return (*invocation).control
	case "command", "builtin", "exec", "noglob", "nocorrect":
		return (*invocation).wrap
	case "eval", "trap":
		return (*invocation).evaluate
	case "source", ".":
		return (*invocation).source
	case ":":
		return func(v *invocation) outcome {
			v.cmd.OnlyCompares = true
			return v.finish(v.state.clone())
		}
	}
	if command.Listed(unfollowedBuiltins, name) {
		return func(v *invocation) outcome { return v.unfollowed(name) }
	}
	return nil
}

// control handles the builtins that take a number, which zsh evaluates as arithmetic.
func (v *invocation) control() outcome {
	name, args := v.cmd.Words[0].Text, v.args()
	for _, arg := range args {
		if !isNumber(arg) && (name != "wait" || !strings.HasPrefix(arg.KnownPrefix(), "%")) {
			return v.unfollowed(name + " " + arg.Text)
		}
	}
	out := v.finish(v.state)
	here := []*state{v.state}
	switch name {
	case "shift":
		next := v.state.clone()
		if len(args) > 0 || len(next.args) > 0 && (next.args[0].Many || isGlobbed(next.args[0])) {
			next.args = variable{items: next.args, array: true}.asUnknown("@").items
		} else {
			next.args = next.args[min(1, len(next.args)):]
		}
		return either(next)
	case "exit":
		if len(args) == 0 || len(args) == 1 && !args[0].Many {
			return outcome{}
		}
	case "return":
		// Outside a function, shells differ on whether the script goes on.
		if call := v.f.call; call != nil {
			call.returned = union(call.returned, here)
		}
	case "break", "continue":
		for loop := v.f.loop; loop != nil; loop = loop.outer {
			if name == "break" || len(args) > 0 {
				loop.broken = union(loop.broken, here)
			}
			if name == "continue" {
				loop.continued = union(loop.continued, here)
			}
			if len(args) == 0 && loop.call == v.f.call {
				return outcome{}
			}
		}
	}
	return out
}

func (v *invocation) set() outcome {
	args := v.args()
	if len(args) == 0 {
		v.cmd.Effects = []document.Effect{document.EffectSecret}
	}
	for ; len(args) > 0; args = args[1:] {
		arg := args[0]
		if arg.Known() && arg.Text == "--" {
			next := v.state.clone()
			next.args, v.cmd.OnlyCompares = args[1:], true
			return v.finish(next)
		}
		letters, named := strings.CutSuffix(arg.Text, "o")
		harmless := arg.Known() && letters != "" && strings.Contains("-+", letters[:1]) && strings.Trim(letters[1:], "euxvE") == ""
		if named && len(args) > 1 {
			args = args[1:]
			harmless = harmless && args[0].Known() && command.Listed("errexit nounset pipefail xtrace verbose errtrace", args[0].Text)
		}
		if strings.HasPrefix(arg.Text, "-") && (strings.Contains(letters, "x") || named && args[0].Text == "xtrace") {
			v.note(document.Uncatalogued, "tracing, which prints the values of variables")
		}
		if !harmless {
			return v.unfollowed("set " + args[0].Text)
		}
	}
	return v.finish(v.state.clone())
}

func (v *invocation) unset() outcome {
	x := v.w.expander(v.f, v.state)
	x.assigned, v.cmd.Unset = v.cmd.Assigned, command.Texts(v.args())
	for _, arg := range v.args() {
		if arg.Known() && arg.Text == "-v" {
			continue
		}
		// Inside a function it may uncover the caller's value, and with no such variable it removes a function.
		if !arg.Known() || !syntax.ValidName(arg.Text) || v.f.call != nil || v.state.function(arg.Text) != nil {
			return v.unfollowed("unset " + arg.Text)
		}
		// Without PATH, bash looks for programs in the current directory.
		if command.Listed("PATH path HOME IFS", arg.Text) {
			x.checkAssignment(arg.Text, command.Lit(""))
		}
		x.state = x.state.with(arg.Text, variable{unset: true})
	}
	v.cmd.Assigned = x.assigned
	return v.finish(x.state)
}

// wrap handles the builtins that run the rest of their words.
func (v *invocation) wrap() outcome {
	name, args := v.cmd.Words[0].Text, v.args()
	for ; len(args) > 0 && args[0].Known() && strings.HasPrefix(args[0].Text, "-"); args = args[1:] {
		switch flag := args[0].Text; {
		case name == "command" && (flag == "-v" || flag == "-V"):
			return v.finish(v.state)
		case flag != "--" && (name != "command" || flag != "-p"):
			v.note(document.Unresolved, name+" "+flag)
		}
	}
	if name == "noglob" || name == "nocorrect" {
		v.note(document.Uncatalogued, "program "+name)
	}
	if len(args) == 0 {
		// The redirects then stay in force.
		v.w.consume(v.f.stdin)
		if slices.ContainsFunc(v.cmd.Redirects, func(r command.Redirect) bool { return r.FD != 2 || r.Access == "" }) && name == "exec" {
			return v.unfollowed("the redirects of exec")
		}
		return v.finish(v.state)
	}
	inner := *v
	v.cmd.Builtin, v.cmd.Redirects = true, nil
	inner.f = v.f.inside(name, v.emit().Index)
	inner.cmd.Parent, inner.cmd.Via, inner.cmd.Words, inner.cmd.Unknowns = inner.f.parent, inner.f.via, args, nil
	if _, rest, found := strings.Cut(v.cmd.Text, name+" "); found {
		inner.cmd.Text = rest
	}
	if !v.w.enter() {
		return either(v.state)
	}
	defer v.w.leave()
	// In zsh, `command cd` is a program and changes nothing.
	out := inner.dispatch(false)
	out.ok, out.failed = union(out.ok, []*state{v.state}), union(out.failed, []*state{v.state})
	return out
}

// evaluate handles eval, and trap, whose script runs at a time that cannot be told.
func (v *invocation) evaluate() outcome {
	name, args, entry := v.cmd.Words[0].Text, v.args(), v.state
	if len(args) > 0 && args[0].Known() && args[0].Text == "--" {
		args = args[1:]
	}
	if name == "trap" {
		v.note(document.Unresolved, "trap")
		args = args[:min(1, len(args))]
	}
	var pieces []piece
	for i, arg := range args {
		pieces = append(pieces, piece{Word: arg, startsField: i > 0})
	}
	source := v.w.expander(v.f, v.state).join(pieces, strings.Join(command.Texts(args), " "))
	v.cmd.Builtin, v.cmd.Evaluates, v.cmd.CodeFrom = true, name == "eval", source.From
	if !source.Known() {
		v.note(document.Unresolved, source.Text)
		v.cmd.Effects = []document.Effect{document.EffectRunCode}
	}
	index := v.emit().Index
	if source.KnownPrefix() == "" {
		return either(entry.clone())
	}
	out := v.w.script(v.f.inside(name, index), source.PartialSource(), !source.Known() || name == "trap", []*state{entry.clone()})
	if name == "trap" {
		return either(entry)
	}
	return out
}

// source runs a file in the shell itself. The file is taken to leave the directory alone: only a configuration
// can approve it, and whoever writes that knows the file.
func (v *invocation) source() outcome {
	v.note(document.Uncatalogued, "program "+v.cmd.Words[0].Text)
	v.cmd.Effects = []document.Effect{document.EffectRunCode}
	if args := v.args(); len(args) > 0 {
		v.cmd.Paths, v.cmd.CodeFrom = []command.PathUse{{Word: args[0], Access: document.Read}}, args[0].From
		if args[0].MayStartWith("/dev/stdin") {
			v.cmd.CodeFrom = command.Union(v.cmd.CodeFrom, v.f.stdin.stream.From)
		}
	}
	v.w.consume(v.f.stdin)
	names := slices.DeleteFunc(v.state.variables.Names(), func(name string) bool { return name == "HOME" })
	// The file may set any variable. The state with the old values is kept too, so that they can still draw an objection.
	return v.finish(union([]*state{v.state, v.state.forget(names...)})...)
}
