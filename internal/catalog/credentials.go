package catalog

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"regate/internal/analysis/command"
)

// Credentials says which words of a command are passwords, so that the log can mask them. It changes no verdict.
// A key holds words that the command must have, and its value the places: {"secret set": "--body", "": "--user:"}.
type Credentials map[string]string

const (
	everyOperand  = "*"
	standardInput = "stdin"
	// A place that ends in one of these keeps its value's start up to that character: the name in NAME=value.
	nameEnds = "=:/"
)

func (c Credentials) check() (problems []error) {
	for _, places := range c {
		for place := range strings.FieldsSeq(places) {
			place = strings.TrimRight(place, nameEnds)
			if number, _ := strconv.Atoi(place); number < 1 && place != everyOperand && place != standardInput && (len(place) < 2 || place[0] != '-') {
				problems = append(problems, fmt.Errorf("credentials: %q is no flag, no operand's number, and neither * nor stdin", place))
			}
		}
	}
	return problems
}

// with returns the places of both.
func (c Credentials) with(more Credentials) Credentials {
	both := Credentials{}
	maps.Copy(both, c)
	for needed, places := range more {
		both[needed] += " " + places
	}
	return both
}

// credentials returns the texts of the passwords among the arguments, which the parser has read, and whether the input is one.
func (p *parser) credentials(args []command.Word) (found []string, stdin bool) {
	if len(p.path[0].Credentials) == 0 || p.tooLong() {
		return nil, false
	}
	texts := command.Texts(args)
	for needed, places := range p.path[0].Credentials {
		words := strings.Fields(needed)
		if slices.ContainsFunc(words, func(w string) bool { return !slices.Contains(texts, w) && !slices.Contains(p.subcommand, w) }) {
			continue
		}
		for place := range strings.FieldsSeq(places) {
			if place == standardInput {
				stdin = true
				continue
			}
			bare := strings.TrimRight(place, nameEnds)
			for _, value := range p.valuesAt(bare, words, texts) {
				if bare != place {
					_, value, _ = strings.Cut(value, place[len(bare):])
				}
				found = append(found, value)
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found), stdin
}

// valuesAt returns the values of a flag, or the operands apart from the words that select the command.
func (p *parser) valuesAt(place string, selecting, args []string) (values []string) {
	if place[0] != '-' {
		operands := slices.DeleteFunc(command.Texts(p.operands), func(word string) bool { return slices.Contains(selecting, word) })
		if number, _ := strconv.Atoi(place); number > 0 {
			return operands[min(number-1, len(operands)):min(number, len(operands))]
		}
		return operands
	}
	if listed, ok := p.node().lookup(place); ok {
		for _, flag := range p.flags {
			if flag.name == listed.name {
				values = append(values, command.Texts(flag.values)...)
			}
		}
		return values
	}
	// The entry need not list the flag, which would also approve it.
	for i, arg := range args {
		switch rest, ok := strings.CutPrefix(arg, place); {
		case ok && rest == "":
			values = append(values, args[i+1:min(i+2, len(args))]...)
		case ok && (rest[0] == '=' || len(place) == len("-p")):
			values = append(values, strings.TrimPrefix(rest, "="))
		}
	}
	return values
}
