package powershell

import (
	"slices"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell/syntax"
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
	// cmdlet is the cmdlet that the name may mean.
	cmdlet string
}

// onlyPrints reports whether it would not run an argument that turned out to be a script block.
func (call *invocation) onlyPrints() bool {
	return call.input == nil && listed("Write-Host Write-Output Write-Error Write-Warning Write-Verbose", call.cmdlet)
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
	isProgram := true
	if call.name.Known() {
		call.cmdlet, isProgram = w.host.Cmdlet(call.name.Text)
	}
	w.evaluateElements(call)

	var out value
	found := w.pending
	if call.cmdlet != "" {
		// A name that may mean either is judged as both, unless the cmdlet would refuse the arguments.
		if binding := w.host.Bind(call.cmdlet, w.arguments(call)); !isProgram || len(binding.Unknowns) == 0 {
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
	case n.Kind == syntax.Splat && call.cmdlet == "":
		// A program gets the items of a list as it would without splatting. They can still draw an objection.
		w.unresolved(n.Source)
		return w.variable(n)
	case call.onlyPrints():
		return w.evaluate(n)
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
	w.within(index, binding.Cmdlet, func() {
		out = out.derived(w.runBlocks(call.blocks, item))
		if binding.Cmdlet == "Start-Process" {
			w.startProcess(binding)
		}
	})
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
