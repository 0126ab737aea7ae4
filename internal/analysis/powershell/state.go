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
	variables command.Variables[value]
	env       command.Variables[command.Word]
}

// scope follows the variables and the location through a script.
type scope struct {
	machine *machine
	state
	// item is $_, if it is bound.
	item *value
	// volatile counts the reasons why a variable, or the location, may change at any moment.
	volatile map[string]int
	// repeating is how many loops and script blocks are open.
	repeating int
}

func newScope(m *machine, inherited command.Context) *scope {
	sc := &scope{machine: m, volatile: map[string]int{}, state: state{
		cwds: []string{inherited.Cwd}, variables: command.NewVariables[value](m.call.Budget), env: command.NewVariables[command.Word](m.call.Budget),
	}}
	for _, name := range slices.Sorted(maps.Keys(inherited.Env)) {
		sc.env = sc.env.With(name, inherited.Env[name])
	}
	return sc
}

func (sc *scope) environment() map[string]command.Word {
	env := map[string]command.Word{}
	for _, name := range sc.env.Names() {
		env[name], _ = sc.env.Get(name)
	}
	return env
}

// set gives a variable a value. The name is that from variableName.
func (sc *scope) set(name string, v value) {
	if sc.variables.Len()+sc.env.Len() > limit.PowerShellVariables {
		sc.machine.host.Exceeded(&limit.Error{What: "variables", Limit: limit.PowerShellVariables})
	} else if name, ok := strings.CutPrefix(name, "env:"); ok {
		sc.env = sc.env.With(name, sc.machine.asString(v, "$env:"+name).words()[0])
	} else {
		sc.variables = sc.variables.With(name, v)
	}
}

// join makes the state cover another that control may also come from.
func (sc *scope) join(other state) {
	const most = limit.PowerShellDirectories
	if sc.cwds = command.Union(sc.cwds, other.cwds); len(sc.cwds) > most {
		sc.cwds = append(sc.cwds[:most-1:most-1], "")
	}
	if sc.machine.call.Budget.Items(len(sc.pushed)); !slices.EqualFunc(sc.pushed, other.pushed, slices.Equal) {
		sc.pushed = nil
	}
	for name := range sc.variables.Differing(other.variables) {
		a, _ := sc.variables.Get(name)
		b, _ := other.variables.Get(name)
		sc.machine.call.Budget.Items(a.weight() + b.weight())
		if a.empty() || b.empty() {
			sc.variables = sc.variables.With(name, a.then(b).orNull())
		} else {
			sc.variables = sc.variables.With(name, a.or(b))
		}
	}
	for name := range sc.env.Differing(other.env) {
		a, _ := sc.env.Get(name)
		if b, _ := other.env.Get(name); !sameWord(a, b) || a.Text == "" {
			sc.env = sc.env.With(name, command.Unknown("$env:"+name))
		}
	}
}

func (sc *scope) directories() []string {
	if sc.volatile[location] > 0 {
		return []string{""}
	}
	return sc.cwds
}

// maybe runs f for code that may be skipped.
func (sc *scope) maybe(f func()) {
	before := sc.state
	f()
	sc.join(before)
}

// repeat runs f for code that may run any number of times, and be left at any point.
func (sc *scope) repeat(f func(), nodes ...*syntax.Node) {
	changed := sc.machine.changes(nodes...)
	sc.repeating++
	sc.forget(changed)
	sc.maybe(f)
	sc.forget(changed)
	sc.repeating--
}

func (sc *scope) forget(names []string) {
	sc.machine.call.Budget.Items(8 * len(names))
	for _, name := range names {
		if name == location {
			sc.cwds, sc.pushed = []string{""}, nil
		} else {
			old, _ := sc.variables.Get(name)
			sc.set(name, some(kindObjects, "$"+name).derived(old))
		}
	}
}

// bindItem sets $_, and returns the function that restores it.
func (sc *scope) bindItem(v value) (restore func()) {
	outer := sc.item
	sc.item = &v
	return func() { sc.item = outer }
}

func (sc *scope) markVolatile(names []string, by int) {
	for _, name := range names {
		sc.volatile[name] += by
	}
}
