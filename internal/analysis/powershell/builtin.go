package powershell

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell/syntax"
	"regate/internal/limit"
)

// ownCmdlet handles the cmdlets that are really part of the language.
func (w *walker) ownCmdlet(call *invocation, c command.Command, item value) (out value, done bool) {
	switch c.Cmdlet.Cmdlet {
	case "ForEach-Object":
		return w.forEachObject(call, c, item), true
	case "Invoke-Expression":
		return w.invokeExpression(call, c), true
	case "Set-Location", "Push-Location", "Pop-Location":
		w.move(call, c)
		w.runBlocks(call.blocks, item)
		if c.Cmdlet.Has("-PassThru") {
			out = one(command.Objects, c.Text)
		}
		return out, true
	}
	return out, false
}

// forEachObject runs script blocks, or uses a member by name, which may be a method such as Delete.
func (w *walker) forEachObject(call *invocation, c command.Command, item value) (out value) {
	var names []value
	for _, argument := range c.Cmdlet.Values("-MemberName", "-Process", "-Begin", "-End", "-RemainingScripts", "-Parallel") {
		if e := call.elements[argument.Position]; e.node.Kind != syntax.ScriptBlock {
			names = append(names, e.value)
		}
	}
	if len(names) > 0 {
		name, _ := names[0].literal()
		name = strings.ToLower(name)
		result, pure := method(item, name, c.Text)
		if listed("name fullname basename extension directoryname length count path line linenumber filename "+
			"matches groups value key id version lastwritetime creationtime mode source hash processname status", name) {
			result, pure = w.property(item, name, c.Text), true
		}
		if out = result.repeated(); !pure || len(call.blocks) > 0 {
			w.unresolved(c.Text)
			out = some(command.Code, c.Text)
		}
	}
	// The first and last of several blocks see no item, or that of a block around them.
	if len(call.blocks) > 1 || c.Cmdlet.Has("-Begin", "-End") {
		if w.item != nil {
			item = item.or(*w.item)
		}
		item = item.orNull()
	}
	index := w.host.Segments()
	from := w.emit(c).from
	w.within(index, c.Cmdlet.Cmdlet, func() { out = out.then(w.runBlocks(call.blocks, item)) })
	return out.derived(value{from: from})
}

func (w *walker) invokeExpression(call *invocation, c command.Command) (out value) {
	code := call.piped()
	for _, argument := range c.Cmdlet.Values("-Command") {
		code = code.then(call.elements[argument.Position].value)
	}
	source, known := code.literal()
	// A loop around it has not been told what the text assigns.
	if !known || w.repeating > 0 || call.input != nil || len(c.Cmdlet.Unknowns) > 0 {
		w.unresolved(c.Text)
		c.CodeFrom = code.from
	}
	index := w.host.Segments()
	out = some(command.Code, c.Text).derived(w.emit(c))
	w.runBlocks(call.blocks, some(command.Code, "$_"))
	if w.evaluations++; w.evaluations > limit.PowerShellEvaluations {
		w.host.Exceeded(&limit.Error{What: "nested uses of Invoke-Expression", Limit: limit.PowerShellEvaluations})
	} else if known {
		body := w.parse(source)
		if len(w.changes(body)) > 0 {
			w.unresolved("Invoke-Expression that changes variables or the location")
		}
		w.within(index, c.Cmdlet.Cmdlet, func() { w.maybe(func() { out = out.derived(w.statement(body)) }) })
	}
	w.evaluations--
	return out
}

// move follows Set-Location, Push-Location and Pop-Location.
func (w *walker) move(call *invocation, c command.Command) {
	binding := c.Cmdlet
	targets := binding.Words("-Path", "-LiteralPath")
	if len(binding.Parameters) == 0 && binding.Cmdlet == "Set-Location" && !w.host.Windows() {
		targets = []command.Word{command.Lit("~")}
	}
	// A list is refused even when it has one item.
	isList := func(a command.Argument) bool { return call.elements[a.Position].value.array }
	followed := call.input == nil && !slices.ContainsFunc(binding.Values("-Path", "-LiteralPath"), isList) && len(binding.Unknowns) == 0 && !binding.Has("-StackName") && !w.remote
	places, sure, pushed := []string{""}, false, w.pushed
	switch {
	case followed && binding.Cmdlet == "Pop-Location":
		if last := len(pushed) - 1; last >= 0 {
			places, sure, pushed = pushed[last], true, pushed[:last]
		}
	case followed && len(targets) == 1 && targets[0].Certainty <= command.OneOf:
		places, sure = w.destinations(targets[0], binding.Has("-LiteralPath"))
	}
	// It may lead to another provider, where the same words name variables or functions.
	if slices.Contains(places, "") {
		w.unresolved(c.Text)
	}
	if binding.Cmdlet == "Push-Location" {
		pushed = append(slices.Clone(pushed), w.cwds)
	}
	w.emit(c)
	before := w.state
	w.cwds, w.pushed = places, pushed
	if !sure || w.mayFail(call.node.Kids[1:]...) || slices.ContainsFunc(binding.Parameters, mayBeRefused) {
		w.join(before)
	}
}

