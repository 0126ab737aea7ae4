package plan

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"regate/internal/plumbing/packed"
)

// Listing is a plan as text. Functions and constants stand in it by name and not by number,
// so a change to one rule changes only that rule's lines.
//
// A function starts with a line `func "NAME" "PATH"...`; the query's name is empty. Its other lines
// start with a tab, and hold words in the order that the opcodes give:
//
//	dot           a statement
//	3             a count, or a local that is written
//	%3            a local that is read
//	"a" #1 true   constants
//	&"f" $concat  a function of the policy; one of OPA's
//	@12           a line of Rego, in the file that the last <"FILE" names
//	{ }           a block, or a list of blocks
type Listing string

// assembler turns a Listing into a Program.
type assembler struct {
	functions, constants, builtins numbering
	// opcodes are listed by the first letter of their names.
	opcodes [256][]opcode

	out []byte
	// open holds where each unfinished block starts in out.
	open []int
	file int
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

// Assemble packs the listing with the base data. It panics on text that List did not write.
// The built-in policy is assembled on every call, so this copies and allocates little.
func (l Listing) Assemble(data ast.Object) Program {
	a := &assembler{out: make([]byte, 0, len(l)/2)}
	a.constants.numbers = make(map[string]int, len(l)/200)
	for op, name := range opcodeNames {
		a.opcodes[name[0]] = append(a.opcodes[name[0]], opcode(op))
	}
	bodies, paths := map[int][]byte{}, map[string][]byte{}
	for function := range strings.SplitSeq(strings.TrimPrefix(string(l), "func "), "\nfunc ") {
		header, body, _ := strings.Cut(function, "\n")
		name, path := cutQuoted(header)
		number, start := a.functions.of(name), len(a.out)
		if path != "" {
			paths[path] = binary.AppendUvarint(nil, uint64(number))
		}
		for body != "" {
			body = a.word(body)
		}
		bodies[number] = a.out[start:]
	}
	functions := make([][]byte, len(bodies))
	for number, body := range bodies {
		functions[number] = body
	}
	parts := make([]string, partCount)
	parts[partQuery] = string(bodies[a.functions.of(`""`)])
	parts[partFunctions] = string(packed.NewList(functions))
	parts[partPaths] = string(packed.NewTable(paths))
	parts[partConstants] = string(packed.NewList(a.constants.items))
	parts[partBuiltins] = string(packed.NewList(a.builtins.items))
	parts[partData] = packValue(data)
	return Program(packed.NewList(parts))
}

// word assembles what text starts with, and returns the rest.
func (a *assembler) word(text string) (rest string) {
	var word string
	switch text[0] {
	case ' ', '\t', '\n':
		return text[1:]
	case '{':
		a.open, a.out = append(a.open, len(a.out)), append(a.out, 0)
		return text[1:]
	case '}':
		a.closeBlock()
		return text[1:]
	case '"':
		word, rest = cutQuoted(text)
		a.constant(word)
	case '<':
		word, rest = cutQuoted(text[1:])
		a.file = a.constants.of(word)
	case '&':
		word, rest = cutQuoted(text[1:])
		a.number(a.functions.of(word))
	case '%':
		n, rest := cutNumber(text[1:])
		a.number(n << 1)
		return rest
	case '@':
		line, rest := cutNumber(text[1:])
		a.number(a.file)
		a.number(line)
		return rest
	case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
		n, rest := cutNumber(text)
		a.number(n)
		return rest
	default:
		end := 1
		for end < len(text) && text[end] > ' ' {
			end++
		}
		a.name(text[:end])
		return text[end:]
	}
	return rest
}

func (a *assembler) name(word string) {
	for _, op := range a.opcodes[word[0]] {
		if opcodeNames[op] == word {
			a.number(int(op))
			return
		}
	}
	switch {
	case word[0] == '$':
		a.number(a.builtins.of(word[1:]))
	case word[0] == '#':
		a.constant(tagNumber + word[1:])
	case word == "true", word == "false":
		a.constant(packValue(ast.Boolean(word == "true")))
	case word == "null":
		a.constant(tagNull)
	default:
		panic(fmt.Sprintf("the plan has the unknown word %q", word))
	}
}

// closeBlock writes the block's length in the place that was kept for it.
func (a *assembler) closeBlock() {
	var size [binary.MaxVarintLen64]byte
	start := a.open[len(a.open)-1]
	a.out = slices.Replace(a.out, start, start+1, binary.AppendUvarint(size[:0], uint64(len(a.out)-start-1))...)
	a.open = a.open[:len(a.open)-1]
}

func (a *assembler) number(n int) { a.out = binary.AppendUvarint(a.out, uint64(n)) }

// constant writes an odd number, which tells it from a local.
func (a *assembler) constant(packedValue string) { a.number(a.constants.of(packedValue)<<1 | 1) }

// cutQuoted leaves the quotes on.
func cutQuoted(text string) (quoted, rest string) {
	end := 1
	for ; text[end] != '"'; end++ {
		if text[end] == '\\' {
			end++
		}
	}
	return text[:end+1], text[end+1:]
}

func cutNumber(text string) (n int, rest string) {
	for ; text != "" && text[0] >= '0' && text[0] <= '9'; text = text[1:] {
		n = 10*n + int(text[0]-'0')
	}
	return n, text
}
