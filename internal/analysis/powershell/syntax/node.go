// Package syntax parses PowerShell.
//
// The language has no context-free tokens: `-f`, `*` and `a.b` mean one thing
// in an expression and another among a command's arguments. So this is a
// recursive-descent parser that reads characters, and knows its mode by the
// function it is in.
//
// It must never read text differently from PowerShell, but it may give up.
// What it does not follow becomes a Skipped node that holds the commands seen
// in it, and parsing resumes at the next place where a command could start.
package syntax

// Kind says what a Node is, and so what its Text and Kids hold.
type Kind uint8

// The kinds of statement.
const (
	Block      Kind = iota // Kids are statements
	Chain                  // Text is && or ||; Kids are its two sides
	Pipeline               // Kids are Commands, the first perhaps an Output
	Background             // Kids[0] runs as a job
	Command                // Text is the call operator, if any; Kids are the name, then arguments, Parameters and Redirects
	Output                 // Kids are an expression and its Redirects
	Parameter              // Text is -Name; Kids[0], if present, is the value after a colon
	Redirect               // Text is the operator; Kids[0], if present, is the file
	Assign                 // Text is the operator; Kids are the target and a statement
	If                     // Kids are conditions and Blocks in turn, and perhaps a last Block
	ForEach                // Kids are the Variable, the items and the Block
	Loop                   // for, while and do; Kids are the first statement, then those that repeat
	Switch                 // Kids are the subject, then patterns and Blocks in turn
	Try                    // Kids are the Blocks of try, each catch and finally
	Flow                   // Text is return, exit, throw, break or continue; Kids[0] may be its value
	Skipped                // Text says what is not followed; Kids are the parts that could be read
)

// The kinds of expression.
const (
	String      Kind = iota + Skipped + 1 // Text is the value
	Template                              // Kids are joined into a string
	Number                                // Text is as written
	Unsure                                // text whose value depends on the version of PowerShell
	Variable                              // Text is the name, with its scope or drive
	Splat                                 // Text is the name
	List                                  // Kids are separated by commas
	Paren                                 // Kids[0] is a statement
	Sub                                   // $(...) or @(...); Kids[0] is a Block
	Table                                 // Kids are keys and statements in turn
	ScriptBlock                           // Kids[0] is a Block
	Type                                  // Text is the name
	Cast                                  // Text is the type; Kids[0] is the operand
	Unary                                 // Text is the operator, in lower case
	Binary                                // Text is the operator, in lower case
	Ternary                               // Kids are the condition and its two results
	Member                                // Text is . or ::; Kids are the object and the name
	Call                                  // as Member, and then the arguments
	Index                                 // Kids are the object and the index
)

// Node is a piece of a script.
type Node struct {
	Kind Kind
	// Bare is set on a String or Template that does not start with a quote.
	Bare bool
	Text string
	// Source is the node as written.
	Source string
	Kids   []*Node
}

// Visit calls f for the node and all below it.
func (n *Node) Visit(f func(*Node)) {
	f(n)
	for _, kid := range n.Kids {
		kid.Visit(f)
	}
}

// Script is parsed source text.
type Script struct {
	Body *Node
	// Invalid says why PowerShell itself is sure to reject the text, if it is.
	Invalid string
	// TooDeep is set when a part was skipped for passing limit.PowerShellNesting.
	TooDeep bool
}
