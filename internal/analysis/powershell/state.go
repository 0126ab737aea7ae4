package powershell

import (
	"maps"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell/syntax"
	"regate/internal/limit"
)

// location stands for the current directory among the names of variables.
const location = "\x00location"

// state is what the statements so far have left. Its maps and lists are never changed in place.
type state struct {
	// cwds are the directories that the script may be in. An empty one is not known.
	cwds      []string
	pushed    [][]string
	variables map[string]value
	env       map[string]command.Word
}

func (w *walker) directories() []string {
	if w.volatile[location] > 0 {
		return []string{""}
	}
	return w.cwds
}

func with[T any](m map[string]T, name string, v T) map[string]T {
	changed := make(map[string]T, len(m)+1)
	maps.Copy(changed, m)
	changed[name] = v
	return changed
}

// set gives a variable a value. The name is that from variableName.
func (w *walker) set(name string, v value) {
	if len(w.variables)+len(w.env) > limit.PowerShellVariables {
		w.host.Exceeded(&limit.Error{What: "variables", Limit: limit.PowerShellVariables})
		return
	}
	if name, ok := strings.CutPrefix(name, "env:"); ok {
		w.env = with(w.env, name, w.asString(v, "$env:"+name).words()[0])
		return
	}
	w.variables = with(w.variables, name, v)
}

// join makes the state cover another that control may also come from.
func (s *state) join(other state) {
	if s.cwds = command.Union(s.cwds, other.cwds); len(s.cwds) > limit.PowerShellDirectories {
		s.cwds = append(s.cwds[:limit.PowerShellDirectories-1:limit.PowerShellDirectories-1], "")
	}
	if !slices.EqualFunc(s.pushed, other.pushed, slices.Equal) {
		s.pushed = nil
	}
	s.variables = joinMaps(s.variables, other.variables, func(_ string, a, b value) value {
		if a.empty() || b.empty() {
			return a.then(b).orNull()
		}
		return a.or(b)
	})
	s.env = joinMaps(s.env, other.env, func(name string, a, b command.Word) command.Word {
		if sameWord(a, b) && a.Text != "" {
			return a
		}
		return command.Unknown("$env:" + name)
	})
}

func joinMaps[T any](a, b map[string]T, join func(name string, a, b T) T) map[string]T {
	if len(a)+len(b) == 0 {
		return nil
	}
	joined := make(map[string]T, len(a))
	for _, names := range []map[string]T{a, b} {
		for name := range names {
			if _, done := joined[name]; !done {
				joined[name] = join(name, a[name], b[name])
			}
		}
	}
	return joined
}

// maybe runs f for code that may be skipped.
func (w *walker) maybe(f func()) {
	before := w.state
	f()
	w.join(before)
}

// repeat runs f for code that may run any number of times, and be left at any point.
func (w *walker) repeat(f func(), nodes ...*syntax.Node) {
	changed := w.changes(nodes...)
	w.repeating++
	w.forget(changed)
	w.maybe(f)
	w.forget(changed)
	w.repeating--
}

// changes returns the variables that the code may assign, and location if it may move.
func (w *walker) changes(nodes ...*syntax.Node) []string {
	var names []string
	var assigned func(*syntax.Node)
	assigned = func(target *syntax.Node) {
		switch target.Kind {
		case syntax.Variable:
			name, _ := w.variableName(target)
			names = append(names, name)
		case syntax.Cast, syntax.List, syntax.Paren, syntax.Pipeline, syntax.Output:
			for _, kid := range target.Kids {
				assigned(kid)
			}
		}
	}
	for _, n := range nodes {
		n.Visit(func(n *syntax.Node) {
			switch {
			case n.Kind == syntax.Assign, n.Kind == syntax.ForEach, n.Kind == syntax.Unary && isStep(n.Text):
				assigned(n.Kids[0])
			case n.Kind == syntax.Command && w.mayMove(n.Kids[0]):
				names = append(names, location)
			}
		})
	}
	return command.Union(nil, names)
}

func (w *walker) mayMove(name *syntax.Node) bool {
	if name.Kind != syntax.String {
		return true
	}
	cmdlet, _ := w.host.Cmdlet(name.Text)
	return strings.HasSuffix(cmdlet, "-Location") && cmdlet != "Get-Location"
}

func (w *walker) forget(names []string) {
	for _, name := range names {
		if name == location {
			w.cwds, w.pushed = []string{""}, nil
		} else {
			w.set(name, some(command.Objects, "$"+name).derived(w.variables[name]))
		}
	}
}

// mayFail reports whether code whose value is known could throw all the same. An error ends
// one statement, and the script goes on without that statement's output or assignment.
func (w *walker) mayFail(nodes ...*syntax.Node) (fails bool) {
	for _, n := range nodes {
		n.Visit(func(part *syntax.Node) {
			switch part.Kind {
			case syntax.Pipeline, syntax.Output, syntax.String, syntax.Template, syntax.Number, syntax.List, syntax.Paren,
				syntax.Sub, syntax.Block, syntax.Parameter, syntax.Member, syntax.Variable:
			case syntax.Command:
				cmdlet, _ := w.host.Cmdlet(part.Kids[0].Text)
				fails = fails || cmdlet != "" && !listed("Join-Path Split-Path Get-Location Write-Output", cmdlet)
			case syntax.Redirect:
				fails = fails || len(part.Kids) > 0 && !w.isNull(part.Kids[0])
			case syntax.Binary:
				fails = fails || part.Text != "+"
			default:
				fails = true
			}
		})
	}
	return fails
}
