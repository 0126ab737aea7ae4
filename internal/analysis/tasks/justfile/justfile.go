// Package justfile finds the recipes that just would run for some words.
//
// It follows variables, parameters, dependencies, aliases, imports and modules.
package justfile

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/tasks"
	"regate/internal/limit"
)

// module is one justfile, with those that it imports.
type module struct {
	*run
	file, dir string
	recipes   map[string]*recipe
	first     *recipe
	aliases   map[string]string
	// variables and settings hold expressions, and values the variables that are worked out.
	variables, settings map[string][]token
	values              map[string]string
	exported            []string
	// modules holds the files in which each module may be.
	modules map[string][]string
}

type recipe struct {
	name, file string
	attributes map[string]string
	parameters []parameter
	// before and after are the dependencies on each side of &&: a name, then expressions.
	before, after [][]token
	body          []string
}

type parameter struct {
	name               string
	fallback           []token
	variadic, exported bool
}

// run is one use of just.
type run struct {
	tasks.Request
	done  map[string]bool
	depth int
	plan  tasks.Plan
}

// Read returns what just would run.
func Read(request tasks.Request) tasks.Plan {
	r := &run{Request: request, done: map[string]bool{}}
	root, words := r.load(request.Files[0], request.Dir), request.Words
	for ; len(words) > 0 && strings.Contains(words[0], "="); words = words[1:] {
		name, value, _ := strings.Cut(words[0], "=")
		root.values[name] = value
	}
	for ok := true; ok; ok = len(words) > 0 && !r.Budget.Spent() {
		words = root.invoke(words)
	}
	r.plan.Partial = r.plan.Partial || r.Budget.Spent()
	return r.plan
}

// deeper counts a level of files, expressions or dependencies. If it returns true, the caller lowers depth when it is done.
func (r *run) deeper() bool {
	if r.Budget.Items(10); r.depth >= limit.Nesting || r.Budget.Spent() {
		r.plan.Partial = true
		return false
	}
	r.depth++
	return true
}

// invoke runs the recipe that the words start with, and returns those that are not its arguments.
func (m *module) invoke(words []string) (rest []string) {
	if len(words) == 0 {
		m.perform(m.first, nil)
		return nil
	}
	name, below, qualified := strings.Cut(cmp.Or(m.aliases[words[0]], words[0]), "::")
	if rest = words[1:]; qualified {
		rest = append([]string{below}, rest...)
	}
	for _, file := range m.modules[name] {
		if _, exists, _ := m.Disk.Read(file); exists && m.deeper() {
			defer func() { m.depth-- }()
			return m.load(file, path.Dir(file)).invoke(rest)
		}
	}
	found := m.recipes[name]
	if found == nil {
		m.plan.Partial = true
		return nil
	}
	count := min(len(rest), len(found.parameters))
	if count > 0 && found.parameters[len(found.parameters)-1].variadic {
		count = len(rest)
	}
	m.perform(found, rest[:count])
	return rest[count:]
}

func (m *module) perform(r *recipe, args []string) {
	if r == nil {
		return
	}
	key := strings.Join(append([]string{m.file, r.name}, args...), "\x00")
	if m.Budget.Text(len(key)); m.done[key] || !m.deeper() {
		return
	}
	defer func() { m.depth-- }()
	m.done[key] = true
	scope, step := map[string]string{}, tasks.Step{File: r.file, Dir: m.directory(r), Env: m.environment()}
	for i, p := range r.parameters {
		switch {
		case i < len(args) && p.variadic:
			scope[p.name] = strings.Join(args[i:], " ")
		case i < len(args):
			scope[p.name] = args[i]
		default:
			if scope[p.name] = ""; p.fallback != nil {
				scope[p.name] = m.evaluate(p.fallback, scope)
				args = append(args[:len(args):len(args)], scope[p.name])
			}
		}
		if p.exported || m.isSet("export") {
			step.Env[p.name] = scope[p.name]
		}
	}
	if _, own := r.attributes["positional-arguments"]; own || m.isSet("positional-arguments") {
		step.Args = append([]string{r.name}, args...)
	}
	m.dependOn(r.before, scope)
	m.addSteps(r, step, scope)
	m.dependOn(r.after, scope)
}

func (m *module) dependOn(dependencies [][]token, scope map[string]string) {
	for _, dependency := range dependencies {
		if m.Alone || len(dependency) == 0 {
			continue
		}
		words := []string{dependency[0].text}
		for e := (&evaluator{m, scope, dependency[1:]}); len(e.rest) > 0; {
			words = append(words, e.expression())
		}
		m.invoke(words)
	}
}

func (m *module) addSteps(r *recipe, step tasks.Step, scope map[string]string) {
	if len(r.body) == 0 {
		return
	}
	interpreter, isScript := r.attributes["script"]
	if shebang, ok := strings.CutPrefix(r.body[0], "#!"); ok || isScript {
		step.Interpreter, step.Source = interpreter, m.interpolate(strings.Join(r.body, "\n"), scope)
		if ok {
			step.Interpreter = m.interpolate(shebang, scope)
		}
		m.plan.Steps = append(m.plan.Steps, step)
		return
	}
	step.Interpreter = m.shell()
	for lines := r.body; len(lines) > 0; lines = lines[1:] {
		parts := []string{lines[0]}
		for ; strings.HasSuffix(lines[0], `\`) && len(lines) > 1; lines = lines[1:] {
			parts[len(parts)-1] = strings.TrimSuffix(parts[len(parts)-1], `\`)
			parts = append(parts, strings.TrimLeft(lines[1], " \t"))
		}
		line := strings.Join(parts, "")
		text := strings.TrimLeft(line, "@-")
		if step.Source, step.MayFail = m.interpolate(text, scope), strings.Contains(line[:len(line)-len(text)], "-"); step.Source != "" {
			m.plan.Steps = append(m.plan.Steps, step)
		}
	}
}

// shell returns the program that gets each line, with its flags.
func (m *module) shell() string {
	setting := m.settings["shell"]
	if own := m.settings["windows-shell"]; own != nil && m.OS == "windows" {
		setting = own
	}
	if len(setting) < 2 {
		return "sh -cu"
	}
	var words []string
	for _, t := range setting {
		if t.kind == quoted {
			words = append(words, t.text)
		}
	}
	return strings.Join(words, " ")
}

func (m *module) directory(r *recipe) string {
	dir := m.dir
	if setting := m.settings["working-directory"]; setting != nil {
		dir = joined(dir, m.evaluate(setting, nil))
	}
	if _, stays := r.attributes["no-cd"]; stays {
		return m.StartDir
	}
	return joined(dir, r.attributes["working-directory"])
}

func joined(dir, name string) string {
	if path.IsAbs(name) {
		return name
	}
	return path.Join(dir, name)
}

func (m *module) isSet(setting string) bool {
	value, named := m.settings[setting]
	return named && (len(value) == 0 || value[0].text == "true")
}

func (m *module) environment() map[string]string {
	env := map[string]string{}
	names := m.exported
	if m.isSet("export") {
		m.Budget.Items(4 * len(m.variables))
		names = slices.Sorted(maps.Keys(m.variables))
	}
	for _, name := range names[:min(len(names), limit.TaskVariables)] {
		env[name] = m.variable(name)
	}
	// A file of variables may choose another cluster or account.
	m.plan.Partial = m.plan.Partial || len(names) > limit.TaskVariables || m.isSet("dotenv-load")
	return env
}
