package analysis

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// runInner follows the commands and scripts that a program is given, and returns their output.
func (s *segment) runInner() command.Stream {
	d := &s.about
	context := s.innerContext()
	var output command.Stream
	if words := withoutDashes(d.WithRole(catalog.RoleCommand)); len(words) > 0 {
		inner := command.Command{Context: context, Words: words, Text: s.innerText(words)}
		// The redirects are the inner command's, if it would resolve them to the same files.
		if context.Cwd == s.Cwd && context.Remote == s.Remote && len(s.cmd.Via) < limit.Wrappers {
			inner.Redirects, s.cmd.Redirects = s.cmd.Redirects, nil
		}
		output = s.start(inner)
	}
	if words := withoutDashes(d.WithRole(catalog.RoleBatch)); len(words) > 0 {
		s.batch(context, words)
	}
	if words := withoutDashes(d.WithRole(catalog.RoleShell)); len(words) > 0 {
		s.script(context, joined(words), nil)
	}
	for _, word := range d.WithRole(catalog.RoleScript) {
		output = s.script(context, word, d.WithRole(catalog.RoleScriptArgument))
	}
	s.runPowerShell(context)
	if d.Stdin == catalog.StdinScript || d.Stdin == catalog.StdinCode {
		s.runStdin(context)
	}
	return output
}

func withoutDashes(words []command.Word) []command.Word {
	if len(words) > 0 && words[0].Known() && words[0].Text == "--" {
		return words[1:]
	}
	return words
}

// innerText cuts the wrapper off the text as written, where its words stand there plainly.
func (s *segment) innerText(words []command.Word) string {
	text := s.Text
	for _, word := range s.cmd.Words[:max(0, len(s.cmd.Words)-len(words))] {
		_, after, found := strings.Cut(text, word.Text+" ")
		if !found {
			return strings.Join(command.Texts(words), " ")
		}
		text = strings.TrimLeft(after, " ")
	}
	return text
}

func (s *segment) tooDeep() bool {
	if len(s.cmd.Via) < limit.Wrappers {
		return false
	}
	s.a.Exceeded(&limit.Error{What: "commands inside one another", Limit: limit.Wrappers})
	s.unknown(document.Unresolved, "an inner command")
	return true
}

func (s *segment) start(inner command.Command) command.Stream {
	if s.tooDeep() {
		return command.Stream{}
	}
	inner.Shell = document.Bash
	if inner.Text == "" {
		inner.Text = strings.Join(command.Texts(inner.Words), " ")
	}
	return s.a.Run(inner).Stdout
}

// joined returns the words as one, separated by spaces.
func joined(words []command.Word) command.Word {
	all := command.Lit(strings.Join(command.Texts(words), " "))
	for i, word := range words {
		all.From = command.Union(all.From, word.From)
		if !word.Known() && all.Known() {
			all.Certainty = command.Opaque
			all.Prefix = strings.Join(append(command.Texts(words[:i]), word.KnownPrefix()), " ")
		}
	}
	return all
}

func (s *segment) script(context command.Context, source command.Word, args []command.Word) command.Stream {
	// A number or a revision pasted into a script is no code.
	if source.Certainty != command.Sampled {
		s.CodeFrom = command.Union(s.CodeFrom, source.From)
	}
	script := command.Script{Context: context, Source: source.Text, Args: args}
	if !source.Known() {
		s.unknown(document.Unresolved, source.Text)
		s.effect(document.EffectRunCode)
		if source.KnownPrefix() == "" {
			return command.Stream{}
		}
		// The known start can still draw an objection.
		script.Source, script.Incomplete = source.PartialSource(), true
	}
	if s.tooDeep() {
		return command.Stream{}
	}
	return s.a.walk(document.Bash, script)
}

// runStdin handles a program that runs its input. Commands in a script there can consume
// the rest of it, so it is read for objections and still counts as unseen code.
func (s *segment) runStdin(context command.Context) {
	s.effect(document.EffectRunCode)
	s.CodeFrom = command.Union(s.CodeFrom, s.cmd.Stdin.From)
	if s.about.Stdin != catalog.StdinScript {
		return
	}
	s.unknown(document.Unresolved, "a script on standard input")
	context.Stdin = command.Stream{}
	if text := s.cmd.Stdin.Text; text != nil {
		s.script(context, command.Lit(*text), nil)
	} else if likely := formatted(s.cmd.Stdin.Likely); likely != "" && !s.tooDeep() {
		s.a.walk(document.Bash, command.Script{Context: context, Source: likely, Incomplete: true})
	}
}

// batch runs a command with the lines of the input as its arguments, as xargs does.
func (s *segment) batch(context command.Context, words []command.Word) {
	// Quotes and backslashes in the input have a meaning, unless it is split at NUL.
	const quoting = `"'\`
	line, ok := s.cmd.Stdin.Lines()
	if !ok || s.about.Stdin == catalog.StdinNone {
		line = line.AsUnknown()
	}
	line.Text, context.Stdin = "<input>", command.Stream{}
	whole := len(s.about.WithRole(catalog.RoleSeparator)) > 0
	pieces := line.Split(quoting)
	if whole {
		pieces = line
		pieces.Many = true
	} else if _, cutsAtNewlines := s.Flags["--delimiter"]; cutsAtNewlines && pieces.Certainty != command.Opaque {
		pieces = pieces.Choice(command.Union(pieces.Values, line.Values))
	}
	placeholders := s.about.WithRole(catalog.RolePlaceholder)
	if len(placeholders) == 0 {
		s.start(command.Command{Context: context, Words: append(slices.Clip(words), pieces)})
		return
	}
	// With a placeholder a line stays whole, unless another flag makes it split again.
	if pieces.Certainty == command.Opaque {
		line = line.AsUnknown()
	} else if !whole {
		line = line.Choice(command.Union(line.Values, pieces.Values))
	}
	mark := placeholders[len(placeholders)-1]
	if !mark.Known() || mark.Text == "" || len(placeholders) > 1 {
		s.unknown(document.Unresolved, mark.Text)
	}
	filled := s.fill(words, mark.Text, line)
	// GNU xargs drops the placeholder when a count follows it, and appends instead.
	if s.flagFollows(mark) {
		filled = append(filled, pieces)
	}
	s.start(command.Command{Context: context, Words: filled})
}

func (s *segment) flagFollows(mark command.Word) bool {
	at := slices.IndexFunc(s.about.Uses, func(u catalog.Use) bool { return u.Role == catalog.RolePlaceholder && u.Word.Text == mark.Text })
	return slices.ContainsFunc(s.about.Uses[at+1:], func(u catalog.Use) bool { return u.Flag != "" && u.Role == catalog.RoleText })
}

// fill replaces a placeholder in each word by a value.
func (s *segment) fill(words []command.Word, mark string, value command.Word) []command.Word {
	filled := slices.Clone(words)
	for i, word := range words {
		before, _, found := strings.Cut(word.Text, mark)
		switch {
		case !word.Known():
			if word.Certainty == command.Opaque || slices.ContainsFunc(word.Values, func(v string) bool { return strings.Contains(v, mark) }) {
				filled[i] = word.AsUnknown()
			}
		case !found:
		case value.Certainty == command.Opaque:
			filled[i] = value
			filled[i].Text, filled[i].Prefix = word.Text, before+value.Prefix
		default:
			values := make([]string, len(value.Values))
			for j, v := range value.Values {
				values[j] = strings.ReplaceAll(word.Text, mark, v)
			}
			filled[i] = value.Choice(values)
			filled[i].Text = word.Text
		}
	}
	return filled
}
