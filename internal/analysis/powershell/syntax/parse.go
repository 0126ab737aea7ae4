package syntax

import (
	"strings"
	"unicode/utf8"

	"regate/internal/limit"
)

// parser has one method for each rule of the grammar.
type parser struct {
	scanner
	// inTernary is set where a colon or question mark ends a number.
	inTernary bool
	*progress
}

// progress is shared with the parsers of sub-expressions in strings.
type progress struct {
	depth   int
	tooDeep bool
	// seen are the outermost pipelines and commands completed in the current statement.
	seen []*Node
}

// failure unwinds the parser to the statement at the top level.
type failure struct {
	what string
	// invalid is set when PowerShell is sure to fail here too.
	invalid bool
}

// Parse reads a script. It always returns a tree.
func Parse(source string) Script {
	p := &parser{scanner: scanner{src: source}, progress: &progress{}}
	script := Script{Body: &Node{Kind: Block, Source: source}}
	add := func(n *Node) { script.Body.Kids = append(script.Body.Kids, n) }
	if strings.ContainsAny(source, "\x00\uFEFF") || !utf8.ValidString(source) {
		add(&Node{Kind: Skipped, Text: "a character that is not text", Source: source})
	}
	for failures := 0; p.pos < len(source) && failures < limit.PowerShellParseErrors; {
		start := p.pos
		n, failed := p.topStatement()
		if failed == nil {
			if n != nil {
				add(n)
			}
			continue
		}
		// After one failure we may be out of step, and are sure of nothing.
		if failures++; failures == 1 && failed.invalid && len(script.Body.Kids) == countFollowed(script.Body.Kids) {
			script.Invalid = failed.what
		}
		p.takeWhile(func(r rune) bool { return !isOneOf(r, "\r\n;{(|&") })
		p.next()
		add(&Node{Kind: Skipped, Text: failed.what, Source: strings.TrimSpace(source[start:p.pos]), Kids: p.seen})
	}
	script.TooDeep = p.tooDeep
	return script
}

func countFollowed(statements []*Node) (count int) {
	for _, n := range statements {
		if n.Kind != Skipped {
			count++
		}
	}
	return count
}

func (p *parser) topStatement() (n *Node, failed *failure) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failure:
			failed = &cause
		default:
			panic(cause)
		}
	}()
	p.depth, p.seen, p.inTernary = 0, nil, false
	p.separators()
	switch p.peek() {
	case eof:
		return nil, nil
	case ')', '}':
		p.reject("a " + string(p.peek()) + " closes nothing")
	}
	n = p.statement()
	p.endStatement(n)
	return n, nil
}

// deeper counts one more level of the tree. The caller restores the depth.
func (p *parser) deeper() {
	if p.depth++; p.depth > limit.PowerShellNesting {
		p.tooDeep = true
		p.giveUp("nesting that is too deep")
	}
}

func (p *parser) restoreDepth(depth int) { p.depth = depth }

// node makes a node of the text from start to here.
func (p *parser) node(kind Kind, start int, text string, kids ...*Node) *Node {
	return &Node{Kind: kind, Text: text, Source: strings.TrimSpace(p.src[start:p.pos]), Kids: kids}
}

// keep remembers a node in place of those within it, in case its statement fails later.
func (p *parser) keep(n *Node, mark int) *Node {
	p.seen = append(p.seen[:mark], n)
	return n
}

// statements reads up to and past a closing bracket.
func (p *parser) statements(closer string) *Node {
	start := p.pos
	var kids []*Node
	for p.separators(); !p.at(closer) && p.peek() != eof; p.separators() {
		n := p.statement()
		p.endStatement(n)
		kids = append(kids, n)
	}
	block := p.node(Block, start, "", kids...)
	p.expect(closer)
	return block
}

func (p *parser) block() *Node {
	p.expect("{")
	return p.statements("}")
}

func (p *parser) atStatementEnd() bool {
	p.blanks()
	return p.peek() == eof || isOneOf(p.peek(), "\r\n;)}")
}

// endStatement checks that a statement which needs a separator has one.
func (p *parser) endStatement(n *Node) {
	for n.Kind == Assign {
		n = n.Kids[1]
	}
	if (n.Kind == Pipeline || n.Kind == Chain || n.Kind == Flow) && !p.atStatementEnd() {
		p.unexpected()
	}
}
