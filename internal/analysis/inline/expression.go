package inline

import (
	"path"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/limit"
)

// expression reads values that are joined by +, / and %.
func (r *reader) expression() value {
	v := r.chain()
	for r.peek(0).is("+ / %") && v.kind != reference && !r.done() {
		switch operator, right := r.next().text, r.chain(); {
		case operator == "+" && v.kind == group:
			r.budget.Items(len(v.items) + len(right.items))
			v.items = append(v.items[:len(v.items):len(v.items)], asItems(right)...)
		case operator == "+":
			v = r.newText(v.outline() + right.outline())
		case operator == "/" && v.kind == text:
			v = r.joinPath([]value{v, right}, true)
		case operator == "%" && v.kind == text:
			v = r.newText(withGaps(v.text, "%", "sdr"))
		default:
			v = value{}
		}
	}
	return v
}

func asItems(v value) []value {
	if v.kind == group {
		return v.items
	}
	return []value{{}}
}

func (p *program) newText(content string) value {
	if p.budget.Text(len(content)); p.budget.Spent() {
		return value{}
	}
	return textOf(content)
}

// withGaps puts a gap for each placeholder of a format, which runs from a start to one of some characters.
func withGaps(format, start, ends string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(format, start)
		end := strings.IndexAny(after, ends)
		if !found || end < 0 {
			return out.String() + format
		}
		out.WriteString(strings.TrimSuffix(before, "$") + command.Gap)
		format = after[end+1:]
	}
}

// chain reads a value with its members, calls and indexes.
func (r *reader) chain() value {
	for r.takeWord("await") || r.takeWord("new") || r.peek(0).is("@ \\") && r.Language == PHP && r.take("@ \\") {
		r.budget.Items(1)
	}
	start := r.peek(0).start
	v, owner := r.primary(), value{}
	for v.kind != unknown || !r.peek(-1).is(endsOfValue) || r.peek(-1).is(") ]") {
		switch next := r.peek(0); {
		case r.done():
			return r.constant(v)
		case next.is(".") && r.peek(1).kind == name:
			r.at += 2
			owner = r.constant(v)
			v = r.member(owner, r.peek(-1).text)
			continue
		case next.is("[") && (v.kind != reference || next.start == r.peek(-1).end):
			v = r.member(v, r.group().item(0).outline())
		case next.is("("):
			args := r.group()
			v = r.call(v, owner, args, r.textFrom(start))
		case v.kind == reference && r.startsBareArguments(next):
			args := r.items("; ) ] }")
			v = r.call(v, owner, args, r.textFrom(start))
		default:
			return r.constant(v)
		}
		owner = value{}
	}
	return v
}

// startsBareArguments reports the arguments of a call without parentheses: Ruby's `system "ls"`, or JavaScript's $`ls`.
func (r *reader) startsBareArguments(next token) bool {
	if r.Language == Ruby {
		return next.kind != mark || next.is("[")
	}
	return r.Language == JavaScript && next.kind == str && next.start == r.peek(-1).end
}

func (r *reader) textFrom(start int) string {
	return r.source[start:max(start, min(r.peek(-1).end, start+limit.ShortWordBytes))]
}

func (r *reader) primary() value {
	if r.peek(0).is("( [ {") {
		isParenthesis := r.peek(0).is("(")
		g := r.group()
		if r.peek(0).is("=>") {
			r.forgetNamesBefore()
		} else if isParenthesis && len(g.items) == 1 && !r.peek(-2).is(",") {
			return g.items[0]
		}
		return g
	}
	switch t := r.next(); t.kind {
	case name:
		if v, bound := r.names[t.text]; bound {
			return v
		}
		return value{kind: reference, text: t.text}
	case str:
		content := r.pasted(t)
		for r.Language == Python && r.peek(0).kind == str && !r.done() {
			content = r.newText(content + r.pasted(r.next())).outline()
		}
		return textOf(content)
	case wordList:
		return value{kind: words, text: r.pasted(t)}
	case backquoted:
		r.start(Finding{Function: "`", Text: r.textFrom(t.start)}, []value{textOf(r.pasted(t))}, value{}, true)
	}
	return value{}
}

// forgetNamesBefore forgets the parameters of the arrow function whose arrow is next.
func (r *reader) forgetNamesBefore() {
	for back := -2; r.peek(back).kind == name || r.peek(back).is(","); back-- {
		r.names[r.peek(back).text] = value{}
	}
}

// pasted returns a string's text with the values of the code in it.
func (r *reader) pasted(t token) string {
	var out strings.Builder
	for i, part := range t.parts {
		if i%2 == 1 {
			part = r.newText(r.scan(part).outline()).outline()
		}
		out.WriteString(part)
	}
	return out.String()
}

// group reads what stands between two brackets.
func (r *reader) group() value {
	r.next()
	g := r.items(") ] }")
	r.take(") ] }")
	return g
}

// items reads values and named values up to one of some marks. The body of a function passes for such a list.
func (r *reader) items(ends string) value {
	g := value{kind: group}
	for !r.done() && !r.peek(0).is(ends) {
		if r.take(", ;") {
			continue
		}
		key := r.peek(0)
		isNamed := key.kind == name && (r.peek(1).is(":") || r.peek(1).is("=") && r.Language == Python) || key.kind == str && r.peek(1).is(": =>")
		if isNamed {
			r.at += 2
		}
		v := value{}
		if !r.peek(0).is(endsOfValue) {
			v = r.wholeValue()
		}
		for !r.done() && !r.peek(0).is(endsOfValue) {
			r.statement()
		}
		if !isNamed {
			g.items = append(g.items, v)
			continue
		}
		if g.fields == nil {
			g.fields = map[string]value{}
		}
		g.fields[key.text+strings.Join(key.parts, "")] = v
	}
	return g
}

// member returns what a dot leads to. On text, that is a method, whose name then starts with the dot.
func (p *program) member(of value, member string) value {
	switch {
	case of.kind == reference && (member == "promises" || member == "default"):
		return of
	case of.kind == reference && len(of.text) < limit.NameBytes:
		return value{kind: reference, text: of.text + "." + member}
	case of.isKnown() && member == "parent":
		return textOf(path.Join(of.text, ".."))
	case of.kind == text && p.Language == Ruby && command.Listed("to_s expand_path", member):
		return of
	case of.kind == text:
		return value{kind: reference, text: "." + member}
	}
	return value{}
}
