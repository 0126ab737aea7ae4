package catalog

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"mvdan.cc/sh/v3/pattern"
)

// Truth is the outcome of a test that may not be known.
type Truth int

// The outcomes, ordered so that "and" is min and "or" is max.
const (
	No Truth = iota
	Maybe
	Yes
)

// FoundFile is a file as find meets it. A nil Type is one that is not known.
type FoundFile struct {
	Path  string
	Depth int
	Type  *fs.FileMode
}

type findNode struct {
	op       string
	operands []*findNode
	argument string
	matcher  *regexp.Regexp
	action   int
	// certain is set on an action that always yields true.
	certain bool
}

type findRun struct {
	file    FoundFile
	reached []Truth
	pruned  bool
}

// Visit tells for each action whether the file reaches it, and whether find surely skips what is below.
func (f *Find) Visit(file FoundFile) (reached []Truth, pruned bool) {
	run := findRun{file: file, reached: make([]Truth, len(f.Actions))}
	if file.Depth >= f.minDepth {
		run.evaluate(f.expression, Yes)
	}
	return run.reached, file.Depth >= f.MaxDepth || run.pruned && !f.depthFirst
}

// Size grows with the work of one Visit.
func (f *Find) Size() int { return f.size }

// Filters reports whether some test stands between the starting points and the actions.
func (f *Find) Filters() bool { return f.expression.filters() }

func (n *findNode) filters() bool {
	for _, operand := range n.operands {
		if operand.filters() {
			return true
		}
	}
	if n.op == "-type" {
		return n.argument != "f" && n.argument != "d"
	}
	return n.op == "maybe" || n.argument != "" && n.argument != "*"
}

// evaluate returns the node's value, given whether evaluation gets to it at all.
func (r *findRun) evaluate(n *findNode, here Truth) Truth {
	switch n.op {
	case "-a", "-o", ",":
		return r.sequence(n, here)
	case "!":
		return Yes - r.evaluate(n.operands[0], here)
	case "-true":
		return Yes
	case "-false":
		return No
	case "-prune":
		r.pruned = r.pruned || here == Yes
		return Yes
	case "action":
		r.reached[n.action] = max(r.reached[n.action], here)
		if n.certain {
			return Yes
		}
	case "-name", "-iname":
		return n.matches(path.Base(r.file.Path))
	case "-path", "-ipath", "-wholename", "-iwholename":
		return n.matches(r.file.Path)
	case "-type":
		return r.hasType(n.argument)
	}
	return Maybe
}

func (r *findRun) sequence(n *findNode, here Truth) Truth {
	value := Yes
	if n.op == "-o" {
		value = No
	}
	for _, operand := range n.operands {
		switch n.op {
		case "-a":
			value = min(value, r.evaluate(operand, min(here, value)))
		case "-o":
			value = max(value, r.evaluate(operand, min(here, Yes-value)))
		default:
			value = r.evaluate(operand, here)
		}
	}
	return value
}

func (n *findNode) matches(name string) Truth {
	// What a bracket expression or "?" matches depends on the locale, and so does which letters differ only in case.
	byLocale := strings.Contains(n.argument, "?") || strings.HasPrefix(n.op, "-i")
	if strings.ContainsAny(n.argument, `[\`) || byLocale && strings.ContainsFunc(name+n.argument, func(r rune) bool { return r > '~' }) {
		return Maybe
	}
	if n.matcher == nil {
		mode := pattern.EntireString
		if strings.HasPrefix(n.op, "-i") {
			mode |= pattern.NoGlobCase
		}
		source, err := pattern.Regexp(n.argument, mode)
		if err != nil {
			return Maybe
		}
		if n.matcher, err = regexp.Compile(source); err != nil {
			return Maybe
		}
	}
	return truth(n.matcher.MatchString(name))
}

func (r *findRun) hasType(letter string) Truth {
	switch mode := r.file.Type; {
	case mode == nil:
		return Maybe
	case letter == "f":
		return truth(mode.IsRegular())
	case letter == "d":
		return truth(mode.IsDir())
	case letter == "l":
		return truth(*mode&fs.ModeSymlink != 0)
	}
	return Maybe
}

func truth(holds bool) Truth {
	if holds {
		return Yes
	}
	return No
}
