package plan

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"

	"regate/internal/plumbing/packed"
)

// encoder turns OPA's plan into a Program.
type encoder struct {
	static    *ir.Static
	funcs     []*ir.Func
	functions map[string]int
	constants numbering
	builtins  numbering

	out    []byte // the block being written
	locals int    // how many the function being written needs
}

// numbering gives each distinct string a number, in order of first use.
type numbering struct {
	items   []string
	numbers map[string]int
}

func (n *numbering) of(item string) int {
	number, ok := n.numbers[item]
	if !ok {
		if n.numbers == nil {
			n.numbers = map[string]int{}
		}
		number = len(n.items)
		n.numbers[item] = number
		n.items = append(n.items, item)
	}
	return number
}

func encode(policy *ir.Policy, data ast.Object) Program {
	e := &encoder{static: policy.Static, funcs: policy.Funcs.Funcs, functions: map[string]int{}}
	paths := map[string][]byte{}
	for i, f := range policy.Funcs.Funcs {
		e.functions[f.Name] = i
		if len(f.Params) == rootCount {
			paths[strings.Join(f.Path, pathSeparator)+pathSeparator] = binary.AppendUvarint(nil, uint64(i))
		}
	}
	var functions []string
	for _, f := range policy.Funcs.Funcs {
		functions = append(functions, e.function(f.Params, f.Blocks))
	}
	parts := make([]string, partCount)
	parts[partQuery] = e.function([]ir.Local{ir.Input, ir.Data}, policy.Plans.Plans[0].Blocks)
	parts[partFunctions] = string(packed.NewList(functions))
	parts[partPaths] = string(packed.NewTable(paths))
	parts[partConstants] = string(packed.NewList(e.constants.items))
	parts[partBuiltins] = string(packed.NewList(e.builtins.items))
	parts[partData] = packValue(data)
	return Program(packed.NewList(parts))
}

func (e *encoder) function(params []ir.Local, blocks []*ir.Block) string {
	e.out, e.locals = nil, 0
	e.write(params)
	for _, block := range blocks {
		e.write(block)
	}
	return string(append(binary.AppendUvarint(nil, uint64(e.locals)), e.out...))
}

func (e *encoder) block(block *ir.Block) {
	statements := block.Stmts
	if dot, ok := nestedLookUp(statements); ok {
		e.write(opTake, dot.Key, dot.Source.Value, &dot.Location, dot.Target)
		statements = statements[1:]
	}
	for _, statement := range statements {
		e.statement(statement)
	}
}

// nestedLookUp recognizes the planner's "object[key], or else a new collection".
func nestedLookUp(statements []ir.Stmt) (*ir.DotStmt, bool) {
	if len(statements) != 2 {
		return nil, false
	}
	first, ok := statements[0].(*ir.BlockStmt)
	if !ok || len(first.Blocks) != 1 || len(first.Blocks[0].Stmts) != 2 {
		return nil, false
	}
	dot, ok := first.Blocks[0].Stmts[0].(*ir.DotStmt)
	switch made := statements[1].(type) {
	case *ir.MakeSetStmt:
		return dot, ok && dot.Target == made.Target
	case *ir.MakeObjectStmt:
		return dot, ok && dot.Target == made.Target
	}
	return nil, false
}

func (e *encoder) statement(statement ir.Stmt) {
	at := statement.GetLocation()
	switch s := statement.(type) {
	case *ir.AssignVarStmt:
		e.write(opAssign, s.Source, s.Target)
	case *ir.AssignIntStmt:
		e.write(opAssign, ast.Number(strconv.FormatInt(s.Value, 10)), s.Target)
	case *ir.MakeNumberIntStmt:
		e.write(opAssign, ast.Number(strconv.FormatInt(s.Value, 10)), s.Target)
	case *ir.MakeNumberRefStmt:
		e.write(opAssign, ast.Number(e.static.Strings[s.Index].Value), s.Target)
	case *ir.MakeNullStmt:
		e.write(opAssign, ast.Null{}, s.Target)
	case *ir.AssignVarOnceStmt:
		e.write(opAssignOnce, s.Source, s.Target, at)
	case *ir.ResetLocalStmt:
		e.write(opReset, s.Target)
	case *ir.MakeArrayStmt:
		e.write(opMakeArray, s.Target)
	case *ir.MakeObjectStmt:
		e.write(opMakeObject, s.Target)
	case *ir.MakeSetStmt:
		e.write(opMakeSet, s.Target)
	case *ir.ArrayAppendStmt:
		e.write(opAppend, s.Value, s.Array, at)
	case *ir.SetAddStmt:
		e.write(opSetAdd, s.Value, s.Set, at)
	case *ir.ObjectInsertStmt:
		e.write(opInsert, s.Key, s.Value, s.Object, at)
	case *ir.ObjectInsertOnceStmt:
		e.write(opInsertOnce, s.Key, s.Value, s.Object, at)
	case *ir.ObjectMergeStmt:
		e.write(opMerge, operand(s.A), operand(s.B), s.Target)
	case *ir.DotStmt:
		e.write(opDot, s.Source, s.Key, s.Target)
	case *ir.LenStmt:
		e.write(opLen, s.Source, s.Target)
	case *ir.EqualStmt:
		e.write(opEqual, s.A, s.B)
	case *ir.NotEqualStmt:
		e.write(opNotEqual, s.A, s.B)
	case *ir.IsArrayStmt:
		e.write(opIsArray, s.Source)
	case *ir.IsObjectStmt:
		e.write(opIsObject, s.Source)
	case *ir.IsSetStmt:
		e.write(opIsSet, s.Source)
	case *ir.IsDefinedStmt:
		e.write(opIsDefined, s.Source)
	case *ir.IsUndefinedStmt:
		e.write(opIsUndefined, s.Source)
	case *ir.BlockStmt:
		e.write(opBlocks, s.Blocks)
	case *ir.BreakStmt:
		e.write(opBreak, int(s.Index))
	case *ir.NotStmt:
		e.not(s.Block)
	case *ir.ScanStmt:
		e.write(opScan, operand(s.Source), s.Key, s.Value, s.Block)
	case *ir.WithStmt:
		e.write(opWith, s.Local, s.Value, len(s.Path))
		for _, key := range s.Path {
			e.write(operand(ir.StringIndex(key)))
		}
		e.write(s.Block)
	case *ir.CallStmt:
		e.call(s)
	case *ir.CallDynamicStmt:
		e.callDynamic(s)
	case *ir.ReturnLocalStmt:
		e.write(opReturn, s.Source)
	case *ir.ResultSetAddStmt:
		e.write(opResult, operand(s.Value))
	case *ir.NopStmt:
	default:
		panic(fmt.Sprintf("unknown statement %T", s))
	}
}

