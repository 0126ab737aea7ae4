package syntax

import (
	"slices"
	"strings"
)

// atExpression reports whether a pipeline that starts here starts with a value, not a command.
func (p *parser) atExpression() bool {
	start := p.pos
	r := p.peek()
	found := isQuote(r) || isDash(r) || isOneOf(r, "$@({[+!,") || p.number() != nil
	p.pos = start
	return found
}

// expression reads operators of every precedence. Without commas, a comma ends it.
func (p *parser) expression(commas bool) *Node {
	defer p.restoreDepth(p.depth)
	defer func(was bool) { p.inTernary = was }(p.inTernary)
	p.deeper()
	start := p.pos
	value := p.binary(1, commas)
	if p.blanks(); p.at("??") || !p.take("?") {
		return value
	}
	if !endsWord(p.peek()) {
		p.unexpected()
	}
	p.inTernary = true
	p.lines()
	yes := p.expression(commas)
	p.expect(":")
	p.lines()
	return p.branch(Ternary, start, value, yes, p.expression(commas))
}

func (p *parser) binary(lowest int, commas bool) *Node {
	defer p.restoreDepth(p.depth)
	start := p.pos
	left := p.list(commas)
	for {
		p.blanks()
		before := p.pos
		op := p.operator()
		level := precedence(op)
		if level < lowest {
			p.pos = before
			return left
		}
		p.deeper()
		p.lines()
		left = p.node(Binary, start, op, left, p.binary(level+1, commas))
	}
}

// operator reads an operator other than an assignment, and gives it one spelling.
func (p *parser) operator() string {
	if p.atRedirect() || p.at("??=") || p.ahead(1) == '=' {
		return ""
	}
	if !isDash(p.peek()) {
		return p.takeAny("++", "..", "??", "+", "*", "/", "%", "!")
	}
	p.next()
	if isDash(p.peek()) {
		p.next()
		return "--"
	}
	return "-" + strings.ToLower(p.takeWhile(isLetter))
}

// precedence returns how tightly a binary operator binds, or 0 for anything else.
func precedence(op string) int {
	switch op {
	case "-and", "-or", "-xor":
		return 1
	case "-band", "-bor", "-bxor":
		return 2
	case "-is", "-isnot", "-as", "-join", "-shl", "-shr":
		return 3
	case "??":
		return 4
	case "+", "-":
		return 5
	case "*", "/", "%":
		return 6
	case "-f":
		return 7
	case "..":
		return 8
	}
	if Comparison(op) != "" {
		return 3
	}
	return 0
}

// Comparison returns the name of a comparing operator less its dash and its mark of case, or "".
func Comparison(op string) string {
	names := []string{
		"eq", "ne", "gt", "ge", "lt", "le", "like", "notlike", "match", "notmatch",
		"contains", "notcontains", "in", "notin", "replace", "split",
	}
	for _, prefix := range []string{"-", "-c", "-i"} {
		if name, found := strings.CutPrefix(op, prefix); found && slices.Contains(names, name) {
			return name
		}
	}
	return ""
}

func (p *parser) list(commas bool) *Node {
	start := p.pos
	items := []*Node{p.unary()}
	for p.blanks(); commas && p.take(","); p.blanks() {
		p.lines()
		items = append(items, p.unary())
	}
	if len(items) == 1 {
		return items[0]
	}
	return p.branch(List, start, items...)
}

func (p *parser) unary() *Node {
	defer p.restoreDepth(p.depth)
	p.deeper()
	start := p.pos
	if p.take(",") {
		p.lines()
		return p.branch(List, start, p.unary())
	}
	if op := p.operator(); isPrefix(op) {
		p.lines()
		return p.node(Unary, start, op, p.unary())
	}
	p.pos = start
	var value *Node
	if p.at("[") {
		value = p.node(Type, start, p.typeName())
		if p.atCastOperand() {
			return p.node(Cast, start, value.Text, p.unary())
		}
	} else {
		value = p.primary()
	}
	value = p.suffixes(start, value, false)
	p.blanks()
	end := p.pos
	if op := p.operator(); op == "++" || op == "--" {
		return p.node(Unary, start, op, value)
	}
	p.pos = end
	return value
}

func isPrefix(op string) bool {
	return slices.Contains([]string{"-", "+", "!", "++", "--", "-not", "-bnot", "-join", "-split", "-isplit", "-csplit"}, op)
}

// atCastOperand reports whether a value follows a type, and if so moves to it.
func (p *parser) atCastOperand() bool {
	start := p.pos
	p.blanks()
	operand := p.pos
	op := p.operator()
	p.pos = operand
	if isPrefix(op) || op == "" && !p.at(",") && !isDash(p.peek()) && !p.at("+") && p.atExpression() {
		return true
	}
	p.pos = start
	return false
}

// typeName reads a bracketed type. An attribute, or a type with its assembly, is not followed.
func (p *parser) typeName() string {
	p.next()
	start := p.pos
	for open := 1; open > 0; p.next() {
		switch r := p.peek(); {
		case r == '[':
			open++
		case r == ']':
			open--
		case !isNameChar(r) && !isOneOf(r, ".+") && (open == 1 || !isOneOf(r, ", ")):
			p.unexpected()
		}
	}
	return p.src[start : p.pos-1]
}
