package syntax

import "strings"

// primary reads a value that no operator is part of.
func (p *parser) primary() *Node {
	defer p.restoreDepth(p.depth)
	defer func(was bool) { p.inTernary = was }(p.inTernary)
	p.deeper()
	if n := p.number(); n != nil {
		return n
	}
	p.inTernary = false
	start := p.pos
	var b pieces
	switch {
	case p.takeAny("$(", "@(") != "":
		return p.branch(Sub, start, p.statements(")"))
	case p.take("("):
		return p.branch(Paren, start, p.restOfParen())
	case p.take("{"):
		return p.branch(ScriptBlock, start, p.statements("}"))
	case p.take("@{"):
		return p.table(start)
	case isQuote(p.peek()):
		p.quoted(&b)
		return p.stringOf(start, &b)
	case p.at("@") && isQuote(p.ahead(1)):
		p.hereString(&b)
		return p.stringOf(start, &b)
	case p.at("@") && isNameChar(p.ahead(1)):
		p.next()
		name := p.variableName()
		if !endsWord(p.peek()) {
			p.unexpected()
		}
		return p.node(Splat, start, name)
	}
	variable := p.variable()
	if variable == nil {
		p.unexpected()
	}
	return variable
}

// number reads a number if one comes next, and is not the start of a word such as 7z.
func (p *parser) number() *Node {
	start := p.pos
	if !isDigit(p.peek()) && (!p.at(".") || !isDigit(p.ahead(1))) {
		return nil
	}
	switch {
	case p.takeAny("0x", "0X") != "":
		if p.takeWhile(func(r rune) bool { return isOneOf(r, "0123456789abcdefABCDEF") }) == "" {
			p.giveUp("the number 0x")
		}
	default:
		p.takeWhile(isDigit)
		if !p.at("..") && p.take(".") {
			p.takeWhile(isDigit)
		}
		if isOneOf(p.peek(), "eE") && isDigit(p.ahead(1)) {
			p.next()
			p.takeWhile(isDigit)
		}
	}
	switch suffix := strings.ToLower(p.takeWhile(isLetter)); suffix {
	case "", "l", "d", "kb", "mb", "gb", "tb", "pb":
		r := p.peek()
		if endsWord(r) || isDash(r) || isOneOf(r, "!#%*+./<=>]") || p.inTernary && r == ':' {
			return p.node(Number, start, p.src[start:p.pos])
		}
	default:
		if strings.Trim(suffix, "bdeglkmnpstuy") == "" { // the suffixes differ between versions
			p.giveUp("the number " + p.src[start:p.pos])
		}
	}
	p.pos = start
	return nil
}

func (p *parser) table(start int) *Node {
	var kids []*Node
	for p.separators(); !p.take("}"); p.separators() {
		key := p.name()
		if key == nil {
			key = p.unary()
		}
		if p.blanks(); !p.take("=") {
			p.unexpected()
		}
		p.lines()
		value := p.statement()
		p.endStatement(value)
		kids = append(kids, key, value)
	}
	return p.branch(Table, start, kids...)
}

// name reads the name of a member or a key if one comes next.
func (p *parser) name() *Node {
	start := p.pos
	if !isLetter(p.peek()) && !p.at("_") {
		return nil
	}
	return p.node(String, start, p.takeWhile(isNameChar))
}

// suffixes reads the members, calls and indexes that touch a value.
func (p *parser) suffixes(start int, value *Node, inArgument bool) *Node {
	defer p.restoreDepth(p.depth)
	for ; ; p.deeper() {
		if p.at("<#") { // PowerShell looks past a comment for a member
			p.unexpected()
		}
		if p.takeAny("[", "?[") != "" {
			p.lines()
			index := p.expression(true)
			if p.expect("]"); p.at("(") { // the type arguments of a method
				p.unexpected()
			}
			value = p.branch(Index, start, value, index)
			continue
		}
		if p.at("..") {
			return value
		}
		op := strings.TrimPrefix(p.takeAny(".", "::", "?."), "?")
		if op == "" {
			return value
		}
		if !inArgument {
			p.lines()
		}
		value = p.member(start, op, value)
	}
}

func (p *parser) member(start int, op string, object *Node) *Node {
	name := p.name()
	if name == nil {
		if !isQuote(p.peek()) && !isOneOf(p.peek(), "$(") {
			p.giveUp("a member with no name")
		}
		name = p.primary()
	}
	kids := []*Node{object, name}
	switch {
	case p.at("{"):
		kids = append(kids, p.primary())
	case p.take("("):
		for p.lines(); !p.take(")"); p.lines() {
			if len(kids) > 2 {
				p.expect(",")
				p.lines()
			}
			kids = append(kids, p.expression(false))
		}
	default:
		return p.node(Member, start, op, kids...)
	}
	return p.node(Call, start, op, kids...)
}
