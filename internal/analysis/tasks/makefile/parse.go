package makefile

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
)

// rule is the line that the recipe lines below it belong to.
type rule struct {
	targets []*target
	// adds is set for `name::`, whose recipes all run.
	adds bool
}

// reader is the state of reading one file.
type reader struct {
	*makefile
	file       string
	lines      []string
	rule       *rule
	conditions conditions
}

func (m *makefile) abs(name string) string {
	if path.IsAbs(name) || strings.Index(name, ":/") == 1 {
		return name
	}
	return path.Join(m.Dir, name)
}

func (m *makefile) include(file string, optional bool) {
	text, exists, readable := m.Disk.Read(file)
	if !readable {
		m.unread = m.unread || exists || !optional || strings.Contains(file, "*")
		return
	}
	if !m.deeper() {
		return
	}
	m.Budget.Bytes(8 * len(text))
	m.assign(assignment{name: "MAKEFILE_LIST", operator: "+=", text: strings.ReplaceAll(file, "$", "$$"), internal: true})
	r := &reader{makefile: m, file: file, lines: splitLines(withoutMarkers(text))}
	for len(r.lines) > 0 && !m.Budget.Spent() {
		r.line(r.next())
	}
	m.depth--
}

func (r *reader) next() string {
	line := r.lines[0]
	r.lines = r.lines[1:]
	r.Budget.Items(10 + len(line)/20)
	return line
}

func (r *reader) line(line string) {
	prefix := cmp.Or(r.variables[".RECIPEPREFIX"].text, "\t")[:1]
	if text, isRecipe := strings.CutPrefix(line, prefix); isRecipe && r.rule != nil {
		r.addRecipe(strings.ReplaceAll(text, "\n"+prefix, "\n"))
		return
	}
	text := strings.TrimLeft(withoutComment(joinContinued(line)), " \t")
	word, rest := firstWord(text)
	a, assigns := parseAssignment(text)
	switch {
	case word == "":
	case !assigns && r.conditional(word, rest):
	case a.defines:
		a.text = r.definition()
		r.assignIfReached(a)
	case assigns:
		r.assignIfReached(a)
	case r.conditions.state() == no:
	case command.Listed("include -include sinclude", word):
		_, known := certain(r.expand(rest))
		r.rule, r.unread = nil, r.unread || !known
		for _, name := range r.names(rest) {
			r.include(r.abs(name), word != "include")
		}
	case word == "export" || word == "unexport":
		r.rule, r.exportsAll = nil, r.exportsAll || word == "export" && rest == ""
		for _, name := range r.names(rest) {
			r.exported[name] = word == "export"
		}
	default:
		r.addRule(text, line)
	}
}

func (r *reader) assignIfReached(a assignment) {
	switch r.conditions.state() {
	case maybe:
		a.text = unknown
		fallthrough
	case yes:
		r.rule = nil
		r.assign(a)
	}
}

// definition returns the lines up to the endef.
func (r *reader) definition() string {
	var body []string
	for open := 1; len(r.lines) > 0; {
		line := r.next()
		word, _ := firstWord(withoutComment(line))
		if open += map[string]int{"define": 1, "endef": -1}[word]; open == 0 {
			break
		}
		body = append(body, joinContinued(line))
	}
	return strings.Join(body, "\n")
}

// addRule reads `targets: prerequisites ; recipe`. whole is the line with its comment, which in a recipe is the shell's.
func (r *reader) addRule(text, whole string) {
	r.rule = &rule{}
	names, rest, isRule := cutOutside(text, ":")
	if !isRule {
		// Such a line is there for what its functions do, as with $(eval ...).
		_, known := certain(r.expand(text))
		r.unread = r.unread || !known
		return
	}
	rest, r.rule.adds = strings.CutPrefix(rest, ":")
	prerequisites, _, hasRecipe := cutOutside(rest, ";")
	a, assigns := parseAssignment(prerequisites)
	pattern, after, isStatic := cutOutside(prerequisites, ":")
	var needed []string
	if isStatic && !assigns {
		needed = r.names(strings.ReplaceAll(after, "|", " "))
	} else if !assigns {
		needed = r.names(strings.ReplaceAll(prerequisites, "|", " "))
	}
	for _, name := range r.names(names) {
		t := r.target(name)
		r.Budget.Items(4 + len(needed))
		switch {
		case assigns:
			t.assignments = append(t.assignments, a)
			continue
		case isStatic:
			t.stem, _ = stemOf(strings.TrimSpace(r.expand(pattern)), name)
			t.prerequisites = append(t.prerequisites, withStem(needed, t.stem)...)
		case r.startsRecipe() || hasRecipe:
			// The prerequisites of the rule with the recipe come first.
			r.Budget.Items(len(t.prerequisites))
			t.prerequisites = slices.Concat(needed, t.prerequisites)
		default:
			t.prerequisites = append(t.prerequisites, needed...)
		}
		r.rule.targets = append(r.rule.targets, t)
		if r.variables[".DEFAULT_GOAL"].text == "" && !strings.Contains(name, "%") && (name[0] != '.' || strings.Contains(name, "/")) {
			r.variables[".DEFAULT_GOAL"] = variable{text: name, expanded: true}
		}
	}
	if _, recipe, _ := cutOutside(whole, ";"); hasRecipe {
		r.addRecipe(recipe)
	}
}

func (r *reader) startsRecipe() bool {
	return !r.rule.adds && len(r.lines) > 0 && strings.HasPrefix(r.lines[0], "\t")
}

func (m *makefile) target(name string) *target {
	t := m.targets[name]
	if t == nil {
		t = &target{name: name}
		if strings.Contains(name, "%") {
			m.patterns = append(m.patterns, t)
		} else {
			m.targets[name] = t
		}
	}
	return t
}

func (r *reader) addRecipe(text string) {
	state := r.conditions.state()
	if state == no {
		return
	}
	r.Budget.Items(2 * len(r.rule.targets))
	for _, t := range r.rule.targets {
		if t.recipeOf != r.rule && !r.rule.adds && state == yes {
			t.recipe = nil
		}
		t.recipe, t.recipeOf = append(t.recipe, recipeLine{r.file, text}), r.rule
	}
}

// names returns the known words of a list of targets or files.
func (m *makefile) names(text string) (names []string) {
	for _, word := range strings.Fields(m.expand(text)) {
		if name, known := certain(word); known && name != "" && name != "./" {
			names = append(names, strings.TrimPrefix(name, "./"))
		}
	}
	return names
}