// mayBeRefused reports whether a parameter could make a change of location fail.
func mayBeRefused(p command.Parameter) bool {
	if p.Name == "-ErrorAction" && len(p.Values) == 1 && len(p.Values[0].Words) == 1 {
		return !listed("stop continue silentlycontinue ignore", lower(p.Values[0].Words[0].Text))
	}
	return p.Name != "-Path" && p.Name != "-LiteralPath" && (p.Name != "-PassThru" || p.Values != nil)
}

func (w *walker) destinations(target command.Word, literal bool) (places []string, sure bool) {
	sure = !target.Many
	for _, cwd := range w.directories() {
		for _, dir := range target.Candidates() {
			abs := w.host.Locate(cwd, dir)
			if abs == "" || dir == "-" || dir == "+" || dir == "" || !literal && strings.ContainsAny(dir, "*?[`") || len(places) >= limit.PowerShellDirectories {
				return []string{""}, false
			}
			_, exists := w.host.Chdir(cwd, abs)
			places, sure = command.Union(places, []string{abs}), sure && exists
		}
	}
	return places, sure && len(places) > 0
}

func (w *walker) currentDirectory(source string) value {
	cwds := w.directories()
	word := oneOf(source, cwds)
	if slices.Contains(cwds, "") || w.remote {
		word = command.Unknown(source)
	} else if len(cwds) == 1 {
		word = command.Lit(cwds[0])
	}
	return value{items: []command.Word{word}, located: true}
}

// knownOutput works out what a cmdlet returns, where that follows from its arguments alone.
func (w *walker) knownOutput(call *invocation, binding *command.Binding, input *value) (value, bool) {
	source := call.node.Source
	only := func(names string) bool {
		return !slices.ContainsFunc(binding.Parameters, func(p command.Parameter) bool { return !listed(names, p.Name) })
	}
	var values []value
	for _, argument := range binding.Values("-Path", "-ChildPath", "-AdditionalChildPath", "-InputObject", "-ExpandProperty") {
		values = append(values, call.elements[argument.Position].value)
	}
	switch binding.Cmdlet {
	case "Get-Location":
		return w.currentDirectory(source), only("")
	case "Write-Output":
		if len(values) == 1 && call.input == nil && len(call.blocks) == 0 {
			return values[0], only("-InputObject")
		}
	case "Join-Path":
		if len(values) >= 2 && input == nil && only("-Path -ChildPath -AdditionalChildPath") {
			return w.joinPath(values, source), true
		}
	case "Split-Path":
		if len(values) == 1 && input == nil && values[0].holds == command.Text && values[0].single() {
			return splitPath(values[0], binding.Has("-Leaf"), source), only("-Path -Parent") || only("-Path -Leaf")
		}
	case "Select-Object":
		if len(values) == 1 && input != nil && only("-ExpandProperty -First -Last -Skip -Unique") {
			name, _ := values[0].literal()
			return w.property(input.each(), strings.ToLower(name), source).repeated(), true
		}
	}
	return value{}, false
}

func (w *walker) joinPath(parts []value, source string) value {
	joined := text("")
	for i, part := range parts {
		part = w.texts(part, source)
		// It fails on a drive that does not exist, and on an empty first part.
		fails := func(s string) bool { return i == 0 && (s == "" || w.host.Locate(w.host.Home(), s) == "") }
		if !part.single() || slices.ContainsFunc(part.items[0].Candidates(), fails) {
			return some(command.Text, source).derived(parts...)
		}
		if i > 0 {
			joined = w.append(joined, text("/"), source)
		}
		joined = w.append(joined, part, source)
	}
	return joined
}

// splitPath returns the parent or the leaf of a path that has both, and in which no part is special.
func splitPath(path value, wantsLeaf bool, source string) value {
	special := func(s string) bool {
		parts := strings.Split(strings.ReplaceAll(s, `\`, "/"), "/")
		return len(parts) < 2 || strings.HasPrefix(s, "~") || strings.Contains(s[min(2, len(s)):], ":") ||
			len(parts) == 2 && (parts[0] == "" || strings.Contains(parts[0], ":")) ||
			slices.ContainsFunc(parts[1:], func(part string) bool { return strings.Trim(part, ". ") == "" })
	}
	if slices.ContainsFunc(path.items[0].Candidates(), special) {
		return some(command.Text, source).derived(path)
	}
	return path.mapped(source, func(s string) []string {
		if wantsLeaf {
			return []string{leaf(s)}
		}
		return []string{s[:len(s)-len(leaf(s))-1]}
	})
}
