package plan

import (
	"github.com/open-policy-agent/opa/v1/ast"

	"regate/internal/limit"
)

// exit says how a block ended: at its end, or by leaving that many blocks.
type exit int

const (
	completed exit = 0
	undefined exit = 1
	// undefinedRule leaves the three blocks that the planner puts around a dynamic call, and the caller's.
	undefinedRule exit = 4
	returned      exit = 1 << 30
)

// outward turns the exit of an inner block into that of the block around it.
func (x exit) outward() exit { return max(x-1, completed) }

// frame holds a function's locals. Nil is undefined.
type frame []*ast.Term

// stored reads an operand that may be packed data.
func (m *machine) stored(f frame, c *code) *ast.Term {
	if (*c)[0] != '%' {
		return m.constant(c)
	}
	*c = (*c)[1:]
	return f[c.number()]
}

func (m *machine) operand(f frame, c *code) *ast.Term { return whole(m.stored(f, c)) }

func (m *machine) block(f frame, c code) exit {
	if m.depth++; m.depth > limit.PolicyDepth {
		panic(failure{errTooDeep})
	}
	x := m.statements(f, c)
	m.depth--
	return x
}

func (m *machine) blocks(f frame, c code) exit {
	for c != "" {
		if x := m.block(f, c.block()).outward(); x != completed {
			return x
		}
	}
	return completed
}

func (m *machine) statements(f frame, c code) exit {
	for c != "" {
		x := completed
		switch op := c.word(); op {
		case opAssign:
			value := m.stored(f, &c)
			f[c.number()] = value
		case opAssignOnce:
			value, target, at := m.operand(f, &c), c.number(), c.place()
			if f[target] != nil && !f[target].Equal(value) {
				m.report(m.conflict(at, "a rule or function must not produce multiple outputs for the same input"))
			}
			f[target] = value
		case opReset:
			f[c.number()] = nil
		case opMakeArray:
			f[c.number()] = begin(ast.NewArray())
		case opMakeObject:
			f[c.number()] = begin(ast.NewObject())
		case opMakeSet:
			f[c.number()] = begin(ast.NewSet())
		case opAppend:
			value, target, at := m.operand(f, &c), f[c.number()], c.place()
			target.Value = unfinished[*ast.Array](m, target, at).Append(value)
		case opSetAdd:
			value, target, at := m.operand(f, &c), f[c.number()], c.place()
			unfinished[ast.Set](m, target, at).Add(value)
		case opInsert:
			key, value, target, at := m.operand(f, &c), m.stored(f, &c), f[c.number()], c.place()
			m.insert(target, key, value, at)
		case opInsertOnce:
			key, value, target, at := m.operand(f, &c), m.operand(f, &c), f[c.number()], c.place()
			m.insertOnce(unfinished[ast.Object](m, target, at), key, value, at)
		case opTake:
			key, source, at := m.operand(f, &c), f[c.number()], c.place()
			taken := m.take(unfinished[ast.Object](m, source, at), key, at)
			x = require(f.set(c.number(), taken) == undefined)
		case opMerge:
			first, second := m.operand(f, &c), m.operand(f, &c)
			f[c.number()] = merge(first, second)
		case opDot:
			collection, key := m.stored(f, &c), m.operand(f, &c)
			x = f.set(c.number(), lookUp(collection, key))
		case opLen:
			collection := m.operand(f, &c)
			x = f.set(c.number(), length(collection))
		case opEqual, opNotEqual:
			a, b := m.operand(f, &c), m.operand(f, &c)
			x = require(a != nil && b != nil && a.Equal(b) == (op == opEqual))
		case opIsArray:
			x = require(is[*ast.Array](m.operand(f, &c)))
		case opIsObject:
			x = require(is[ast.Object](m.operand(f, &c)))
		case opIsSet:
			x = require(is[ast.Set](m.operand(f, &c)))
		case opIsDefined:
			x = require(f[c.number()] != nil)
		case opIsUndefined:
			x = require(f[c.number()] == nil)
		case opBlocks:
			x = m.blocks(f, c.block())
		case opBreak:
			return exit(c.number() + 1)
		case opNot:
			if x = m.block(f, c.block()); x == completed {
				return undefined
			}
			x = x.outward()
		case opScan:
			x = m.scan(f, &c)
		case opWith:
			x = m.with(f, &c)
		case opCall:
			result := m.call(m.callee(&c), f, &c)
			x = f.set(c.number(), result)
		case opCallDynamic:
			x = m.callDynamic(f, &c)
		case opCallBuiltin, opCallRelation:
			result := m.callBuiltin(f, &c, op == opCallRelation)
			x = f.set(c.number(), result)
		case opReturn:
			m.returned = f[c.number()]
			return returned
		case opResult:
			m.results = append(m.results, m.operand(f, &c).Value.(ast.Object))
		default:
			panic("unknown statement")
		}
		if x != completed {
			return x
		}
	}
	return completed
}

func require(holds bool) exit {
	if holds {
		return completed
	}
	return undefined
}

func (f frame) set(local int, value *ast.Term) exit {
	f[local] = value
	return require(value != nil)
}

func (m *machine) scan(f frame, c *code) exit {
	source, key, value, body := m.operand(f, c), c.number(), c.number(), c.block()
	if source == nil {
		return undefined
	}
	x := completed
	leaves := func(k, v *ast.Term) bool {
		m.step()
		f[key], f[value] = k, v
		x = m.block(f, body).outward()
		return x != completed
	}
	switch collection := source.Value.(type) {
	case *ast.Array:
		for i := range collection.Len() {
			if leaves(ast.InternedTerm(i), collection.Elem(i)) {
				break
			}
		}
	case ast.Set:
		for _, item := range collection.Slice() {
			if leaves(item, item) {
				break
			}
		}
	case ast.Object:
		for _, k := range collection.Keys() {
			if leaves(k, collection.Get(k)) {
				break
			}
		}
	}
	return x
}

func (m *machine) with(f frame, c *code) exit {
	local, value := c.number(), m.stored(f, c)
	var path []*ast.Term
	for range c.number() {
		path = append(path, m.operand(f, c))
	}
	saved := f[local]
	f[local] = replaceAt(saved, path, value)
	x := m.block(f, c.block())
	f[local] = saved
	if x == undefined {
		return undefined
	}
	return x.outward()
}
