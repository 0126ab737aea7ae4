// Package plan runs Rego without compiling it first.
//
// List has OPA's planner turn a query into its intermediate representation, as
// text. Assemble packs that with the base data into a Program. Eval executes the packed
// bytes where they lie: there is no decoding step, so a function, a constant or
// a part of the data that an evaluation does not reach costs it nothing. Values
// and built-in functions are OPA's own.
//
// OPA's docs/ir.md describes the statements. A statement that is undefined ends
// its block, and execution goes on after that block.
package plan

import "regate/internal/plumbing/packed"

// Program is a compiled query with its base data. It is immutable, and may be
// evaluated by several goroutines at once.
type Program string

// The parts of a Program, which is a packed list.
const (
	partQuery     = iota // a function whose parameters are input and data
	partFunctions        // list of functions: local count, count local..., block...
	partPaths            // table from a rule's path, as a Listing has it, to its function's number
	partConstants        // list of values
	partBuiltins         // list of names
	partData             // a value
	partCount
)

func (p Program) part(i int) string { return packed.List(p).At(i) }

// opcode starts a statement. Its arguments follow as varints, in the order
// given here: an operand (o) is a local or a constant, a place is a file name's
// constant and a line, and a block or a list of blocks has its length in front.
type opcode byte

const (
	opAssign       opcode = iota // o local
	opAssignOnce                 // o local place
	opReset                      // local
	opMakeArray                  // local
	opMakeObject                 // local
	opMakeSet                    // local
	opAppend                     // o local place
	opSetAdd                     // o local place
	opInsert                     // o o local place
	opInsertOnce                 // o o local place
	opTake                       // o local place local; ends the block if there was something to take
	opMerge                      // o o local
	opDot                        // o o local
	opLen                        // o local
	opEqual                      // o o
	opNotEqual                   // o o
	opIsArray                    // o
	opIsObject                   // o
	opIsSet                      // o
	opIsDefined                  // local
	opIsUndefined                // local
	opBlocks                     // blocks
	opBreak                      // depth
	opNot                        // block
	opScan                       // o local local block
	opWith                       // local o count o... block
	opCall                       // function count o... local
	opCallDynamic                // count o... count o... local
	opCallBuiltin                // builtin place count o... local
	opCallRelation               // builtin place count o... local
	opReturn                     // local
	opResult                     // o
)

var opcodeNames = [...]string{
	opAssign:       "assign",
	opAssignOnce:   "assign-once",
	opReset:        "reset",
	opMakeArray:    "make-array",
	opMakeObject:   "make-object",
	opMakeSet:      "make-set",
	opAppend:       "append",
	opSetAdd:       "set-add",
	opInsert:       "insert",
	opInsertOnce:   "insert-once",
	opTake:         "take",
	opMerge:        "merge",
	opDot:          "dot",
	opLen:          "len",
	opEqual:        "equal",
	opNotEqual:     "not-equal",
	opIsArray:      "is-array",
	opIsObject:     "is-object",
	opIsSet:        "is-set",
	opIsDefined:    "is-defined",
	opIsUndefined:  "is-undefined",
	opBlocks:       "blocks",
	opBreak:        "break",
	opNot:          "not",
	opScan:         "scan",
	opWith:         "with",
	opCall:         "call",
	opCallDynamic:  "call-dynamic",
	opCallBuiltin:  "call-builtin",
	opCallRelation: "call-relation",
	opReturn:       "return",
	opResult:       "result",
}

// code is the part of a block that is yet to run. Reading past its end panics,
// which Eval reports as an error.
type code string

func (c *code) number() int {
	n := 0
	for shift := 0; ; shift += 7 {
		b := (*c)[0]
		*c = (*c)[1:]
		n |= int(b&0x7f) << shift
		if b < 0x80 {
			return n
		}
	}
}

func (c *code) block() code {
	size := c.number()
	block := (*c)[:size]
	*c = (*c)[size:]
	return block
}

// place is a line of Rego.
type place struct{ file, line int }

func (c *code) place() place { return place{c.number(), c.number()} }
