package powershell

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell/syntax"
	"regate/internal/document"
)

func (w *walker) evaluate(n *syntax.Node) (v value) {
	if w.host.Stopped() {
		return some(command.Code, n.Source)
	}
	switch n.Kind {
	case syntax.String:
		if strings.HasPrefix(n.Source, "@") {
			w.host.Feature(document.FeatureHeredoc)
		}
		return text(n.Text)
	case syntax.Template:
		v = text("")
		for _, part := range n.Kids {
			v = w.append(v, w.evaluate(part), n.Source)
		}
		return v
	case syntax.Number:
		if v = number(n.Source); strings.Trim(n.Text, "0123456789") == "" && (n.Text[0] != '0' || len(n.Text) == 1) {
			v.items[0] = command.Lit(n.Text)
		}
		return v
	case syntax.Unsure:
		return one(command.Text, n.Source)
	case syntax.Variable:
		return w.variable(n)
	case syntax.List:
		return w.list(n)
	case syntax.Paren:
		// An error earlier in the expression, or a short circuit, skips it.
		w.maybe(func() { v = w.result(n.Kids[0]) })
		v.nullable = v.nullable || v.empty()
		return v
	case syntax.Sub:
		w.host.Feature(document.FeatureSubstitution)
		w.maybe(func() { v = w.statement(n.Kids[0]) })
		if n.Source[0] == '@' {
			v.array, v.table = true, false
		} else if !v.single() {
			v.nullable = true
		}
		return v
	case syntax.Table:
		return w.table(n, func(entry *syntax.Node) value { return w.result(entry) })
	case syntax.ScriptBlock:
		// Nothing says when it will run, or on what.
		w.unresolved("a script block used as a value")
		w.runBlock(n, some(command.Code, "$_"))
		return one(command.Code, n.Source)
	case syntax.Type:
		if !isPlainType(n.Text) {
			w.unresolved("the type " + n.Source)
		}
		return one(command.Objects, n.Source)
	case syntax.Cast:
		if typeName(n.Text) == "bool" {
			return w.cast(n, w.tested(n.Kids[0]))
		}
		return w.cast(n, w.evaluate(n.Kids[0]))
	case syntax.Unary:
		return w.unary(n)
	case syntax.Binary:
		return w.binary(n)
	case syntax.Ternary:
		w.tested(n.Kids[0])
		return w.evaluate(n.Kids[1]).or(w.evaluate(n.Kids[2])).orNull()
	case syntax.Member:
		return w.member(n)
	case syntax.Call:
		return w.call(n)
	case syntax.Index:
		return w.index(n)
	}
	w.unresolved(n.Source)
	return some(command.Code, n.Source)
}

// result returns the value of a statement that stands where an expression could.
func (w *walker) result(n *syntax.Node) value {
	if n.Kind == syntax.Assign {
		v := w.assignment(n)
		return some(command.Objects, n.Source).derived(v)
	}
	if expression := soleExpression(n); expression != nil {
		return w.evaluate(expression)
	}
	return w.statement(n)
}

// data evaluates a value for something that would run it if it were a script block.
func (w *walker) data(n *syntax.Node) value {
	v := w.evaluate(n)
	if v.holds == command.Code && n.Kind != syntax.ScriptBlock {
		w.unresolved(n.Source)
	}
	return v
}

// tested evaluates a value that is only compared, so that an environment variable is not revealed.
func (w *walker) tested(n *syntax.Node) value {
	if n.Kind == syntax.Variable {
		defer func(read []string) { w.pending.variables = read }(w.pending.variables)
	}
	return w.evaluate(n)
}

func (w *walker) list(n *syntax.Node) value {
	all := value{array: true}
	for _, kid := range n.Kids {
		item := w.evaluate(kid)
		if item.array || item.empty() || item.items[0].Many { // one element, whatever it holds
			item = one(command.Objects, kid.Source).derived(item)
		}
		all = all.then(item)
	}
	return all
}

func (w *walker) table(n *syntax.Node, entry func(*syntax.Node) value) value {
	table := one(command.Objects, n.Source)
	for i := 0; i < len(n.Kids); i += 2 {
		table = table.derived(w.evaluate(n.Kids[i]))
		w.maybe(func() { table = table.derived(entry(n.Kids[i+1])) })
	}
	table.table = true
	return table
}

// texts converts each item to a string.
func (w *walker) texts(v value, source string) value {
	switch {
	case v.holds == command.Files && w.host.Windows():
		// Windows PowerShell writes some files by their names alone.
		return v.mapped(source, func(path string) []string { return command.Union([]string{path}, []string{leaf(path)}) })
	case v.holds > command.Files:
		unknown := some(command.Text, source).derived(v)
		unknown.items[0].Many, unknown.array = !v.single(), v.array
		return unknown
	}
	v.holds = command.Text
	return v
}

