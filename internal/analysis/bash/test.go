package bash

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
	"regate/internal/document"
	"regate/internal/limit"
)

// The operators of test and [[ that look at files or compare numbers.
const (
	fileTests       = "-e -f -d -r -w -x -s -L -h -p -S -b -c -g -u -k -O -G -N"
	fileComparisons = "-nt -ot -ef"
	numberTests     = "-eq -ne -lt -le -gt -ge"
)

// test records the files that test and [ look at.
func (v *invocation) test() outcome {
	args := v.args()
	if v.cmd.Words[0].Text == "[" && len(args) > 0 && args[len(args)-1].Text == "]" {
		args = args[:len(args)-1]
	}
	at := func(i int, operators string) bool {
		return i >= 0 && i < len(args) && args[i].Known() && command.Listed(operators, args[i].Text)
	}
	v.cmd.OnlyCompares = true
	for i, arg := range args {
		if at(i-1, fileTests) || at(i-1, fileComparisons) || at(i+1, fileComparisons) {
			v.cmd.Paths = append(v.cmd.Paths, command.PathUse{Word: arg, Access: document.Stat})
		}
		// The error for a value that is no number quotes it.
		v.cmd.OnlyCompares = v.cmd.OnlyCompares && !at(i, numberTests)
	}
	return v.w.decided(decideTest(args), v.finish(v.state))
}

// testsEmptiness reports the only commands that may be given a secret and still be approved.
func testsEmptiness(words []command.Word) bool {
	return slices.ContainsFunc([]string{"test [!] -n|-z VALUE", "[ [!] -n|-z VALUE ]", "[ VALUE ]"}, func(shape string) bool {
		return dialect{}.fits(shape, words)
	})
}

// testClause handles [[ ]], where the operators are syntax and numbers are arithmetic.
func testClause(x *expander, node *syntax.TestClause) (command.Command, truth) {
	values := map[*syntax.Word]command.Word{}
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
			values[e] = testOperand(x, &cmd, e, next.operator)
			cmd.Words = append(cmd.Words, values[e])
		}
	}
	cmd.Words = append(cmd.Words, command.Lit("]]"))
	if !x.w.indirect || len(values) > limit.Nesting {
		return cmd, undecided
	}
	return cmd, decideClause(node.X, values)
}

func testOperand(x *expander, cmd *command.Command, word *syntax.Word, operator string) command.Word {
	if command.Listed(numberTests, operator) {
		return x.arithmeticValue(word)
	}
	secrets := x.secrets
	value := x.single(word)
	if command.Listed(fileTests+" "+fileComparisons, operator) {
		cmd.Paths = append(cmd.Paths, command.PathUse{Word: value, Access: document.Stat})
	} else if command.Listed("-n -z ! && ||", operator) {
		x.secrets = secrets
	}
	return value
}
