package bash

import (
	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

// The operators of test and [[. Those left out, such as -v, can evaluate their operand.
const (
	fileTests       = "-e -f -d -r -w -x -s -L -h -p -S -b -c -g -u -k -O -G -N"
	textTests       = "-n -z"
	fileComparisons = "-nt -ot -ef"
	numberTests     = "-eq -ne -lt -le -gt -ge"
	textComparisons = "= == != < > =~"
)

// test accepts only expressions whose operators are all written out, so that no value can become one.
func (v *invocation) test() outcome {
	v.cmd.OnlyCompares = true
	args := v.args()
	if v.cmd.Words[0].Text == "[" && len(args) > 0 && args[len(args)-1].Text == "]" {
		args = args[:len(args)-1]
	}
	for _, arg := range args {
		if arg.Many && arg.MayStartWith("-") {
			return v.unfollowed(arg.Text)
		}
	}
	at := func(i int, operators string) bool {
		return i < len(args) && args[i].Known() && command.Listed(operators, args[i].Text)
	}
	stat := func(word command.Word) {
		v.cmd.Paths = append(v.cmd.Paths, command.PathUse{Word: word, Access: document.Stat})
	}
	for len(args) > 0 {
		size := 1
		switch {
		case len(args) > 2 && at(1, fileComparisons):
			stat(args[0])
			stat(args[2])
			size = 3
		case len(args) > 2 && at(1, numberTests):
			// The error for a value that is no number quotes it.
			v.cmd.OnlyCompares, size = false, 3
		case len(args) > 2 && at(1, textComparisons):
			size = 3
		case at(0, "! ("):
			args = args[1:]
			continue
		case len(args) > 1 && at(0, fileTests):
			stat(args[1])
			size = 2
		case len(args) > 1 && (at(0, textTests) || at(0, "-t") && isNumber(args[1])):
			size = 2
		}
		for args = args[size:]; at(0, ")"); {
			args = args[1:]
		}
		if len(args) > 0 && !at(0, "-a -o") {
			return v.unfollowed("the test of " + args[0].Text)
		}
		args = args[min(1, len(args)):]
	}
	return v.finish(v.state)
}

// testClause handles [[ ]], where the operators are syntax and numbers are arithmetic.
func (x *expander) testClause(node *syntax.TestClause) command.Command {
	x.needsBash("[[")
	cmd := command.Command{Builtin: true, OnlyCompares: true, Words: []command.Word{command.Lit("[[")}}
	type step struct {
		expression syntax.TestExpr
		operator   string
	}
	for pending := []step{{node.X, "-n"}}; len(pending) > 0; {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch e := next.expression.(type) {
		case nil:
			cmd.Words = append(cmd.Words, command.Lit(next.operator))
		case *syntax.ParenTest:
			pending = append(pending, step{nil, ")"}, step{e.X, "-n"}, step{nil, "("})
		case *syntax.UnaryTest:
			pending = append(pending, step{e.X, e.Op.String()}, step{nil, e.Op.String()})
		case *syntax.BinaryTest:
			pending = append(pending, step{e.Y, e.Op.String()}, step{nil, e.Op.String()}, step{e.X, e.Op.String()})
		case *syntax.Word:
			cmd.Words = append(cmd.Words, x.testOperand(&cmd, e, next.operator))
		}
	}
	cmd.Words = append(cmd.Words, command.Lit("]]"))
	return cmd
}

func (x *expander) testOperand(cmd *command.Command, word *syntax.Word, operator string) command.Word {
	if command.Listed(numberTests+" -t", operator) {
		return x.arithmeticValue(word)
	}
	value := x.single(word)
	if command.Listed(fileTests+" "+fileComparisons, operator) {
		cmd.Paths = append(cmd.Paths, command.PathUse{Word: value, Access: document.Stat})
	} else if !command.Listed(textTests+" "+textComparisons+" ! && ||", operator) {
		x.unresolved("the test " + operator)
	}
	return value
}
