// Package makefile finds the recipes that GNU make would run for some goals.
//
// It follows variables, conditionals, includes, prerequisites and simple pattern rules. Every
// target is taken to be out of date. Of a conditional that it cannot decide, it keeps the
// recipes of both arms, and takes the variables that they set for unknown.
package makefile

import (
	"maps"
	"slices"
	"strings"

	"regate/internal/analysis/tasks"
	"regate/internal/limit"
)

// target is all that the rules say of one name, or of one pattern.
type target struct {
	name          string
	prerequisites []string
	recipe        []recipeLine
	// recipeOf is the rule that the recipe comes from: a later rule's recipe replaces it.
	recipeOf *rule
	stem     string
	// assignments hold while the target and its prerequisites are made.
	assignments []assignment
}

type recipeLine struct{ file, text string }

type makefile struct {
	tasks.Request
	variables map[string]variable
	exported  map[string]bool
	targets   map[string]*target
	patterns  []*target
	// unread is set once there may be definitions that were not seen, so that an undefined variable need not be empty.
	unread, exportsAll bool

	made  map[string]bool
	depth int
	plan  tasks.Plan
}

// Read returns what make would run.
func Read(request tasks.Request) tasks.Plan {
	m := &makefile{Request: request, exported: map[string]bool{}, targets: map[string]*target{}, made: map[string]bool{}}
	m.variables = defaultVariables(request)
	var goals []string
	for _, word := range request.Words {
		if a, ok := parseAssignment(word); ok {
			a.overrides, a.exports = true, true
			m.assign(a)
		} else if strings.Trim(word, "0123456789") != "" {
			// A number belongs to -j.
			goals = append(goals, word)
		}
	}
	m.variables["MAKECMDGOALS"] = variable{text: strings.Join(goals, " "), expanded: true}
	for _, file := range request.Files {
		m.include(file, false)
	}
	if len(goals) == 0 {
		goals = m.names("$(.DEFAULT_GOAL)")
	}
	for _, goal := range goals {
		m.make(strings.TrimPrefix(goal, "./"))
	}
	m.plan.Partial = m.plan.Partial || m.unread || m.Budget.Spent()
	return m.plan
}

// deeper counts a level of includes, variables or prerequisites. If it returns true, the caller lowers depth when it is done.
func (m *makefile) deeper() bool {
	if m.Budget.Steps(1); m.depth >= limit.Nesting || m.Budget.Spent() {
		m.unread = true
		return false
	}
	m.depth++
	return true
}

func (m *makefile) make(name string) {
	if m.made[name] || !m.deeper() {
		return
	}
	defer func() { m.depth-- }()
	m.made[name] = true
	t := m.ruleFor(name)
	if len(t.assignments) > 0 {
		defer func(variables map[string]variable, exported map[string]bool) {
			m.variables, m.exported = variables, exported
		}(m.variables, m.exported)
		m.variables, m.exported = maps.Clone(m.variables), maps.Clone(m.exported)
		m.Budget.Items(2 * len(m.variables))
		for _, a := range t.assignments {
			m.assign(a)
		}
	}
	for _, prerequisite := range t.prerequisites {
		m.make(prerequisite)
	}
	if len(t.recipe) > 0 {
		m.run(t)
	}
}

// ruleFor returns a target, with the recipe of the pattern rule that fits it best if it has none of its own.
func (m *makefile) ruleFor(name string) target {
	t := target{name: name}
	if own := m.targets[name]; own != nil {
		t = *own
	}
	if phony := m.targets[".PHONY"]; len(t.recipe) > 0 || phony != nil && m.isAmong(phony.prerequisites, name) {
		return t
	}
	own := t.prerequisites
	m.Budget.Items(2 * len(m.patterns))
	for _, pattern := range m.patterns {
		stem, fits := stemOf(pattern.name, name)
		// `%:` would also fit each source file, which make leaves alone.
		if !fits || stem == "" || len(pattern.recipe) == 0 || t.stem != "" && len(stem) >= len(t.stem) || pattern.name == "%" && m.depth > 1 {
			continue
		}
		needed := withStem(pattern.prerequisites, stem)
		if !slices.ContainsFunc(needed, func(name string) bool { return m.targets[name] == nil && !m.exists(name) }) {
			t.recipe, t.stem, t.prerequisites = pattern.recipe, stem, append(needed, own...)
		}
	}
	return t
}

func (m *makefile) isAmong(names []string, name string) bool {
	m.Budget.Items(len(names) / 4)
	return slices.Contains(names, name)
}

func (m *makefile) exists(name string) bool {
	_, exists, _ := m.Disk.Read(m.abs(name))
	return exists
}

// run adds the steps of a target's recipe.
func (m *makefile) run(t target) {
	automatic := map[string]string{"@": t.name, "*": t.stem, "<": "", "^": strings.Join(t.prerequisites, " ")}
	if len(t.prerequisites) > 0 {
		automatic["<"] = t.prerequisites[0]
	}
	defer m.bind(automatic)()
	env, oneShell, first := m.environment(), m.targets[".ONESHELL"] != nil, len(m.plan.Steps)
	shell, _ := certain(m.expand("$(SHELL)"))
	for _, line := range t.recipe {
		_, mayFail := withoutMarks(line.text)
		// A variable from `define` may hold several lines.
		for _, text := range splitLines(m.expand(line.text)) {
			text, marked := withoutMarks(text)
			switch text = forShell(text); {
			case strings.TrimSpace(text) == "":
			case oneShell && len(m.plan.Steps) > first:
				m.Budget.Bytes(len(m.plan.Steps[first].Source))
				m.plan.Steps[first].Source += "\n" + text
			default:
				step := tasks.Step{File: line.file, Dir: m.Dir, Source: text, Interpreter: shell, Env: env, MayFail: mayFail || marked}
				m.plan.Steps = append(m.plan.Steps, step)
			}
		}
	}
}

// environment returns the exported variables.
func (m *makefile) environment() map[string]string {
	env := map[string]string{}
	m.Budget.Items(4 * len(m.variables))
	for _, name := range slices.Sorted(maps.Keys(m.variables)) {
		if v := m.variables[name]; !v.assigned || !m.exported[name] && !m.exportsAll {
			continue
		}
		if len(env) == limit.TaskVariables {
			m.plan.Partial = true
			break
		}
		env[name] = forShell(m.value(name))
	}
	return env
}

// withoutMarks removes the @, - and + that start a recipe's line, and variables such as $(Q) that are not defined.
func withoutMarks(text string) (rest string, mayFail bool) {
	for {
		rest = strings.TrimLeft(text, "@+- \t")
		mayFail = mayFail || strings.Contains(text[:len(text)-len(rest)], "-")
		if !strings.HasPrefix(rest, undefinedStart) {
			return rest, mayFail
		}
		_, text, _ = strings.Cut(rest, undefinedEnd)
	}
}

// splitLines cuts text at each newline that no backslash continues.
func splitLines(text string) (lines []string) {
	start := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '\n':
			lines, start = append(lines, text[start:i]), i+1
		}
	}
	return append(lines, text[start:])
}