// asString converts a value to one string.
func (w *walker) asString(v value, source string) value {
	v = w.texts(v, source)
	switch {
	case v.empty():
		return text("").derived(v)
	case v.single():
		return v
	case !v.array && v.items[0].Certainty != command.Opaque:
		word := v.each().items[0]
		word.Values, word.Prefix, word.Approximate = command.Union(word.Values, []string{""}), "", true
		return value{items: []command.Word{word}, from: v.from}
	}
	return one(command.Text, source).derived(v)
}

// append joins a string and a value.
func (w *walker) append(s, v value, source string) value {
	v = w.asString(v, source)
	return value{items: []command.Word{concatenate(source, s.items[0], v.items[0])}}.derived(s, v)
}

func isStep(op string) bool { return op == "++" || op == "--" }

func (w *walker) unary(n *syntax.Node) value {
	if n.Text == "!" || n.Text == "-not" {
		return boolean(n.Source).derived(w.tested(n.Kids[0]))
	}
	v := w.evaluate(n.Kids[0])
	switch {
	case n.Text == "-join":
		return one(command.Text, n.Source).derived(v)
	case strings.HasSuffix(n.Text, "split"):
		return some(command.Text, n.Source).derived(v)
	case isStep(n.Text):
		w.pending.called = true
		w.maybe(func() {
			if w.assign(n.Kids[0], number(n.Source)) != nil {
				w.unresolved(n.Source)
			}
		})
		return number(n.Source).perhaps()
	}
	return w.operate("*", v, v, n)
}

func (w *walker) binary(n *syntax.Node) value {
	left, right := n.Kids[0], n.Kids[1]
	switch name := syntax.Comparison(n.Text); {
	case n.Text == "-and" || n.Text == "-or" || n.Text == "-xor":
		return boolean(n.Source).derived(w.tested(left), w.tested(right))
	case name == "eq" || name == "ne":
		return w.operate(n.Text, w.tested(left), w.tested(right), n)
	case name == "replace" || name == "split":
		return w.operate(n.Text, w.evaluate(left), w.data(right), n)
	case n.Text == "-as" && right.Kind == syntax.Type:
		return w.cast(right, w.evaluate(left)).orNull()
	case (n.Text == "-is" || n.Text == "-isnot") && right.Kind == syntax.Type:
		return boolean(n.Source).derived(w.evaluate(left))
	case n.Text == "-as":
		w.unresolved(n.Source)
	}
	return w.operate(n.Text, w.evaluate(left), w.evaluate(right), n)
}

func (w *walker) operate(op string, left, right value, n *syntax.Node) value {
	switch name := syntax.Comparison(op); {
	case op == "+" && left.single() && left.holds == command.Text && !mayBeBoolean(left.items[0]):
		return w.append(left, right, n.Source)
	case op == "-f", op == "-join", name == "replace" && left.single():
		return one(command.Text, n.Source).derived(left, right)
	case name == "replace", name == "split":
		return some(command.Text, n.Source).derived(left, right)
	case name != "" && !left.array && left.holds < command.Objects:
		return boolean(n.Source).derived(left, right)
	case name != "": // on an array, a comparison is a filter
		return left.or(boolean(n.Source)).repeated().derived(right)
	case op == "..":
		if left.holds == command.Numbers && right.holds == command.Numbers {
			return number(n.Source).repeated().derived(left, right)
		}
	case op == "??":
		return left.or(right).orNull()
	case op == "+" && left.holds <= command.Numbers && right.holds <= command.Numbers && left.array:
		return some(command.Text, n.Source).derived(left, right)
	case left.holds == command.Numbers && right.holds == command.Numbers && !left.array && !right.array:
		w.host.Feature(document.FeatureArithmetic)
		return number(n.Source).derived(left, right)
	}
	return some(command.Objects, n.Source).derived(left, right)
}

// mayBeBoolean reports whether a word may be the text of a truth value, to which + adds as to a number.
func mayBeBoolean(word command.Word) bool {
	return slices.Contains(word.Candidates(), "True") || slices.Contains(word.Candidates(), "False")
}

func (w *walker) index(n *syntax.Node) value {
	object, key := w.evaluate(n.Kids[0]), w.evaluate(n.Kids[1])
	if object.holds == command.Text { // an item of an array, or a character of a string
		return some(command.Text, n.Source).derived(object, key)
	}
	if object.holds < command.Objects && !object.empty() {
		return object.repeated().orNull().derived(key)
	}
	return some(command.Objects, n.Source).derived(object, key)
}

// runBlock walks a script block that may run any number of times with the item as $_.
func (w *walker) runBlock(block *syntax.Node, item value) (out value) {
	defer w.bindItem(item)()
	w.repeat(func() { out = w.statement(block.Kids[0]) }, block)
	return out.repeated()
}