// not writes a negation. A negated body sets a flag when it holds, and ends by
// testing that. The planner neither clears the flag for a loop's next round nor
// reaches the test if a later alternative is undefined, so the test moves outside.
func (e *encoder) not(block *ir.Block) {
	last := len(block.Stmts) - 1
	if test, ok := block.Stmts[last].(*ir.IsDefinedStmt); ok {
		body := []*ir.Block{{Stmts: block.Stmts[:last]}}
		e.write(opReset, test.Source, opBlocks, body, opIsUndefined, test.Source)
	} else {
		e.write(opNot, block)
	}
}

func (e *encoder) call(s *ir.CallStmt) {
	switch function, ok := e.functions[s.Func]; {
	case !ok && ast.BuiltinMap[s.Func].Relation:
		e.write(opCallRelation, e.builtins.of(s.Func), &s.Location, s.Args, s.Result)
	case !ok:
		e.write(opCallBuiltin, e.builtins.of(s.Func), &s.Location, s.Args, s.Result)
	case len(s.Args) < len(e.funcs[function].Params):
		e.write(opBreak, 0) // met while iterating over a package, a function has no value
	default:
		e.write(opCall, function, s.Args, s.Result)
	}
}

func (e *encoder) callDynamic(s *ir.CallDynamicStmt) {
	// The planner makes new copies of the rules for a `with`, named by the path's
	// first step. If those take a variable too, it forgets to pass that here.
	copies := e.static.Strings[s.Path[0].Value.(ir.StringIndex)].Value
	if !slices.ContainsFunc(e.funcs, func(f *ir.Func) bool { return f.Path[0] == copies && len(f.Params) == rootCount }) {
		panic("a rule is looked up by a variable key while `with` replaces a function by a variable")
	}
	e.write(opCallDynamic, s.Path, len(s.Args))
	for _, arg := range s.Args {
		e.write(operand(arg))
	}
	e.write(s.Result)
}

// write appends the parts of a statement, each as its type requires.
func (e *encoder) write(parts ...any) {
	for _, part := range parts {
		switch p := part.(type) {
		case opcode:
			e.out = append(e.out, byte(p))
		case int:
			e.out = binary.AppendUvarint(e.out, uint64(p))
		case ir.Local:
			e.locals = max(e.locals, int(p)+1)
			e.write(int(p))
		case ir.Operand:
			e.operand(p)
		case ast.Value:
			e.write(e.constants.of(packValue(p))<<1 | 1)
		case *ir.Location:
			e.write(e.constants.of(tagString+e.file(p)), p.Row)
		case []ir.Local:
			writeList(e, p)
		case []ir.Operand:
			writeList(e, p)
		case *ir.Block:
			e.sized(func() { e.block(p) })
		case []*ir.Block:
			e.sized(func() {
				for _, block := range p {
					e.write(block)
				}
			})
		default:
			panic(fmt.Sprintf("cannot encode a %T", p))
		}
	}
}

// operand writes a local as an even number and a constant as an odd one.
func (e *encoder) operand(o ir.Operand) {
	switch v := o.Value.(type) {
	case ir.Local:
		e.locals = max(e.locals, int(v)+1)
		e.write(int(v) << 1)
	case ir.StringIndex:
		e.write(ast.String(e.static.Strings[v].Value))
	case ir.Bool:
		e.write(ast.Boolean(v))
	default:
		panic(fmt.Sprintf("unknown operand %T", v))
	}
}

func writeList[T any](e *encoder, items []T) {
	e.write(len(items))
	for _, item := range items {
		e.write(item)
	}
}

func (e *encoder) sized(write func()) {
	outer := e.out
	e.out = nil
	write()
	e.out = append(binary.AppendUvarint(outer, uint64(len(e.out))), e.out...)
}

func (e *encoder) file(at *ir.Location) string {
	if at.File >= len(e.static.Files) {
		return ""
	}
	return e.static.Files[at.File].Value
}

func operand(v ir.Val) ir.Operand { return ir.Operand{Value: v} }
