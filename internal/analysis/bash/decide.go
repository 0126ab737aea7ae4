package bash

// This file picks the branches of a script that is read only for objections, so that `./dev.sh test`
// is not stopped for what `./dev.sh reset` does. A command that can be approved always has both arms read.

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
)

// truth is what is known of a condition.
type truth int

const (
	no truth = iota - 1
	undecided
	yes
)

func truthOf(holds bool) truth {
	if holds {
		return yes
	}
	return no
}

// decided drops the ending that a condition cannot have.
func (w *walker) decided(holds truth, out outcome) outcome {
	if w.indirect && holds == yes {
		out.failed = nil
	} else if w.indirect && holds == no {
		out.ok = nil
	}
	return out
}

// decideTest decides the words of test or [.
func decideTest(args []command.Word) truth {
	if slices.ContainsFunc(args, func(w command.Word) bool { return !w.Known() }) {
		return undecided
	}
	switch words := command.Texts(args); {
	case len(words) <= 1:
		return truthOf(len(words) == 1 && words[0] != "")
	case words[0] == "!" && len(words) <= 4:
		return -decideTest(args[1:])
	case len(words) == 2 && (words[0] == "-n" || words[0] == "-z"):
		return truthOf((words[1] == "") == (words[0] == "-z"))
	case len(words) == 3:
		return compare(words[0], words[1], words[2])
	}
	return undecided
}

func compare(left, operator, right string) truth {
	if command.Listed("= == !=", operator) {
		return truthOf((left == right) == (operator != "!="))
	}
	a, leftErr := strconv.Atoi(left)
	b, rightErr := strconv.Atoi(right)
	holds, known := map[string]bool{"-eq": a == b, "-ne": a != b, "-lt": a < b, "-le": a <= b, "-gt": a > b, "-ge": a >= b}[operator]
	if leftErr != nil || rightErr != nil || !known {
		return undecided
	}
	return truthOf(holds)
}

// decideClause decides the expression of [[ ]], given the values of its words.
func decideClause(expression syntax.TestExpr, values map[*syntax.Word]command.Word) truth {
	valueOf := func(e syntax.TestExpr) command.Word {
		if word, ok := e.(*syntax.Word); ok {
			return values[word]
		}
		return command.Unknown("")
	}
	switch e := expression.(type) {
	case *syntax.ParenTest:
		return decideClause(e.X, values)
	case *syntax.UnaryTest:
		if e.Op == syntax.TsNot {
			return -decideClause(e.X, values)
		}
		return decideTest([]command.Word{command.Lit(e.Op.String()), valueOf(e.X)})
	case *syntax.BinaryTest:
		switch left, right := valueOf(e.X), valueOf(e.Y); e.Op {
		case syntax.AndTest:
			return min(decideClause(e.X, values), decideClause(e.Y, values))
		case syntax.OrTest:
			return max(decideClause(e.X, values), decideClause(e.Y, values))
		case syntax.TsMatch, syntax.TsMatchShort:
			return fitsPattern(left, right)
		case syntax.TsNoMatch:
			return -fitsPattern(left, right)
		default:
			return decideTest([]command.Word{left, command.Lit(e.Op.String()), right})
		}
	}
	return decideTest([]command.Word{valueOf(expression)})
}

// fitsPattern decides whether a word matches a pattern. It no longer knows what was quoted, so it follows only the star.
func fitsPattern(word, pattern command.Word) truth {
	switch {
	case pattern.Known() && pattern.Text == "*":
		return yes
	case word.Certainty > command.OneOf || word.Many || !pattern.Known() || strings.ContainsAny(pattern.Text, `?[\(`):
		return undecided
	}
	// path.Match stops a star at a slash, and a shell does not.
	flat := func(text string) string { return strings.ReplaceAll(text, "/", "\x00") }
	fitting := 0
	for _, value := range word.Candidates() {
		if fits, _ := path.Match(flat(pattern.Text), flat(value)); fits {
			fitting++
		}
	}
	if fitting > 0 && fitting < len(word.Candidates()) {
		return undecided
	}
	return truthOf(fitting > 0)
}

func (w *walker) decideCase(f frame, node *syntax.CaseClause, st *state) (out outcome) {
	x := w.expander(f, st)
	subject, unmatched := x.single(node.Word), true
	var falling []*state
	for _, item := range node.Items {
		fits := no
		for _, pattern := range item.Patterns {
			if w.budget.Text(subject.Size()); unmatched && !w.budget.Spent() {
				fits = max(fits, fitsPattern(subject, x.single(pattern)))
			}
		}
		if fits != no {
			falling = union(falling, []*state{x.state})
		}
		arm := w.statements(f, item.Stmts, falling)
		if out, falling = out.or(arm), nil; item.Op != syntax.Break {
			falling = arm.all()
		}
		unmatched = unmatched && (fits != yes || item.Op != syntax.Break)
	}
	if unmatched {
		out = out.or(outcome{ok: []*state{x.state}})
	}
	return out
}

// decidingBuiltin returns what follows a builtin whose status picks a branch.
func decidingBuiltin(name string) func(*invocation) outcome {
	switch name {
	case "true", "false":
		return func(v *invocation) outcome { return v.w.decided(truthOf(name == "true"), v.finish(v.state)) }
	case "getopts":
		return (*invocation).getopts
	}
	return nil
}

// getopts gives its variable any letter of the script's flags.
func (v *invocation) getopts() outcome {
	if len(v.args()) != 2 {
		return v.finish(v.state)
	}
	letter := command.Word{}.Choice(nil)
	for _, arg := range v.state.args {
		if !arg.Known() {
			letter = command.Unknown("")
			break
		} else if flags, isFlag := strings.CutPrefix(arg.Text, "-"); isFlag {
			letter.Values = command.Union(letter.Values, strings.Split(flags, ""))
		}
	}
	out := v.finish(v.state)
	if out.ok = nil; letter.Certainty == command.Opaque || len(letter.Values) > 0 {
		out.ok = []*state{v.state.forget("OPTARG").with(v.args()[1].Text, variable{value: letter})}
	}
	return out
}

// areCounted reports whether each of the words is just one argument.
func areCounted(args []command.Word) bool {
	return !slices.ContainsFunc(args, func(w command.Word) bool { return w.Many })
}

// endsScript reports an expansion of nothing at which the shell gives up, as in ${1:?} or under `set -u`.
func (x *expander) endsScript(p *syntax.ParamExp, v variable) bool {
	if v.array || !v.value.Known() || v.value.Text != "" {
		return false
	} else if p.Exp != nil {
		return strings.HasSuffix(p.Exp.Op.String(), "?")
	}
	position, err := strconv.Atoi(p.Param.Value)
	return x.w.stopsAtUnset && err == nil && position > len(x.state.args)
}
