package justfile

import (
	"path"
	"slices"
	"strings"
)

func (r *run) load(file, dir string) *module {
	m := &module{
		run: r, file: file, dir: dir, recipes: map[string]*recipe{}, aliases: map[string]string{}, modules: map[string][]string{},
		variables: map[string][]token{}, settings: map[string][]token{}, values: map[string]string{},
	}
	m.read(file)
	return m
}

func (m *module) read(file string) {
	text, exists, readable := m.Disk.Read(file)
	if m.plan.Partial = m.plan.Partial || exists && !readable; !readable || !m.deeper() {
		return
	}
	defer func() { m.depth-- }()
	attributes := map[string]string{}
	for text != "" && !m.Budget.Spent() {
		var line []token
		line, text = tokens(text, "\n")
		m.Budget.Items(4 + 4*len(line))
		if len(line) > 0 && line[0].is("[") {
			addAttributes(attributes, line[1:])
		} else if len(line) > 0 {
			if !m.statement(file, line) {
				text = m.addRecipe(&recipe{file: file, attributes: attributes}, line, text)
			}
			attributes = map[string]string{}
		}
	}
}

// addAttributes reads `private, script("bash")]`, and keeps the first argument of each.
func addAttributes(attributes map[string]string, line []token) {
	for i, t := range line {
		if t.kind != name {
			continue
		}
		if attributes[t.text] = ""; i+2 < len(line) && line[i+2].kind == quoted {
			attributes[t.text] = line[i+2].text
		}
	}
}

// statement reads a line that is no recipe, and reports whether it is one.
func (m *module) statement(file string, line []token) bool {
	first, last := line[0], line[len(line)-1]
	assigns := slices.IndexFunc(line, func(t token) bool { return t.is(":=") })
	switch {
	case assigns == 1:
		m.variables[first.text] = line[2:]
	case assigns == 2 && first.text == "export":
		m.variables[line[1].text], m.exported = line[3:], append(m.exported, line[1].text)
	case assigns == 2 && first.text == "alias":
		m.aliases[line[1].text] = last.text
	case assigns == 2 && first.text == "set":
		m.settings[line[1].text] = line[3:]
	case assigns < 0 && slices.ContainsFunc(line, func(t token) bool { return t.is(":") }):
		return false
	case first.text == "set":
		m.settings[last.text] = []token{}
	case first.text == "import":
		m.read(joined(path.Dir(file), last.text))
	case first.text == "mod" && last.kind == quoted && len(line) > 2:
		at := joined(path.Dir(file), last.text)
		m.modules[line[len(line)-2].text] = append(moduleFiles(at), at)
	case first.text == "mod":
		at := path.Join(path.Dir(file), last.text)
		m.modules[last.text] = append([]string{at + ".just"}, moduleFiles(at)...)
	}
	return true
}

func moduleFiles(dir string) []string {
	return []string{dir + "/mod.just", dir + "/justfile", dir + "/Justfile", dir + "/.justfile"}
}

// addRecipe reads a recipe's first line, and takes its body off the text.
func (m *module) addRecipe(r *recipe, line []token, text string) (rest string) {
	e := &evaluator{module: m, rest: line}
	e.take("@")
	r.name = e.next().text
	for len(e.rest) > 0 && !e.take(":") {
		p := parameter{variadic: e.take("*") || e.take("+"), exported: e.take("$"), name: e.next().text}
		if e.take("=") {
			p.fallback = e.skipValue()
		}
		r.parameters = append(r.parameters, p)
	}
	for side := &r.before; len(e.rest) > 0; {
		if e.take("&&") {
			side = &r.after
		} else if e.rest[0].is("(") {
			group := e.skipValue()
			*side = append(*side, group[1:max(1, len(group)-1)])
		} else {
			*side = append(*side, []token{e.next()})
		}
	}
	r.body, rest = body(text)
	if m.Budget.Bytes(8 * (len(text) - len(rest))); !r.isFor(m.OS) {
		return rest
	}
	m.recipes[r.name] = r
	if _, isDefault := r.attributes["default"]; isDefault || m.first == nil && r.file == m.file {
		m.first = r
	}
	return rest
}

// body returns the indented lines that the text starts with, less the indentation of the first.
func body(text string) (lines []string, rest string) {
	indent := ""
	for text != "" {
		line, after, _ := strings.Cut(text, "\n")
		content := strings.TrimLeft(line, " \t")
		if content != "" && content == line {
			break
		}
		if text = after; content == "" && lines == nil {
			continue
		} else if lines == nil {
			indent = line[:len(line)-len(content)]
		}
		lines = append(lines, strings.TrimPrefix(line, indent))
	}
	return lines, text
}

func (r *recipe) isFor(os string) bool {
	restricted := false
	for attribute, fits := range map[string]bool{"linux": os == "linux", "macos": os == "darwin", "unix": os != "windows", "windows": os == "windows"} {
		if _, named := r.attributes[attribute]; named && fits {
			return true
		} else if named {
			restricted = true
		}
	}
	return !restricted
}
