// Package inner follows the commands that a command starts: those behind a wrapper
// such as env, in a script such as that of `bash -c`, and those that xargs and find run.
//
// Each goes back to the call's segment.Runner, and gets segments of its own. To
// follow another source of shell code, find its text and hand it to Script.
package inner

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/segment"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// Context returns what a command started by this one inherits.
func Context(s *segment.Segment) command.Context {
	inner := s.Command.Context
	inner.Cwd, inner.Parent, inner.Via = s.Dir, &s.Index, append(slices.Clip(s.Command.Via), s.Program)
	inner.Group = cmp.Or(inner.Group, s.Index+1)
	if s.Description.Remote != nil && *s.Description.Remote {
		inner.Remote, inner.Cwd, inner.Env = true, "", nil
	}
	if assignments := s.Description.WithRole(catalog.RoleAssignment); len(assignments) > 0 {
		env := map[string]command.Word{}
		maps.Copy(env, inner.Env)
		for _, word := range assignments {
			if name, _, ok := strings.Cut(word.KnownPrefix(), "="); ok && !word.Many {
				env[name] = word.Drop(len(name) + 1)
			} else {
				s.Unresolved(word.Text)
			}
		}
		inner.Env = env
	}
	return inner
}

// Commands follows the commands and scripts that a program is given, and returns their output.
func Commands(s *segment.Segment, context command.Context) command.Stream {
	d := &s.Description
	var output command.Stream
	if words := withoutDashes(s, d.WithRole(catalog.RoleCommand)); len(words) > 0 {
		inner := command.Command{Context: context, Words: words, Text: textOf(s, words)}
		// The inner command takes over the redirects, unless they would name other files from its directory.
		if context.Cwd == s.Cwd && context.Remote == s.Remote && len(s.Command.Via) < limit.Wrappers {
			inner.Redirects, s.Command.Redirects = s.Command.Redirects, nil
		}
		if output = start(s, inner); slices.Contains(d.Tags, "runner") {
			checkRunner(s, words)
		}
	}
	if words := withoutDashes(s, d.WithRole(catalog.RoleBatch)); len(words) > 0 {
		batch(s, context, words)
	}
	if words := withoutDashes(s, d.WithRole(catalog.RoleShell)); len(words) > 0 {
		Script(s, context, command.Join(words), nil)
	}
	for _, word := range d.WithRole(catalog.RoleScript) {
		output = Script(s, context, word, d.WithRole(catalog.RoleScriptArgument))
	}
	return output
}

// withoutDashes reads past a "--" that the parser has left. Programs that only wrap a command, such as timeout, would try to run it.
func withoutDashes(s *segment.Segment, words []command.Word) []command.Word {
	if len(words) > 0 && words[0].Known() && words[0].Text == "--" {
		if len(s.Description.Effects) == 0 && len(s.Description.Subcommand) == 0 {
			s.AddUnknown(document.Uncatalogued, "operand --")
		}
		return words[1:]
	}
	return words
}

// textOf returns the inner command as written: "ls $x" of "sudo ls $x". If the wrapper's words
// were quoted or expanded, it joins the resolved words instead.
func textOf(s *segment.Segment, words []command.Word) string {
	text := s.Text
	for _, word := range s.Command.Words[:max(0, len(s.Command.Words)-len(words))] {
		_, after, found := strings.Cut(text, word.Text+" ")
		if !found {
			return strings.Join(command.Texts(words), " ")
		}
		text = strings.TrimLeft(after, " ")
	}
	return text
}

// TooDeep reports, and records, that the segment is behind too many wrappers for more to be followed.
func TooDeep(s *segment.Segment) bool {
	if len(s.Command.Via) < limit.Wrappers {
		return false
	}
	s.Call.Exceeded(&limit.Error{What: "commands inside one another", Limit: limit.Wrappers})
	s.Unresolved("an inner command")
	return true
}

func start(s *segment.Segment, inner command.Command) command.Stream {
	if TooDeep(s) {
		return command.Stream{}
	}
	if name := inner.Words; len(name) > 0 && name[0].Expanded && name[0].Known() {
		s.Unresolved("a program that a variable names")
	}
	inner.Shell = document.Bash
	if inner.Text == "" {
		inner.Text = strings.Join(command.Texts(inner.Words), " ")
	}
	return s.Call.Runner.Run(inner).Stdout
}

// Script follows Bash source, with its arguments from $0 on, and returns its output.
func Script(s *segment.Segment, context command.Context, source command.Word, args []command.Word) command.Stream {
	// A number or a revision that is pasted into a script cannot add a command to it.
	if source.Certainty != command.Sampled {
		s.RunsOutputOf(source.From)
	}
	script := command.Script{Context: context, Source: source.Text, Args: args}
	if !source.Known() {
		s.Unresolved(source.Text)
		s.AddEffect(document.EffectRunCode)
		if source.KnownPrefix() == "" {
			return command.Stream{}
		}
		// The known start can still draw an objection.
		script.Source, script.Incomplete = source.PartialSource(), true
	} else if source.Expanded {
		s.Unresolved("a script that a variable is pasted into")
	}
	if TooDeep(s) {
		return command.Stream{}
	}
	return s.Call.Runner.Walk(document.Bash, script)
}

// Stdin follows the input of a program that runs it. A script there is read only for objections and
// stays unresolved, because one of its commands can swallow part of the text that follows.
func Stdin(s *segment.Segment, context command.Context) {
	s.AddEffect(document.EffectRunCode)
	s.RunsOutputOf(s.Command.Stdin.From)
	if s.Description.Stdin != catalog.StdinScript {
		return
	}
	s.Unresolved("a script on standard input")
	context.Stdin = command.Stream{}
	if text := s.Command.Stdin.Text; text != nil {
		Script(s, context, command.Lit(*text), nil)
	} else if likely := formatted(s, s.Command.Stdin.Likely); likely != "" && !TooDeep(s) {
		s.Call.Runner.Walk(document.Bash, command.Script{Context: context, Source: likely, Incomplete: true})
	}
}
