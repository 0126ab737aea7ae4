package justfile

import (
	"path"
	"strings"

	"regate/internal/analysis/command"
)

// evaluator works out the expressions in a list of tokens.
type evaluator struct {
	*module
	scope map[string]string
	rest  []token
}

func (m *module) evaluate(expression []token, scope map[string]string) string {
	return (&evaluator{m, scope, expression}).expression()
}

// interpolate replaces each {{expression}} in a recipe's text.
func (m *module) interpolate(text string, scope map[string]string) string {
	var out strings.Builder
	for m.Budget.Text(len(text)); !m.Budget.Spent(); {
		before, after, found := strings.Cut(text, "{{")
		if out.WriteString(before); !found {
			return out.String()
		}
		var escaped bool
		if text, escaped = strings.CutPrefix(after, "{{"); escaped {
			out.WriteString("{{")
			continue
		}
		var expression []token
		expression, text = tokens(after, "}}")
		out.WriteString(m.evaluate(expression, scope))
	}
	return ""
}

func (m *module) variable(name string) string {
	if _, done := m.values[name]; !done {
		// A variable that refers to itself finds this.
		m.values[name] = command.Gap
		if expression := m.variables[name]; expression != nil {
			m.values[name] = m.evaluate(expression, nil)
		}
	}
	return m.values[name]
}

func (e *evaluator) next() token {
	if len(e.rest) == 0 {
		return token{}
	}
	t := e.rest[0]
	e.rest = e.rest[1:]
	return t
}

func (e *evaluator) take(text string) bool {
	found := len(e.rest) > 0 && e.rest[0].kind != quoted && e.rest[0].text == text
	if found {
		e.rest = e.rest[1:]
	}
	return found
}

// skipValue returns the tokens of a string, a name, a call or a group in parentheses.
func (e *evaluator) skipValue() []token {
	all := e.rest
	first := e.next()
	if first.is("(") || first.kind == name && e.take("(") {
		for open := 1; open > 0 && len(e.rest) > 0; {
			if t := e.next(); t.is("(") {
				open++
			} else if t.is(")") {
				open--
			}
		}
	}
	return all[:len(all)-len(e.rest)]
}

func (e *evaluator) expression() string {
	if !e.deeper() {
		e.rest = nil
		return command.Gap
	}
	defer func() { e.depth-- }()
	if e.take("if") {
		return e.conditional()
	}
	value := ""
	if len(e.rest) == 0 || !e.rest[0].is("/") {
		value = e.value()
	}
	switch {
	case e.take("+"):
		value += e.expression()
	case e.take("/"):
		value += "/" + e.expression()
	case e.take("&&"), e.take("||"):
		e.expression()
		return command.Gap
	}
	e.Budget.Text(len(value))
	return value
}

func (e *evaluator) conditional() string {
	left, operator, right := e.expression(), e.next().text, e.expression()
	arm := func() string {
		if !e.take("{") {
			return e.expression()
		}
		defer e.take("}")
		return e.expression()
	}
	then := arm()
	e.take("else")
	switch otherwise := arm(); {
	case strings.Contains(left+right, command.Gap) || operator != "==" && operator != "!=":
		return command.Gap
	case (left == right) == (operator == "=="):
		return then
	default:
		return otherwise
	}
}

func (e *evaluator) value() string {
	t := e.next()
	switch {
	case t.kind == quoted:
		return t.text
	case t.is("("):
		defer e.take(")")
		return e.expression()
	case t.kind != name:
		return command.Gap
	case e.take("("):
		var args []string
		for len(e.rest) > 0 && !e.take(")") {
			args = append(args, e.expression())
			e.take(",")
		}
		return e.function(t.text, args)
	}
	if value, isParameter := e.scope[t.text]; isParameter {
		return value
	}
	return e.variable(t.text)
}

func (e *evaluator) function(name string, args []string) string {
	switch name = strings.Replace(name, "_directory", "_dir", 1); {
	case name == "justfile_dir":
		return path.Dir(e.Files[0])
	case name == "invocation_dir":
		return e.StartDir
	case name == "home_dir":
		return "${HOME}"
	case name == "just_executable":
		return "just"
	case name == "quote" && len(args) == 1:
		return "'" + strings.ReplaceAll(args[0], "'", `'\''`) + "'"
	case (name == "env" || name == "env_var" || name == "env_var_or_default") && len(args) > 0:
		if value, set := e.Env[args[0]]; set {
			return value
		} else if args[0] == "HOME" {
			return "${HOME}"
		} else if len(args) > 1 {
			return args[1]
		}
	}
	return command.Gap
}
