package inline

import (
	"strings"

	"regate/internal/analysis/command"
)

// programOf returns the arguments of a call that name a program and its words, without the options and callbacks after them.
func programOf(args value) []value {
	if first := args.item(0); first.kind != text {
		return []value{first}
	}
	if list, given := args.option("args"); given {
		return []value{args.item(0), list}
	}
	end := 1
	for ; end < len(args.items) && args.items[end].fields == nil; end++ {
		if args.items[end].kind != text {
			return args.items[:end+1]
		}
	}
	return args.items[:end]
}

// start records a command, which is given as strings and lists of strings.
func (p *program) start(found Finding, given []value, options value, byShell bool) {
	for _, v := range given {
		switch v.kind {
		case group:
			for _, item := range v.items {
				found.Argv = append(found.Argv, item.outline())
			}
		case words:
			found.Argv = append(found.Argv, strings.Fields(v.text)...)
			if byShell = byShell || strings.ContainsAny(v.text, `'"`); byShell {
				found.Argv = []string{v.text}
			}
		default:
			found.Argv = append(found.Argv, v.outline())
		}
	}
	for _, word := range found.Argv {
		p.budget.Text(10 + len(word))
	}
	if len(found.Argv) == 0 || found.Argv[0] == command.Gap || p.budget.Spent() {
		return
	}
	if byShell {
		found.Line, found.Argv = strings.Join(found.Argv, " "), nil
	}
	found.Dir = p.Dir
	for _, name := range []string{"cwd", "chdir"} {
		if dir, given := options.option(name); given {
			found.Dir = p.directoryAt(dir)
		}
	}
	p.findings = append(p.findings, found)
}

// remove records the removal of a path, or of each in a list.
func (p *program) remove(found Finding, paths value) {
	for _, tree := range append([]value{paths}, paths.items...) {
		if p.budget.Text(10 + len(tree.text)); tree.isKnown() && tree.text != "" && !p.budget.Spent() {
			found.Dir, found.Tree = p.Dir, tree.text
			p.findings = append(p.findings, found)
		}
	}
}
