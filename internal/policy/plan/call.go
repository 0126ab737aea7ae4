package plan

import (
	"errors"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// rootCount is how many parameters every function has: input and data.
const rootCount = 2

// function is a line of the listing that an evaluation has reached.
type function struct {
	name   string
	locals int
	slots  []slot
	files  []string
	// code starts with the parameters.
	code code
}

// slot keeps what a word was found to mean.
type slot struct {
	constant *ast.Term
	function *function
	builtin  topdown.BuiltinFunc
}

func (m *machine) function(quotedName string) *function {
	if known := m.functions[quotedName]; known != nil {
		return known
	}
	c := code(m.lines[quotedName])
	locals, slots := c.number(), c.number()
	if locals > maxLocals || slots > len(c) {
		panic("malformed function")
	}
	f := &function{name: quotedName, locals: locals, slots: make([]slot, slots)}
	for range c.number() {
		f.files = append(f.files, unquote(c.word()))
	}
	f.code, m.functions[quotedName] = c, f
	return f
}

func (m *machine) callee(c *code) *function {
	slot, name := &m.running.slots[c.number()], c.word()
	if slot.function == nil {
		slot.function = m.function(name)
	}
	return slot.function
}

// ruleKey identifies one value of a rule. `with` makes a new root, and so a new key.
type ruleKey struct {
	function    *function
	input, data *ast.Term
}

// call reads a list of arguments and returns the function's value for them.
func (m *machine) call(function *function, caller frame, c *code) *ast.Term {
	var buffer [8]*ast.Term
	args := buffer[:0]
	for range c.number() {
		args = append(args, m.stored(caller, c))
	}
	if len(args) != rootCount {
		return m.run(function, args)
	}
	key := ruleKey{function, args[0], args[1]}
	value, ok := m.rules[key]
	if !ok {
		value = m.run(function, args)
		m.rules[key] = value
	}
	return value
}

func (m *machine) run(function *function, args []*ast.Term) *ast.Term {
	m.step()
	size, c := function.locals, function.code
	if c.number() != len(args) {
		panic("malformed function")
	}
	free := m.stack
	if len(free) < size {
		free = make(frame, max(size, stackChunk))
	}
	f := free[:size:size]
	clear(f)
	for _, arg := range args {
		f[c.number()] = arg
	}
	caller, rule := m.running, m.rule
	if len(args) == rootCount {
		m.rule = function
	}
	m.stack, m.running = free[size:], function
	x := m.blocks(f, c)
	m.stack, m.running, m.rule = free, caller, rule
	if x == completed {
		return nil
	}
	return m.returned
}

// callDynamic calls the rule at a path. If there is none, the plan goes on to try the base data.
func (m *machine) callDynamic(f frame, c *code) exit {
	path := make([]string, 0, 8)
	for range c.number() {
		step, ok := m.operand(f, c).Value.(ast.String)
		if !ok {
			return undefined
		}
		path = append(path, string(step))
	}
	name, ok := m.lines[pathKey(path)]
	if !ok {
		return undefined
	}
	result := m.call(m.function(name), f, c)
	if f.set(c.number(), result) != completed {
		return undefinedRule
	}
	return completed
}

// callBuiltin returns the value of one of OPA's functions, or for a relation all its values as an array.
func (m *machine) callBuiltin(f frame, c *code, relation bool) *ast.Term {
	m.step()
	slot, name, at := &m.running.slots[c.number()], c.word(), c.place()
	m.args = m.args[:0]
	for range c.number() {
		m.args = append(m.args, m.operand(f, c))
	}
	if slot.builtin == nil {
		slot.builtin = builtin(name)
	}
	m.locate(at)
	m.outputs = m.outputs[:0]
	if err := slot.builtin(m.context, m.args, m.collect); err != nil {
		m.step()
		if halt, ok := errors.AsType[topdown.Halt](err); ok {
			panic(failure{halt.Err})
		}
		if !m.lenient {
			m.report(err)
		}
		return nil
	}
	switch {
	case relation:
		return ast.ArrayTerm(append([]*ast.Term(nil), m.outputs...)...)
	case len(m.outputs) == 0:
		return nil
	case m.outputs[0] == nil: // print has no value, and always holds
		return ast.InternedTerm(true)
	}
	return m.outputs[0]
}
