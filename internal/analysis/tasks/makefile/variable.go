package makefile

import (
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
	"regate/internal/analysis/tasks"
)

type variable struct {
	text string
	// expanded is set if the text is the value, as after :=. Otherwise it is expanded at each use.
	expanded bool
	// assigned is set unless make or the environment gave the value, and overridden if only `override` can change it.
	assigned, overridden bool
}

type assignment struct {
	name, operator, text                  string
	overrides, exports, defines, internal bool
}

func defaultVariables(request tasks.Request) map[string]variable {
	variables := map[string]variable{}
	for name, text := range request.Env {
		variables[name] = variable{text: strings.ReplaceAll(withoutMarkers(text), command.Gap, unknown), expanded: true}
	}
	for name, text := range map[string]string{"MAKE": "make", "RM": "rm -f", "CC": "cc", "CXX": "g++", "AR": "ar", "CURDIR": request.Dir} {
		if _, inherited := variables[name]; !inherited {
			variables[name] = variable{text: text, expanded: true}
		}
	}
	variables["SHELL"] = variable{text: "/bin/sh", expanded: true}
	return variables
}

// parseAssignment reads a line such as `export NAME := text` or `define NAME`.
func parseAssignment(line string) (a assignment, ok bool) {
	for {
		word, rest := firstWord(line)
		if !command.Listed("export override private define", word) || rest == "" || strings.ContainsAny(rest[:1], "=:?+!") {
			break
		}
		a.exports, a.overrides, a.defines = a.exports || word == "export", a.overrides || word == "override", a.defines || word == "define"
		line = rest
	}
	left, text, found := cutOutside(line, "=")
	if !found && !a.defines {
		return assignment{}, false
	}
	a.name = strings.TrimRight(left, ":?+!")
	a.operator, a.name, a.text = left[len(a.name):]+"=", strings.TrimSpace(a.name), strings.TrimLeft(text, " \t")
	if _, _, isMore := cutOutside(a.name, ": \t"); isMore || a.name == "" {
		return assignment{}, false
	}
	a.text = strings.ReplaceAll(a.text, command.Gap, unknown)
	return a, true
}

func (m *makefile) assign(a assignment) {
	name, known := certain(m.expand(a.name))
	old, defined := m.variables[name]
	if _, inherited := m.Env[name]; a.exports || inherited {
		m.exported[name] = true
	}
	if !known || old.overridden && !a.overrides || a.operator == "?=" && defined {
		return
	}
	v := variable{text: a.text, assigned: !a.internal && syntax.ValidName(name) && name != "SHELL", overridden: a.overrides}
	switch {
	case a.operator == "!=":
		v.text = unknown
	case strings.HasPrefix(a.operator, ":"):
		v.text, v.expanded = m.expand(a.text), true
	case a.operator == "+=" && defined:
		if v.expanded = old.expanded; v.expanded {
			v.text = m.expand(a.text)
		}
		if m.Budget.Bytes(len(old.text)); old.text != "" {
			v.text = old.text + " " + v.text
		}
	}
	m.variables[name] = v
}

// bind gives variables values, such as $@ or the $(1) of a call, until the returned function is called.
func (m *makefile) bind(values map[string]string) (restore func()) {
	before := map[string]*variable{}
	for name, text := range values {
		before[name] = nil
		if old, defined := m.variables[name]; defined {
			before[name] = &old
		}
		m.variables[name] = variable{text: text, expanded: true}
	}
	return func() {
		for name, old := range before {
			if delete(m.variables, name); old != nil {
				m.variables[name] = *old
			}
		}
	}
}

func (m *makefile) value(name string) string {
	v, defined := m.variables[name]
	switch {
	case defined && v.expanded:
		m.Budget.Text(len(v.text))
		return v.text
	case defined:
		return m.expand(v.text)
	case strings.Trim(name, "0123456789") == "":
		return ""
	// The shell knows these two, whatever else is defined.
	case name == "HOME" || name == "PWD":
		return "${" + name + "}"
	case m.unread || !syntax.ValidName(name) || command.Listed("MAKEFLAGS MFLAGS MAKELEVEL MAKE_VERSION", name):
		return unknown
	}
	return undefinedStart + name + undefinedEnd
}

func (m *makefile) expand(text string) string {
	if m.Budget.Text(len(text)); !strings.Contains(text, "$") {
		return text
	}
	if !m.deeper() {
		return unknown
	}
	defer func() { m.depth-- }()
	var out strings.Builder
	for !m.Budget.Spent() {
		start := strings.IndexByte(text, '$')
		if start < 0 {
			return out.String() + text
		}
		end := referenceEnd(text, start)
		out.WriteString(text[:start])
		switch inside := text[start+1 : end]; {
		case inside == "$" || inside == "":
			out.WriteByte('$')
		case len(inside) == 1:
			out.WriteString(m.value(inside))
		default:
			out.WriteString(m.reference(inside[1 : len(inside)-1]))
		}
		m.Budget.Items(4)
		text = text[end:]
	}
	return unknown
}

// reference expands what stands inside $(...).
func (m *makefile) reference(inside string) string {
	if end := strings.IndexAny(inside, " \t"); end > 0 && !strings.ContainsAny(inside[:end], "$:") {
		return m.function(firstWord(inside))
	}
	name, known := certain(m.expand(inside))
	name, change, edits := strings.Cut(name, ":")
	if !known {
		return unknown
	} else if !edits {
		return m.value(name)
	}
	from, to, _ := strings.Cut(change, "=")
	if !strings.Contains(from, "%") {
		from, to = "%"+from, "%"+to
	}
	return m.textFunction("patsubst", []string{from, to, m.value(name)})
}
