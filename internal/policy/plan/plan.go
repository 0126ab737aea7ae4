// Package plan runs Rego without compiling it first.
//
// List has OPA's planner turn a query into its intermediate representation, and
// writes that as text. Eval executes the text where it lies: there is no decoding
// step, so a statement, a constant or a part of the data that an evaluation does
// not reach costs it nothing. Values and built-in functions are OPA's own.
//
// OPA's docs/ir.md describes the statements. A statement that is undefined ends
// its block, and execution goes on after that block.
package plan

import (
	"strconv"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"
)

// Program is a compiled query with its base data. It is immutable, and may be
// evaluated by several goroutines at once.
type Program struct {
	Listing Listing
	// Data is what PackData made, or empty.
	Data string
}

// PackData returns base data in the form that a Program reads key by key.
func PackData(data ast.Object) string { return packValue(data) }

// Listing is a plan as text, with a line for each function. Nothing is numbered across lines,
// so a change to one rule changes only that rule's line.
//
// A line is a quoted name, a tab, and words that each end in a space. The query's name is empty.
// The words are the function's count of locals and of slots, its files, its parameters, and its blocks:
//
//	dot         a statement; the list below says which words follow it
//	3           a count, or a local that is written
//	%3          a local that is read
//	0="a" 1=2   a constant, or a function's name, and the slot that keeps it once it has been read
//	0:12        a place: the number of a file, and a line
//	42{...}     a block or a list of blocks, with its length
//
// A rule that can be looked up by a variable has one more line: its path, a tab and its name.
type Listing string

// The statements, each with the words that follow it. An operand (o) is a local that is read, or a constant.
const (
	opAssign       = "copy"     // o local
	opAssignOnce   = "once"     // o local place
	opReset        = "reset"    // local
	opMakeArray    = "array"    // local
	opMakeObject   = "object"   // local
	opMakeSet      = "set"      // local
	opAppend       = "append"   // o local place
	opSetAdd       = "add"      // o local place
	opInsert       = "insert"   // o o local place
	opInsertOnce   = "put"      // o o local place
	opTake         = "take"     // o local place local; ends the block if there was something to take
	opMerge        = "merge"    // o o local
	opDot          = "dot"      // o o local
	opLen          = "len"      // o local
	opEqual        = "eq"       // o o
	opNotEqual     = "ne"       // o o
	opIsArray      = "array?"   // o
	opIsObject     = "object?"  // o
	opIsSet        = "set?"     // o
	opIsDefined    = "defined?" // local
	opIsUndefined  = "unset?"   // local
	opBlocks       = "blocks"   // blocks
	opBreak        = "break"    // depth
	opNot          = "not"      // block
	opScan         = "scan"     // o local local block
	opWith         = "with"     // local o count o... block
	opCall         = "call"     // function count o... local
	opCallDynamic  = "lookup"   // count o... count o... local
	opCallBuiltin  = "builtin"  // function place count o... local
	opCallRelation = "relation" // function place count o... local
	opReturn       = "return"   // local
	opResult       = "result"   // o
)

// quote leaves no quotation mark inside, so that the next one ends the text.
func quote(text string) string {
	quoted := strconv.Quote(text)
	return `"` + strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `\x22`) + `"`
}

// code is the part of a block that is yet to run. Reading past its end panics,
// which Eval reports as an error.
type code string

// number also takes the sign that ends it.
func (c *code) number() int {
	text, n, i := *c, 0, 0
	for ; text[i]-'0' <= 9; i++ {
		n = 10*n + int(text[i]-'0')
	}
	*c = text[i+1:]
	return n
}

func (c *code) word() string {
	text, end := string(*c), 1
	if text[0] == '"' {
		end += strings.IndexByte(text[1:], '"')
	}
	for text[end] != ' ' {
		end++
	}
	*c = code(text[end+1:])
	return text[:end]
}

func (c *code) block() code {
	size := c.number()
	block := (*c)[:size]
	*c = (*c)[size+len("} "):]
	return block
}

// place is a line of Rego in the function that is running.
type place struct{ file, line int }

func (c *code) place() place { return place{c.number(), c.number()} }
