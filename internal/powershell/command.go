package powershell

import (
	"slices"
	"strings"

	"regate/internal/command"
	"regate/internal/document"
	"regate/internal/powershell/syntax"
)

// invocation is a command with its elements evaluated.
type invocation struct {
	node      *syntax.Node
	name      command.Word
	elements  []element
	redirects []command.Redirect
	// input is what is piped to it, if anything is.
	input *value
	// blocks are the script blocks among its arguments, which run when it does.
	blocks []*syntax.Node
}

// element is a parameter, a value, or both.
type element struct {
	parameter *syntax.Node
	node      *syntax.Node
	value     value
	// hasBlock is set if the value is a script block or holds one.
	hasBlock bool
}

func (w *walker) command(n *syntax.Node, input *value) value {
	if head := n.Kids[0]; head.Kind == syntax.ScriptBlock && n.Text != "" {
		return w.invokeBlock(n, input)
	}
	name := w.evaluate(n.Kids[0])
	call := &invocation{node: n, name: w.asString(name, n.Kids[0].Source).words()[0], input: input}
	w.evaluateElements(call)

	cmdlet, isProgram := "", true
	if call.name.Known() {
		cmdlet, isProgram = w.host.Cmdlet(call.name.Text)
	}
	var out value
	found := w.pending
	if cmdlet != "" {
		// A name that may mean either is judged as both, unless the cmdlet would refuse the arguments.
		if binding := w.host.Bind(cmdlet, w.arguments(call)); !isProgram || len(binding.Unknowns) == 0 {
			out = w.cmdlet(call, binding)
		}
	}
	if isProgram {
		w.pending = found
		out = out.or(w.program(call))
	}
	return redirected(out, call.redirects)
}

// invokeBlock walks & { ... } and . { ... }.
func (w *walker) invokeBlock(n *syntax.Node, input *value) value {
	call := &invocation{node: n}
	w.evaluateElements(call)
	if len(call.elements) > 0 || input != nil {
		w.unresolved("a script block with arguments or input")
	}
	w.emit(command.Command{Text: n.Source, Builtin: true, Words: []command.Word{command.Lit(n.Text)}, Redirects: call.redirects})
	var out value
	for _, block := range append(call.blocks, n.Kids[0]) {
		w.maybe(func() { out = w.statement(block.Kids[0]).perhaps() })
		w.forget(w.changes(block))
	}
	return redirected(out, call.redirects)
}

func (w *walker) evaluateElements(call *invocation) {
	for _, n := range call.node.Kids[1:] {
		e := element{node: n}
		switch {
		case n.Kind == syntax.Redirect:
			continue
		case n.Kind == syntax.Parameter && len(n.Kids) == 0:
			e = element{parameter: n}
		case n.Kind == syntax.Parameter:
			e = element{parameter: n, node: n.Kids[0]}
		}
		if e.node != nil {
			before := len(call.blocks)
			e.value = w.argument(e.node, call)
			e.hasBlock = len(call.blocks) > before
		}
		call.elements = append(call.elements, e)
	}
	call.redirects = w.redirects(call.node.Kids[1:])
}

// argument evaluates an argument, but keeps its script blocks, and those of calculated properties, for later.
func (w *walker) argument(n *syntax.Node, call *invocation) value {
	isBlock := func(n *syntax.Node) bool { return n.Kind == syntax.ScriptBlock || n.Kind == syntax.Table }
	switch {
	case n.Kind == syntax.ScriptBlock:
		call.blocks = append(call.blocks, n)
		return one(command.Objects, n.Source)
	case n.Kind == syntax.Table:
		table := w.table(n, func(entry *syntax.Node) value {
			if expression := soleExpression(entry); expression != nil {
				return w.argument(expression, call)
			}
			return w.result(entry)
		})
		if table.holds == command.Code {
			w.unresolved(n.Source)
		}
		return table
	case n.Kind == syntax.List && slices.ContainsFunc(n.Kids, isBlock):
		all := some(command.Objects, n.Source)
		for _, item := range n.Kids {
			all = all.derived(w.argument(item, call))
		}
		return all
	}
	return w.data(n)
}

func (w *walker) arguments(call *invocation) []command.Argument {
	arguments := make([]command.Argument, len(call.elements))
	for i, e := range call.elements {
		argument := command.Argument{Position: i, Holds: e.value.holds}
		if e.parameter != nil {
			argument.Parameter, argument.Attached = e.parameter.Text, e.node != nil
		}
		if e.node != nil {
			argument.Words = w.texts(e.value, e.node.Source).words()
		}
		arguments[i] = argument
	}
	return arguments
}

// cmdlet records a cmdlet's call and walks its script blocks.
func (w *walker) cmdlet(call *invocation, binding *command.Binding) value {
	c := command.Command{Text: call.node.Source, Words: []command.Word{call.name}, Redirects: call.redirects, Cmdlet: binding}
	for _, argument := range w.arguments(call) {
		if argument.Parameter != "" {
			c.Words = append(c.Words, command.Lit(argument.Parameter))
		}
		c.Words = append(c.Words, argument.Words...)
	}
	for _, parameter := range binding.Parameters {
		for _, argument := range parameter.Values {
			if call.elements[argument.Position].hasBlock && !parameter.Runs {
				w.unresolved("a script block given to " + parameter.Name)
			}
		}
	}
	input := call.input
	if given := binding.Values("-InputObject"); len(given) > 0 {
		whole := call.elements[given[0].Position].value
		if len(given) > 1 || whole.array && binding.Cmdlet != "Select-String" || input != nil {
			whole = some(command.Objects, "-InputObject").derived(whole, call.piped())
		}
		input = &whole
	}
	item := some(command.Code, "$_")
	if input != nil {
		c.Stdin, item = input.stream(), input.each()
	}
	// Its script blocks may run before it looks at its paths.
	w.forget(w.changes(call.blocks...))
	if out, done := w.ownCmdlet(call, c, item); done {
		return out
	}
	index := w.host.Segments()
	out := w.emit(c)
	w.within(index, binding.Cmdlet, func() { out = out.derived(w.runBlocks(call.blocks, item)) })
	if known, ok := w.knownOutput(call, binding, input); ok && len(binding.Unknowns) == 0 {
		return known.derived(value{from: out.from})
	}
	for _, e := range call.elements {
		out = out.derived(e.value)
	}
	out.found = binding.Cmdlet == "Get-Command"
	out.nullable = input != nil && input.nullable
	return out.derived(call.piped())
}

func (call *invocation) piped() value {
	if call.input == nil {
		return value{}
	}
	return *call.input
}

// runBlocks walks script blocks that take turns in any order.
func (w *walker) runBlocks(blocks []*syntax.Node, item value) (out value) {
	if len(blocks) == 0 {
		return out
	}
	w.repeat(func() {
		for _, block := range blocks {
			out = out.then(w.runBlock(block, item))
		}
	}, blocks...)
	return out
}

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
