package plan

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/ir"
)

// encoder writes OPA's plan as a Listing.
type encoder struct {
	static    *ir.Static
	funcs     []*ir.Func
	functions map[string]*ir.Func

	// These describe the function being written.
	out          []byte
	locals       int
	slots, files map[string]int
}

// slotted is a word that is read once and then kept: a constant or the name of a function.
type slotted string

func list(policy *ir.Policy) Listing {
	e := &encoder{static: policy.Static, funcs: policy.Funcs.Funcs, functions: map[string]*ir.Func{}}
	for _, f := range e.funcs {
		e.functions[f.Name] = f
	}
	var text strings.Builder
	text.WriteString(e.function(&ir.Func{Params: []ir.Local{ir.Input, ir.Data}, Blocks: policy.Plans.Plans[0].Blocks}))
	for _, name := range slices.Sorted(maps.Keys(e.functions)) {
		f := e.functions[name]
		text.WriteString(e.function(f))
		if len(f.Params) == rootCount {
			text.WriteString(pathKey(f.Path) + "\t" + quote(name) + "\n")
		}
	}
	return Listing(text.String())
}

func pathKey(path []string) string {
	key := []byte("path")
	for _, step := range path {
		key = strconv.AppendQuote(append(key, ' '), step)
	}
	return string(key)
}

func (e *encoder) function(f *ir.Func) string {
	e.out, e.locals, e.slots, e.files = nil, 0, map[string]int{}, map[string]int{}
	e.write(f.Params)
	for _, block := range f.Blocks {
		e.write(block)
	}
	body := string(e.out)
	e.out = nil
	e.write(e.locals, len(e.slots))
	writeList(e, slices.SortedFunc(maps.Keys(e.files), func(a, b string) int { return e.files[a] - e.files[b] }))
	return quote(f.Name) + "\t" + string(e.out) + body + "\n"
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
		e.write(opCallRelation, slotted(s.Func), &s.Location, s.Args, s.Result)
	case !ok:
		e.write(opCallBuiltin, slotted(s.Func), &s.Location, s.Args, s.Result)
	case len(s.Args) < len(function.Params):
		e.write(opBreak, 0) // met while iterating over a package, a function has no value
	default:
		e.write(opCall, slotted(quote(s.Func)), s.Args, s.Result)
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
		case string:
			e.out = append(append(e.out, p...), ' ')
		case slotted:
			e.write(strconv.Itoa(numberIn(e.slots, string(p))) + "=" + string(p))
		case int:
			e.write(strconv.Itoa(p))
		case ir.Local:
			e.locals = max(e.locals, int(p)+1)
			e.write(int(p))
		case ir.Operand:
			e.operand(p)
		case ast.String:
			e.write(slotted(quote(string(p))))
		case ast.Value:
			e.write(slotted(p.String()))
		case *ir.Location:
			e.place(p)
		case []ir.Local:
			writeList(e, p)
		case []ir.Operand:
			writeList(e, p)
		case *ir.Block:
			e.braced(func() { e.block(p) })
		case []*ir.Block:
			e.braced(func() {
				for _, block := range p {
					e.write(block)
				}
			})
		default:
			panic(fmt.Sprintf("cannot encode a %T", p))
		}
	}
}

func (e *encoder) operand(o ir.Operand) {
	switch v := o.Value.(type) {
	case ir.Local:
		e.locals = max(e.locals, int(v)+1)
		e.write("%" + strconv.Itoa(int(v)))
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

func (e *encoder) braced(write func()) {
	outer := e.out
	e.out = nil
	write()
	e.out = fmt.Appendf(outer, "%d{%s} ", len(e.out), e.out)
}

func (e *encoder) place(at *ir.Location) {
	name := ""
	if at.File < len(e.static.Files) {
		name = e.static.Files[at.File].Value
	}
	e.write(fmt.Sprintf("%d:%d", numberIn(e.files, quote(name)), at.Row))
}

// numberIn gives each distinct item a number, in order of first use.
func numberIn(numbers map[string]int, item string) int {
	if _, ok := numbers[item]; !ok {
		numbers[item] = len(numbers)
	}
	return numbers[item]
}

func operand(v ir.Val) ir.Operand { return ir.Operand{Value: v} }
