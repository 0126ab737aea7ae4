package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

// checkSpecial withholds approval of a value for a variable that a shell obeys or keeps itself.
func (w *walker) checkSpecial(name string, value command.Word) {
	if isSpecial(name) && !w.hasShape(listedAssignments, []command.Word{command.Lit(name), value}) {
		w.log.withhold("a change to the shell's variable " + name)
	}
}

// checkAssignment records a variable that a loop, read or an expansion sets, if the shell or a program may obey it.
// A name in capitals may be exported already.
func (x *expander) checkAssignment(name string, value command.Word) {
	x.w.checkSpecial(name, value)
	if x.w.host.IsCodeVariable(name) || name == strings.ToUpper(name) && name != "_" {
		x.record(name, value)
	}
}

func (x *expander) record(name string, value command.Word) {
	if x.assigned == nil {
		x.assigned = map[string]command.Word{}
	}
	x.assigned[name] = value
}

func (x *expander) assign(node *syntax.Assign, export bool) command.Word {
	x.w.host.Feature(document.FeatureAssignment)
	name := node.Name.Value
	v := variable{exported: export}
	if node.Array != nil {
		v.array, v.value = true, command.Unknown(x.f.text(node.Array))
		for _, element := range node.Array.Elems {
			if element.Value != nil {
				v.items = append(v.items, x.fields([]*syntax.Word{element.Value})...)
			}
		}
	} else {
		v.value = x.single(node.Value)
	}
	old := x.state.lookup(name)
	switch {
	case node.Index != nil || old.array && !v.array || node.Append && v.array && !old.array:
		x.mayFail(node)
		x.arithmetic(node.Index)
		v.array, v.items = true, slices.Concat(v.items, old.items, []command.Word{old.value})
		v = v.asUnknown(name)
	case node.Append && v.array:
		v.items = slices.Concat(old.items, v.items)
	case node.Append:
		v.value = x.join([]piece{{Word: old.value}, {Word: v.value}}, x.f.text(node))
	}
	x.record(name, v.value)
	x.state = x.state.with(name, v)
	return v.value
}

// declare handles export and, for objections, local and their kin.
func declare(x *expander, node *syntax.DeclClause) command.Command {
	program := node.Variant.Value
	cmd := command.Command{Builtin: true, Words: []command.Word{command.Lit(program)}}
	export, local, names := program == "export", program != "export" && x.f.call != nil, 0
	before := x.state
	for _, arg := range node.Args {
		if x.w.budget.Items(len(x.assigned)); x.w.budget.Spent() {
			break
		}
		word := command.Lit(x.f.text(arg))
		switch {
		case arg.Name == nil:
			flag := x.single(arg.Value)
			export = export || flag.Text == "-x"
			local = local && flag.Text != "-p"
		case arg.Naked:
			word.Variables = declareName(x, arg, export, local)
			names++
		default:
			// All the values are expanded before any is assigned.
			if names > 0 && x.state != before && mentionsAny(word.Text, x.assigned) {
				x.unresolved(word.Text)
			}
			x.w.checkSpecial(arg.Name.Value, x.assign(arg, export))
			names++
		}
		if local && arg.Name != nil {
			x.f.call.locals = append(x.f.call.locals, arg.Name.Value)
		}
		cmd.Words = append(cmd.Words, word)
	}
	if names == 0 && program != "local" {
		cmd.Effects = []document.Effect{document.EffectSecret}
	}
	return cmd
}

func mentionsAny(text string, variables map[string]command.Word) bool {
	_, value, _ := strings.Cut(text, "=")
	for name := range variables {
		if strings.ContainsAny(value, "$`") && strings.Contains(value, name) {
			return true
		}
	}
	return false
}

// declareName handles a name without a value, and returns the inherited variables that this may print.
func declareName(x *expander, arg *syntax.Assign, export, local bool) []string {
	name := arg.Name.Value
	v := x.state.lookup(name)
	x.arithmetic(arg.Index)
	x.w.checkSpecial(name, v.value)
	if local {
		x.state = x.state.forget(name)
	} else if export {
		// It passes on what it holds, or what the script gives it later.
		v.exported = true
		x.state = x.state.with(name, v)
	}
	if export {
		return nil
	}
	return v.asUnknown(name).value.Variables
}
