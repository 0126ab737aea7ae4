package syntax

import "strings"

func (p *parser) statement() *Node {
	defer p.restoreDepth(p.depth)
	p.deeper()
	start := p.pos
	if p.peek() == ':' && isNameChar(p.ahead(1)) {
		p.giveUp("a label")
	}
	word := p.keyword()
	p.pos += len(word)
	switch word {
	case "if":
		return p.ifStatement(start)
	case "foreach":
		return p.forEach(start)
	case "for":
		return p.forLoop(start)
	case "while":
		return p.branch(Loop, start, &Node{Kind: Block}, p.condition(), p.block())
	case "do":
		body := p.block()
		if !p.takeKeyword("while") && !p.takeKeyword("until") {
			p.unexpected()
		}
		return p.branch(Loop, start, &Node{Kind: Block}, body, p.condition())
	case "switch":
		return p.switchStatement(start)
	case "try":
		return p.try(start)
	case "function", "filter":
		return p.function(start)
	case "param":
		return p.node(Skipped, start, "the keyword param", p.parameters()...)
	case "return", "exit", "throw", "break", "continue":
		if p.atStatementEnd() {
			return p.node(Flow, start, word)
		}
		if word == "break" || word == "continue" {
			p.giveUp("a label")
		}
		return p.node(Flow, start, word, p.chain())
	case "begin", "process", "end", "clean", "dynamicparam", "trap", "data", "class", "enum", "using",
		"workflow", "configuration", "parallel", "sequence", "inlinescript", "define", "from", "var":
		p.giveUp("the keyword " + word)
	}
	p.pos = start
	return p.chain()
}

// branch makes a node that has Kids and no Text.
func (p *parser) branch(kind Kind, start int, kids ...*Node) *Node {
	return p.node(kind, start, "", kids...)
}

func (p *parser) condition() *Node {
	p.expect("(")
	return p.restOfParen()
}

func (p *parser) restOfParen() *Node {
	p.lines()
	inner := p.chain()
	p.expect(")")
	return inner
}

func (p *parser) ifStatement(start int) *Node {
	kids := []*Node{p.condition(), p.block()}
	for p.takeKeyword("elseif") {
		kids = append(kids, p.condition(), p.block())
	}
	if p.takeKeyword("else") {
		kids = append(kids, p.block())
	}
	return p.branch(If, start, kids...)
}

func (p *parser) forEach(start int) *Node {
	p.expect("(")
	p.lines()
	variable := p.variable()
	if variable == nil || !p.takeKeyword("in") {
		p.unexpected()
	}
	return p.branch(ForEach, start, variable, p.restOfParen(), p.block())
}

func (p *parser) forLoop(start int) *Node {
	p.expect("(")
	var header [3]*Node
	for i := range header {
		header[i] = &Node{Kind: Block}
		if p.lines(); !p.at(";") && !p.at(")") {
			header[i] = p.chain()
			p.endStatement(header[i])
		}
		if p.blanks(); i < 2 {
			p.take(";")
		}
	}
	p.expect(")")
	return p.branch(Loop, start, header[0], header[1], p.block(), header[2])
}

func (p *parser) switchStatement(start int) *Node {
	for p.lines(); p.take("-"); p.lines() {
		switch option := strings.ToLower(p.takeWhile(isLetter)); option {
		case "regex", "wildcard", "exact", "casesensitive":
		default:
			p.giveUp("switch -" + option)
		}
	}
	kids := []*Node{p.condition()}
	p.expect("{")
	for p.separators(); !p.take("}"); p.separators() {
		kids = append(kids, p.argument(), p.block())
	}
	return p.branch(Switch, start, kids...)
}

func (p *parser) try(start int) *Node {
	kids := []*Node{p.block()}
	for p.takeKeyword("catch") {
		for p.lines(); p.at("["); p.lines() {
			p.typeName()
			p.lines()
			p.take(",")
		}
		kids = append(kids, p.block())
	}
	if p.takeKeyword("finally") {
		kids = append(kids, p.block())
	}
	return p.branch(Try, start, kids...)
}

// function reads a definition. Its name may hide any command, so it is never followed.
func (p *parser) function(start int) *Node {
	p.lines()
	p.bareWord()
	kids := p.parameters()
	return p.node(Skipped, start, "the definition of a function", append(kids, p.block())...)
}

// parameters reads a list of parameters with their defaults, if one comes next.
func (p *parser) parameters() (kids []*Node) {
	if p.lines(); p.take("(") {
		for p.lines(); !p.take(")"); p.lines() {
			kids = append(kids, p.expression(false))
			p.lines()
			p.takeAny(",", "=")
		}
	}
	return kids
}

// chain reads an assignment, or pipelines joined by && and ||.
func (p *parser) chain() *Node {
	defer p.restoreDepth(p.depth)
	start := p.pos
	left := p.pipeline()
	for left.Kind != Assign {
		p.blanks()
		op := p.takeAny("&&", "||")
		if op == "" {
			if p.take("&") {
				return p.branch(Background, start, left)
			}
			break
		}
		p.deeper()
		p.lines()
		left = p.node(Chain, start, op, left, p.pipeline())
	}
	return left
}

func (p *parser) pipeline() *Node {
	start, mark := p.pos, len(p.seen)
	var first *Node
	if p.atExpression() {
		value := p.expression(true)
		if op := p.assignmentOperator(); op != "" {
			p.lines()
			return p.keep(p.node(Assign, start, op, value, p.statement()), mark)
		}
		kids := []*Node{value}
		for redirect := p.redirect(); redirect != nil; redirect = p.redirect() {
			kids = append(kids, redirect)
		}
		first = p.branch(Output, start, kids...)
	} else {
		first = p.command()
	}
	kids := []*Node{first}
	for p.takePipe() {
		p.keep(p.branch(Pipeline, start, kids...), mark)
		if p.lines(); p.atExpression() {
			p.unexpected()
		}
		kids = append(kids, p.command())
	}
	return p.keep(p.branch(Pipeline, start, kids...), mark)
}

// takePipe passes a pipe, which may start the next line.
func (p *parser) takePipe() bool {
	start := p.pos
	if p.lines(); !p.at("||") && p.take("|") {
		return true
	}
	p.pos = start
	return false
}

func (p *parser) assignmentOperator() string {
	p.blanks()
	if isDash(p.peek()) && p.ahead(1) == '=' {
		p.next()
		p.next()
		return "-="
	}
	return p.takeAny("=", "+=", "*=", "/=", "%=", "??=")
}
