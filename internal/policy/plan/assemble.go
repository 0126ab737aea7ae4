package plan

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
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
	opcodes                        map[string]opcode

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
func (l Listing) Assemble(data ast.Object) Program {
	a := &assembler{opcodes: make(map[string]opcode, len(opcodeNames))}
	for op, name := range opcodeNames {
		a.opcodes[name] = opcode(op)
	}
	bodies, paths := map[int]string{}, map[string][]byte{}
	for function := range strings.SplitSeq(strings.TrimPrefix(string(l), "func "), "\nfunc ") {
		header, body, _ := strings.Cut(function, "\n")
		name, header := cutQuoted(header)
		number, path := a.functions.of(name), ""
		for header != "" {
			name, header = cutQuoted(header[1:])
			path += name + pathSeparator
		}
		if path != "" {
			paths[path] = binary.AppendUvarint(nil, uint64(number))
		}
		bodies[number] = a.body(body)
	}
	functions := make([]string, len(bodies))
	for number, body := range bodies {
		functions[number] = body
	}
	parts := make([]string, partCount)
	parts[partQuery] = bodies[a.functions.of("")]
	parts[partFunctions] = string(packed.NewList(functions))
	parts[partPaths] = string(packed.NewTable(paths))
	parts[partConstants] = string(packed.NewList(a.constants.items))
	parts[partBuiltins] = string(packed.NewList(a.builtins.items))
	parts[partData] = packValue(data)
	return Program(packed.NewList(parts))
}

func (a *assembler) body(text string) string {
	a.out = a.out[:0]
	for text != "" {
		text = a.word(text)
	}
	return string(a.out)
}

// word assembles what text starts with, and returns the rest.
func (a *assembler) word(text string) (rest string) {
	var name string
	switch first := text[0]; first {
	case ' ', '\t', '\n':
		return text[1:]
	case '{':
		a.open = append(a.open, len(a.out))
		return text[1:]
	case '}':
		var size [binary.MaxVarintLen64]byte
		start := a.open[len(a.open)-1]
		a.out = slices.Insert(a.out, start, binary.AppendUvarint(size[:0], uint64(len(a.out)-start))...)
		a.open = a.open[:len(a.open)-1]
		return text[1:]
	case '"':
		name, rest = cutQuoted(text)
		a.constant(tagString + name)
		return rest
	case '<':
		name, rest = cutQuoted(text[1:])
		a.file = a.constants.of(tagString + name)
		return rest
	case '&':
		name, rest = cutQuoted(text[1:])
		a.number(a.functions.of(name))
		return rest
	}
	end := 1
	for end < len(text) && text[end] > ' ' {
		end++
	}
	a.bareWord(text[:end])
	return text[end:]
}

func (a *assembler) bareWord(word string) {
	switch first := word[0]; {
	case first >= '0' && first <= '9':
		a.number(must(strconv.Atoi(word)))
	case first == '%':
		a.number(must(strconv.Atoi(word[1:])) << 1)
	case first == '@':
		a.number(a.file)
		a.number(must(strconv.Atoi(word[1:])))
	case first == '$':
		a.number(a.builtins.of(word[1:]))
	case first == '#':
		a.constant(tagNumber + word[1:])
	case word == "true":
		a.constant(tagTrue)
	case word == "false":
		a.constant(tagFalse)
	case word == "null":
		a.constant(tagNull)
	default:
		op, ok := a.opcodes[word]
		if !ok {
			panic(fmt.Sprintf("the plan has the unknown word %q", word))
		}
		a.number(int(op))
	}
}

func (a *assembler) number(n int) { a.out = binary.AppendUvarint(a.out, uint64(n)) }

// constant writes an odd number, which tells it from a local.
func (a *assembler) constant(packedValue string) { a.number(a.constants.of(packedValue)<<1 | 1) }

func cutQuoted(text string) (value, rest string) {
	quoted := must(strconv.QuotedPrefix(text))
	return must(strconv.Unquote(quoted)), text[len(quoted):]
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("the plan is damaged: %v", err))
	}
	return value
}
