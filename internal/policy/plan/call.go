package plan

import (
	"errors"
	"strconv"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

// rootCount is how many parameters every function has: input and data.
const rootCount = 2

// ruleKey identifies one value of a rule. `with` makes a new root, and so a new key.
type ruleKey struct {
	function    int
	input, data *ast.Term
}

// call reads a list of arguments and returns the function's value for them.
func (m *machine) call(function int, caller frame, c *code) *ast.Term {
	var buffer [8]*ast.Term
	args := buffer[:0]
	for range c.number() {
		args = append(args, m.stored(caller, c))
	}
	if len(args) != rootCount {
		return m.run(code(m.functions.At(function)), args)
	}
	key := ruleKey{function, args[0], args[1]}
	value, ok := m.rules[key]
	if !ok {
		value = m.run(code(m.functions.At(function)), args)
		m.rules[key] = value
	}
	return value
}

func (m *machine) run(function code, args []*ast.Term) *ast.Term {
	m.step()
	size := function.number()
	if size > maxLocals || function.number() != len(args) {
		panic("malformed function")
	}
	free := m.stack
	if len(free) < size {
		free = make(frame, max(size, stackChunk))
	}
	f := free[:size:size]
	clear(f)
	for _, arg := range args {
		f[function.number()] = arg
	}
	m.stack = free[size:]
	x := m.blocks(f, function)
	m.stack = free
	if x == completed {
		return nil
	}
	return m.returned
}

// callDynamic calls the rule at a path. If there is none, the plan goes on to try the base data.
func (m *machine) callDynamic(f frame, c *code) exit {
	path := make([]byte, 0, 128)
	for range c.number() {
		step, ok := m.operand(f, c).Value.(ast.String)
		if !ok {
			return undefined
		}
		path = strconv.AppendQuote(append(path, ' '), string(step))
	}
	entry, ok := m.paths.Get(string(path))
	if !ok {
		return undefined
	}
	function := code(entry)
	result := m.call(function.number(), f, c)
	if f.set(c.number(), result) != completed {
		return undefinedRule
	}
	return completed
}

// callBuiltin returns the value of one of OPA's functions, or for a relation all its values as an array.
func (m *machine) callBuiltin(f frame, c *code, relation bool) *ast.Term {
	m.step()
	number, at := c.number(), c.place()
	m.args = m.args[:0]
	for range c.number() {
		m.args = append(m.args, m.operand(f, c))
	}
	if m.builtins[number] == nil {
		m.builtins[number] = builtin(m.builtinNames.At(number))
	}
	m.locate(at)
	m.outputs = m.outputs[:0]
	if err := m.builtins[number](m.context, m.args, m.collect); err != nil {
		m.step()
		if halt, ok := errors.AsType[topdown.Halt](err); ok {
			panic(failure{halt.Err})
		}
		if !m.lenient {
			panic(failure{err})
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
