package syntax

import "strings"

// command reads a command with its arguments and redirections.
func (p *parser) command() *Node {
	start, mark := p.pos, len(p.seen)
	operator := ""
	switch next := p.ahead(1); {
	case p.at("&") && next != '&', p.at(".") && (endsWord(next) || isOneOf(next, `$"'`)):
		operator = string(p.next())
		p.blanks()
	case p.at("|") && next != '|':
		p.reject("a pipe has no command before it")
	}
	if isDash(p.peek()) || p.atRedirect() {
		p.unexpected()
	}
	kids := []*Node{p.argument()}
	if kids[0].Kind == Template && kids[0].Bare && operator == "" {
		p.giveUp("the name " + kids[0].Source)
	}
	// A failure among the arguments must not lose what the command is.
	partial := p.keep(&Node{Kind: Pipeline, Kids: []*Node{p.node(Command, start, operator, kids...)}}, mark).Kids[0]
	for dashesEnded := false; !p.atStatementEnd() && !p.at("|") && !p.at("&"); {
		element := p.redirect()
		if element == nil && !dashesEnded {
			element = p.parameter()
		}
		if element == nil {
			element = p.argumentList()
		}
		dashesEnded = dashesEnded || element.Kind == Parameter && element.Text == "--"
		kids = append(kids, element)
		*partial = *p.node(Command, start, operator, kids...)
		p.seen = p.seen[:mark+1]
	}
	return partial
}

func (p *parser) atRedirect() bool {
	return p.at(">") || p.at("<") || isOneOf(p.peek(), "*123456") && p.ahead(1) == '>'
}

// redirect reads a redirection if one comes next.
func (p *parser) redirect() *Node {
	if p.blanks(); !p.atRedirect() {
		return nil
	}
	if p.at("<") {
		p.reject("PowerShell has no < operator")
	}
	start := p.pos
	numbered := !p.at(">")
	if numbered {
		p.next()
	}
	if numbered && p.takeAny(">&1", ">&2") != "" {
		return p.node(Redirect, start, p.src[start:p.pos])
	}
	p.takeAny(">>", ">")
	op := p.src[start:p.pos]
	if p.blanks(); p.atRedirect() {
		p.unexpected()
	}
	return p.node(Redirect, start, op, p.argumentList())
}

// parameter reads -Name, -Name:value or -- if one comes next.
func (p *parser) parameter() *Node {
	if !isDash(p.peek()) {
		return nil
	}
	start := p.pos
	p.next()
	switch r := p.peek(); {
	case isDash(r) && endsWord(p.ahead(1)):
		p.next()
		return p.node(Parameter, start, "--")
	case isLetter(r) || r == '_' || r == '?':
		name := "-" + p.takeWhile(func(r rune) bool { return !endsWord(r) && !isQuote(r) && !isOneOf(r, ".[:") })
		if p.take(":") {
			if p.blanks(); p.atRedirect() {
				p.unexpected()
			}
			return p.node(Parameter, start, name, p.argumentList())
		}
		if !isQuote(p.peek()) {
			return p.node(Parameter, start, name)
		}
	}
	p.pos = start
	return nil
}

// argumentList reads one argument, or several joined by commas.
func (p *parser) argumentList() *Node {
	start := p.pos
	items := []*Node{p.argument()}
	for p.blanks(); p.take(","); p.blanks() {
		if p.lines(); p.atRedirect() {
			p.unexpected()
		}
		items = append(items, p.argument())
	}
	if len(items) == 1 {
		return items[0]
	}
	return p.branch(List, start, items...)
}

// argument reads a value in argument mode, where what is not plainly an expression is text.
func (p *parser) argument() *Node {
	start := p.pos
	switch r := p.peek(); {
	case isQuote(r), isOneOf(r, "({@"), p.at("$("):
		return p.suffixes(start, p.primary(), true)
	case r == '$':
		if variable := p.variable(); variable != nil && p.endsVariableArgument(variable) {
			return p.suffixes(start, variable, true)
		}
		p.pos = start
	case isDash(r) && isLetter(p.ahead(1)), isDash(r) && isOneOf(p.ahead(1), "_?"):
		return p.dashedWord()
	case r == '.' && isOneOf(p.ahead(1), `$"'`), r == ']':
		p.unexpected()
	}
	word := p.bareWord()
	if word.Kind == String && word.Text == "--%" {
		p.giveUp("the stop-parsing token --%")
	}
	return word
}

// endsVariableArgument reports whether a variable stands alone, and is not the start of a longer word.
func (p *parser) endsVariableArgument(variable *Node) bool {
	if endsWord(p.peek()) {
		return true
	}
	if isOneOf(rune(variable.Text[0]), "$?^") || p.at("::") || isOneOf(p.peek(), "?=") {
		p.unexpected()
	}
	return isOneOf(p.peek(), ".[")
}

// dashedWord reads text that looks like a parameter and is none. PowerShell
// takes the part before a quote as it stands, and may end the word early.
func (p *parser) dashedWord() *Node {
	word := p.bareWord()
	head := word.Source
	if quote := strings.IndexFunc(head, isQuote); quote >= 0 {
		head = head[:quote]
	}
	if strings.ContainsAny(head, "$`.[:") {
		p.giveUp("the word " + word.Source)
	}
	return word
}
