package author

import (
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// place is where in the input document the value of a Rego term comes from.
type place struct {
	// path is like "segment.paths[].scope". It is empty for a value of unknown origin.
	path string
	// segment is the variable that holds the segment.
	segment ast.Var
	// guessed is set where a value of unknown origin is only used like a segment.
	guessed bool
}

func (p place) then(step string) place {
	if p.path != "" {
		p.path += step
	}
	if p.path == "input.segments[]" {
		p.path = "segment"
	}
	return p
}

func (p place) holdsFlags() bool {
	return p.path == "segment.flags" || p.path == "segment.global_flags"
}

// binding is what a variable stands for: a term, or with a step, one of its items or keys.
type binding struct {
	term *ast.Term
	step string
}

const (
	anyItem = "[]"
	keys    = "#keys"
)

// scope follows the variables of one rule. A variable bound twice is not followed.
type scope struct {
	bound map[ast.Var][]binding
	depth int
}

func newScope(module *ast.Module, rule *ast.Rule) *scope {
	s := &scope{bound: map[ast.Var][]binding{}}
	bind := func(variable, to *ast.Term, step string) {
		if variable == nil {
			return
		}
		if v, ok := variable.Value.(ast.Var); ok {
			s.bound[v] = append(s.bound[v], binding{to, step})
		}
	}
	for _, other := range module.Rules {
		if head := other.Head; len(head.Ref()) == 1 && head.Value != nil && len(head.Args) == 0 && head.Value.IsGround() {
			bind(head.Ref()[0], head.Value, "")
		}
	}
	for _, arg := range rule.Head.Args {
		bind(arg, nil, "")
	}
	ast.WalkExprs(rule, func(expr *ast.Expr) bool {
		switch terms := expr.Terms.(type) {
		case *ast.Every:
			bind(terms.Key, terms.Domain, keys+anyItem)
			bind(terms.Value, terms.Domain, anyItem)
		case *ast.SomeDecl:
			if call, ok := terms.Symbols[0].Value.(ast.Call); ok {
				domain := call[len(call)-1]
				bind(call[len(call)-2], domain, anyItem)
				if len(call) == 4 {
					bind(call[1], domain, keys+anyItem)
				}
			}
		default:
			if expr.IsAssignment() {
				bind(expr.Operand(0), expr.Operand(1), "")
			}
		}
		return false
	})
	return s
}

// follow calls f with the binding of a variable, if it has exactly one.
func (s *scope) follow(v ast.Var, f func(binding)) {
	const deepest = 16
	if b := s.bound[v]; len(b) == 1 && b[0].term != nil && s.depth < deepest {
		s.depth++
		f(b[0])
		s.depth--
	}
}

func (s *scope) place(term *ast.Term) (p place) {
	switch value := term.Value.(type) {
	case ast.Var:
		if value == "input" || value == "data" {
			return place{path: string(value)}
		}
		s.follow(value, func(b binding) { p = s.place(b.term).then(b.step) })
		if p.segment == "" && (p.path == "" || p.path == "segment") {
			p.segment = value
		}
	case ast.Ref:
		p = s.place(value[0])
		for _, part := range value[1:] {
			field, ok := part.Value.(ast.String)
			switch {
			case p.path == "segment.subcommand" && part.Equal(ast.InternedTerm(0)):
				p = p.then("[0]")
			case !ok:
				p = p.then(anyItem)
			case p.path == "" && slices.Contains(segmentFields, string(field)):
				p.path, p.guessed = "segment."+string(field), true
			default:
				p = p.then("." + string(field))
			}
		}
	case ast.Call:
		if value[0].String() == ast.ObjectKeys.Name && len(value) == 2 {
			return s.place(value[1]).then(keys)
		}
	case *ast.SetComprehension:
		if items := s.place(value.Term); strings.HasSuffix(items.path, anyItem) {
			items.path = strings.TrimSuffix(items.path, anyItem)
			return items
		}
	}
	return p
}

var segmentFields = []string{"program", "subcommand", "effects", "flags", "global_flags", "paths", "unknowns", "tags"}

// literals returns the strings that a term is, may be, or holds.
func (s *scope) literals(term *ast.Term) (found []*ast.Term) {
	collect := func(item *ast.Term) { found = append(found, s.literals(item)...) }
	switch value := term.Value.(type) {
	case ast.String:
		return []*ast.Term{term}
	case ast.Set:
		value.Foreach(collect)
	case *ast.Array:
		value.Foreach(collect)
	case ast.Var:
		s.follow(value, func(b binding) {
			if !strings.HasPrefix(b.step, keys) {
				collect(b.term)
			}
		})
	}
	return found
}

func isString(term *ast.Term) bool {
	_, ok := term.Value.(ast.String)
	return ok
}

// comparison is a place that a rule tests against literal strings.
type comparison struct {
	place
	literals []*ast.Term
	// required is set if the rule's body fails unless the test holds.
	required bool
	// ordered is set if the literals are the words of one list, from its start.
	ordered bool
}

// comparisons lists the tests of a rule.
func (s *scope) comparisons(rule *ast.Rule) (all []comparison) {
	add := func(p place, against *ast.Term, required bool) {
		if literals := s.literals(against); p.path != "" && len(literals) > 0 {
			list, ok := against.Value.(*ast.Array)
			all = append(all, comparison{p, literals, required, ok && list.Len() == len(literals) && isString(list.Elem(0))})
		}
	}
	call := func(terms []*ast.Term, required bool) {
		if len(terms) < 3 {
			return
		}
		a, b := terms[1], terms[2]
		switch name := terms[0].String(); name {
		case ast.Equal.Name, ast.Equality.Name, ast.NotEqual.Name, ast.And.Name:
			add(s.place(a), b, required && name != ast.NotEqual.Name)
			add(s.place(b), a, required && name != ast.NotEqual.Name)
		case ast.Member.Name:
			add(s.place(a), b, required)
			add(s.place(b).then(anyItem), a, false)
		case ast.ObjectGet.Name:
			add(s.place(a).then(keys+anyItem), b, false)
		}
	}
	ast.NewGenericVisitor(func(node any) bool {
		switch node := node.(type) {
		case *ast.Expr:
			if terms, ok := node.Terms.([]*ast.Term); ok {
				call(terms, !node.Negated && slices.Contains(rule.Body, node))
			}
		case ast.Call:
			call(node, false)
		case ast.Ref:
			for i := 1; i < len(node); i++ {
				if p := s.place(ast.NewTerm(node[:i])); p.holdsFlags() {
					add(p.then(keys+anyItem), node[i], false)
				}
			}
		}
		return false
	}).Walk(rule)
	return all
}
