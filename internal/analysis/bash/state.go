package bash

import (
	"maps"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/limit"
)

// state is one way the shell may stand. It is never changed once made.
type state struct {
	// cwd and previous are empty when not known.
	cwd, previous string
	pushed        []string
	variables     map[string]variable
	functions     map[string]*function
	// args are $1 and on; with an unknown number of them, the last is Many.
	args []command.Word
	// made is what the last command made. It counts only until the next, so states do not differ by it.
	made *command.Result
}

type variable struct {
	// value is Many for output of several lines, each of which it describes.
	value           command.Word
	items           []command.Word
	array           bool
	exported, unset bool
}

func anyWords() []command.Word {
	return []command.Word{{Text: "$@", Certainty: command.Opaque, Many: true}}
}

func initialState(script command.Script, home string) *state {
	s := &state{cwd: script.Cwd, variables: map[string]variable{}}
	if script.Remote {
		home = "~"
	}
	if home != "" {
		s.variables["HOME"] = variable{value: command.Lit(home)}
	}
	for name, value := range script.Env {
		s.variables[name] = variable{value: value, exported: true}
	}
	switch {
	case len(script.Via) == 0:
		s.args = anyWords()
	case len(script.Args) > 0 && (script.Args[0].Many || isGlobbed(script.Args[0])):
		s.args = script.Args
		s.variables["0"] = variable{value: script.Args[0].AsUnknown()}
	case len(script.Args) > 0:
		s.args = script.Args[1:]
		s.variables["0"] = variable{value: script.Args[0]}
	}
	return s
}

func (s *state) clone() *state {
	copied := *s
	return &copied
}

// with returns the state with a variable replaced. One that was exported stays so.
func (s *state) with(name string, v variable) *state {
	next := s.clone()
	v.exported = !v.unset && (v.exported || s.variables[name].exported)
	next.variables = maps.Clone(s.variables)
	next.variables[name] = v
	return next
}

// forget returns the state with nothing known of the variables' values.
func (s *state) forget(names ...string) *state {
	next := s.clone()
	next.variables = maps.Clone(s.variables)
	for _, name := range names {
		next.variables[name] = s.lookup(name).asUnknown(name)
	}
	return next
}

func (v variable) asUnknown(name string) variable {
	value := command.Word{Text: "$" + name, Certainty: command.Opaque}
	for _, word := range append(slices.Clip(v.items), v.value) {
		value.From, value.Variables = command.Union(value.From, word.From), command.Union(value.Variables, word.Variables)
	}
	if v.array {
		item := value
		item.Many = true
		return variable{value: value, items: []command.Word{item}, array: true, exported: v.exported}
	}
	return variable{value: value, exported: v.exported}
}

// lookup returns a variable, which is inherited from the environment unless the script has set it.
func (s *state) lookup(name string) variable {
	if v, ok := s.variables[name]; ok {
		return v
	}
	return variable{value: command.Word{Text: "$" + name, Certainty: command.Opaque, Variables: []string{name}}}
}

func (s *state) environment() map[string]command.Word {
	var env map[string]command.Word
	for name, v := range s.variables {
		if v.exported {
			if env == nil {
				env = map[string]command.Word{}
			}
			if env[name] = v.value; v.value.Many {
				env[name] = v.asUnknown(name).value
			}
		}
	}
	return env
}

// sameWord ignores which segments a value comes from, since each pass over a loop makes new ones.
func sameWord(a, b command.Word) bool {
	return a.Certainty == b.Certainty && a.Many == b.Many && a.Prefix == b.Prefix && a.Numeric == b.Numeric &&
		(!a.Known() || a.Text == b.Text) && slices.Equal(a.Values, b.Values) && slices.Equal(a.Variables, b.Variables) &&
		(len(a.From) == 0) == (len(b.From) == 0)
}

func sameVariable(a, b variable) bool {
	return a.array == b.array && a.exported == b.exported && a.unset == b.unset &&
		sameWord(a.value, b.value) && slices.EqualFunc(a.items, b.items, sameWord)
}

func (s *state) same(other *state) bool {
	return s == other || s.cwd == other.cwd && s.previous == other.previous && slices.Equal(s.pushed, other.pushed) &&
		maps.EqualFunc(s.variables, other.variables, sameVariable) && maps.Equal(s.functions, other.functions) &&
		slices.EqualFunc(s.args, other.args, sameWord)
}

// union returns the states of all lists, merged into one if they are too many.
func union(lists ...[]*state) []*state {
	var all []*state
	for _, list := range lists {
		for _, s := range list {
			at := slices.IndexFunc(all, s.same)
			if at < 0 {
				all = append(all, s)
			} else if all[at] != s {
				all[at] = all[at].join(s)
			}
		}
	}
	if len(all) > limit.ShellStates {
		return []*state{merge(all)}
	}
	return all
}

// merge returns one state that covers all of them.
func merge(states []*state) *state {
	merged := states[0]
	for _, s := range states[1:] {
		merged = merged.join(s)
	}
	return merged
}

func (s *state) join(other *state) *state {
	next := s.clone()
	if s.cwd != other.cwd {
		next.cwd = ""
	}
	if s.made != other.made {
		next.made = nil
	}
	if s.previous != other.previous {
		next.previous = ""
	}
	if !slices.Equal(s.pushed, other.pushed) {
		next.pushed = nil
	}
	if !slices.EqualFunc(s.args, other.args, sameWord) {
		next.args = variable{items: slices.Concat(s.args, other.args), array: true}.asUnknown("@").items
	}
	next.variables, next.functions = map[string]variable{}, map[string]*function{}
	for _, side := range []*state{s, other} {
		for name := range side.variables {
			next.variables[name] = joinVariables(name, s.lookup(name), other.lookup(name))
		}
		for name, fn := range side.functions {
			if next.functions[name] = fn; s.functions[name] != other.functions[name] {
				next.functions[name] = ambiguousFunction
			}
		}
	}
	return next
}

func joinVariables(name string, a, b variable) variable {
	from := command.Union(a.value.From, b.value.From)
	if sameVariable(a, b) {
		a.value.From = from
		return a
	}
	both := variable{items: slices.Concat(a.items, b.items, []command.Word{b.value}), value: a.value}
	both.array, both.exported = a.array || b.array, a.exported || b.exported
	joined := both.asUnknown(name)
	if !joined.array && isNumber(a.value) && isNumber(b.value) {
		joined.value = command.Number("$" + name).Choice([]string{command.Sample, ""})
		if !slices.Contains(slices.Concat(a.value.Candidates(), b.value.Candidates()), "") {
			joined.value = command.Number("$" + name)
		}
		joined.value.From = from
	}
	return joined
}

// isNumber reports whether each value is an integer or empty, and so evaluates to itself as arithmetic.
func isNumber(word command.Word) bool {
	if word.Certainty == command.Opaque || word.Certainty == command.Sampled && !word.Numeric {
		return false
	}
	return !slices.ContainsFunc(word.Candidates(), func(value string) bool {
		return strings.Trim(strings.TrimPrefix(strings.TrimSpace(value), "-"), "0123456789") != ""
	})
}
