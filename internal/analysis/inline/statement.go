package inline

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/limit"
)

// reader goes through the tokens of one text.
type reader struct {
	*program
	source string
	tokens []token
	at     int
}

func (r *reader) done() bool { return r.at >= len(r.tokens) || r.budget.Spent() }

// peek returns the token so many places on. Beyond the text there are only ends of lines.
func (r *reader) peek(ahead int) token {
	if at := r.at + ahead; at >= 0 && at < len(r.tokens) {
		return r.tokens[at]
	}
	return token{text: newline}
}

func (r *reader) next() token {
	r.at++
	r.budget.Items(3)
	return r.peek(-1)
}

func (r *reader) take(marks string) bool {
	found := r.peek(0).is(marks) && r.at < len(r.tokens)
	if found {
		r.at++
	}
	return found
}

func (r *reader) takeWord(word string) bool {
	found := r.peek(0).kind == name && r.peek(0).text == word
	if found {
		r.at++
	}
	return found
}

const endsOfValue = "; , ) ] }"

// statement takes at least one token: an import, an assignment, or an expression, whose value it returns.
func (r *reader) statement() value {
	if r.depth++; r.depth > limit.Nesting {
		r.at = len(r.tokens)
	}
	defer func() { r.depth-- }()
	first, second := r.peek(0), r.peek(1)
	switch {
	case first.is("{"):
		if names := r.destructured(); names != nil {
			r.bindMembers(names, r.wholeValue())
			return value{}
		}
	case first.kind != name:
	case second.is("="):
		r.at += 2
		r.names[first.text] = r.wholeValue()
		return value{}
	case second.is("+= -= /= .= =>"):
		r.names[first.text] = value{}
	case command.Listed("import from include", first.text) && !second.is("( ."):
		r.imports()
		return value{}
	case command.Listed("def function lambda for as", first.text):
		r.forgetParameters()
		return value{}
	}
	return r.expression()
}

// wholeValue returns the value of an expression, unless more follows that is not understood, as in `a if b else c`.
func (r *reader) wholeValue() value {
	if v := r.statement(); r.peek(0).is(endsOfValue) {
		return v
	}
	return value{}
}

// forgetParameters takes the names after `def`, `for` and their like, which hide any earlier value.
func (r *reader) forgetParameters() {
	for r.next(); !r.done() && !r.peek(0).is("; : ) { =") && !command.Listed("in of", r.peek(0).text); {
		if t := r.next(); t.kind == name {
			r.names[t.text] = value{}
		}
	}
}

// destructured takes `{a, b: c} =`, and returns each new name with its member.
func (r *reader) destructured() map[string]string {
	start := r.at
	r.at++
	if names := r.importedNames(); r.take("}") && r.take("=") {
		return names
	}
	r.at = start
	return nil
}

// importedNames takes `a, b as c, d.e`, and returns each new name with what it stands for.
func (r *reader) importedNames() map[string]string {
	names := map[string]string{}
	for r.peek(0).kind == name || r.peek(0).is("*") {
		path := []string{r.next().text}
		for r.take(".") {
			path = append(path, r.next().text)
		}
		if r.takeWord("as") || r.take(":") {
			names[r.next().text] = strings.Join(path, ".")
		} else {
			names[path[0]] = path[0]
		}
		if !r.take(",") {
			break
		}
	}
	r.take(newline)
	return names
}

func (r *reader) bindMembers(names map[string]string, of value) {
	for local, original := range names {
		r.names[local] = r.member(of, original)
	}
}

func (r *reader) imports() {
	switch keyword := r.next().text; {
	case keyword == "include":
		r.open(r.next().text)
	case keyword == "from":
		from := r.expression()
		r.takeWord("import")
		r.take("(")
		names := r.importedNames()
		if r.bindMembers(names, from); names["*"] != "" {
			r.open(from.text)
		}
	case r.Language == Python:
		for local, full := range r.importedNames() {
			r.names[local] = value{kind: reference, text: full}
		}
	default:
		whole, members := r.importedNames(), map[string]string{}
		if r.take("{") {
			members = r.importedNames()
			r.take("}")
		}
		r.takeWord("from")
		from := module(r.expression())
		for local := range whole {
			r.names[local] = from
		}
		r.bindMembers(members, from)
	}
}

func (p *program) open(module string) {
	if len(p.opened) < limit.Nesting && !slices.Contains(p.opened, module) {
		p.opened = append(p.opened, module)
	}
}

// module returns the reference to a module that is given by its name, as in require("node:fs/promises").
func module(named value) value {
	if !named.isKnown() {
		return value{}
	}
	return value{kind: reference, text: strings.TrimSuffix(strings.TrimPrefix(named.text, "node:"), "/promises")}
}
