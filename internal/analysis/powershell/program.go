package powershell

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell/syntax"
	"regate/internal/document"
)

// program records a command that is no cmdlet.
func (w *walker) program(call *invocation) (out value) {
	c := command.Command{Text: call.node.Source, Redirects: call.redirects}
	switch input := call.piped(); {
	case call.input == nil:
		c.Stdin = w.stdin
	case input.holds == command.Text && !slices.ContainsFunc(input.each().items[0].Candidates(), hasLineEnd):
		c.Stdin = input.stream()
	default: // objects arrive as they would be shown
		c.Stdin = command.Stream{From: input.from, Text: input.stream().Text}
	}
	if !call.name.Known() {
		w.unresolved(call.name.Text)
		c.CodeFrom = call.name.From
	}
	if len(call.blocks) > 0 {
		w.unresolved("a script block passed to a program")
	}
	index, found := w.host.Segments(), w.pending
	for _, cwd := range w.directories() {
		w.pending = found
		c.Words = append([]command.Word{call.name}, w.programWords(call, cwd)...)
		out = out.or(w.emitIn(cwd, c))
	}
	w.within(index, call.name.Text, func() { w.runBlocks(call.blocks, some(command.Code, "$_")) })
	return out
}

// startProcess records the program that Start-Process is given, for objections. The arguments are
// joined and split again, so only those without quotes are read.
func (w *walker) startProcess(binding *command.Binding) {
	words, arguments := binding.Words("-FilePath"), binding.Words("-ArgumentList")
	isUnclear := func(word command.Word) bool { return !word.Known() || strings.Contains(word.Text, `"`) }
	if len(words) != 1 || isUnclear(words[0]) || slices.ContainsFunc(arguments, isUnclear) || binding.Has("-WorkingDirectory") {
		return
	}
	for argument := range strings.FieldsSeq(strings.Join(command.Texts(arguments), " ")) {
		words = append(words, command.Lit(argument))
	}
	w.emit(command.Command{Text: strings.Join(command.Texts(words), " "), Words: words})
}

func hasLineEnd(s string) bool { return strings.ContainsAny(s, "\r\n") }

// programWords returns the argv that PowerShell builds for a program.
func (w *walker) programWords(call *invocation, cwd string) []command.Word {
	var words []command.Word
	for _, e := range call.elements {
		switch {
		case e.node == nil:
			words = append(words, w.expand(element{node: e.parameter, value: text(e.parameter.Source)}, cwd)...)
		case e.parameter == nil && e.node.Kind != syntax.List:
			words = append(words, w.expand(e, cwd)...)
		default:
			words = append(words, w.glued(e))
		}
	}
	for _, word := range words {
		if word.Known() && word.Text == "--%" || w.host.Windows() && w.mayBeSplit(call.name.Text, word) {
			w.unresolved(word.Text)
		}
	}
	return words
}

// glued returns -name:value and a,b as the one word that they are when written without spaces.
func (w *walker) glued(e element) command.Word {
	written, head := e.node.Source, ""
	if e.parameter != nil {
		written = e.parameter.Source
		head = written[:strings.Index(written, ":")+1]
	}
	parts := []string{e.node.Source}
	if e.node.Kind == syntax.List {
		parts = parts[:0]
		for _, item := range e.node.Kids {
			parts = append(parts, item.Source)
		}
	}
	known := e.value.holds <= command.Numbers && len(e.value.items) == len(parts) && written == head+strings.Join(parts, ",") &&
		!slices.ContainsFunc(e.value.items, func(item command.Word) bool { return !item.Known() || strings.ContainsAny(head+item.Text, "*?[~") })
	if !known {
		return command.Word{Text: written, Certainty: command.Opaque, Many: true, From: e.value.from}
	}
	return command.Word{Text: head + strings.Join(command.Texts(e.value.items), ","), From: e.value.from}
}

// expand applies ~ and wildcards. PowerShell does so for all but a quoted string; on Windows the program may.
func (w *walker) expand(e element, cwd string) []command.Word {
	words := w.texts(e.value, e.node.Source).words()
	quoted := (e.node.Kind == syntax.String || e.node.Kind == syntax.Template) && !e.node.Bare
	if quoted && !w.host.Windows() {
		return words
	}
	var expanded []command.Word
	for _, word := range words {
		isPattern := func(s string) bool { return strings.ContainsAny(s, "*?[") || strings.HasPrefix(s, "~") }
		switch {
		case word.Certainty == command.Opaque:
			word.Many = true
		case !slices.ContainsFunc(word.Candidates(), isPattern):
		case !word.Known():
			word = command.Word{Text: word.Text, Certainty: command.Opaque, Many: true, From: word.From}
		default:
			if !quoted && (word.Text == "~" || strings.HasPrefix(word.Text, "~/") || w.host.Windows() && strings.HasPrefix(word.Text, `~\`)) {
				word.Text = w.host.Home() + word.Text[1:]
			}
			matches := w.host.Wildcard(cwd, word.Text)
			if w.host.Windows() {
				if slices.ContainsFunc(matches, func(match command.Word) bool { return match.Known() && match.MayStartWith("-") }) {
					w.unresolved(word.Text)
				}
			} else if len(matches) > 0 {
				w.host.Feature(document.FeatureGlob)
				expanded = append(expanded, matches...)
				continue
			}
		}
		expanded = append(expanded, word)
	}
	return expanded
}

// mayBeSplit reports whether a program on Windows may see other words than the one it is given. Windows
// PowerShell escapes no quotes and drops empty words, and cmd.exe reads a batch file's arguments as commands.
func (w *walker) mayBeSplit(program string, word command.Word) bool {
	return word.Certainty == command.Opaque || slices.ContainsFunc(word.Candidates(), func(s string) bool {
		return s == "" && !word.Many || strings.Contains(s, `"`) || strings.HasSuffix(s, `\`) && strings.ContainsAny(s, " \t") ||
			strings.ContainsAny(s, "&|<>^%!\r\n") && w.host.Reparses(program)
	})
}
