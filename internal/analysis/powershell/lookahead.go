package powershell

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/powershell/syntax"
)

// changes returns the variables that the code may assign, and location if it may move.
func (m *machine) changes(nodes ...*syntax.Node) []string {
	var names []string
	var assigned func(*syntax.Node)
	assigned = func(target *syntax.Node) {
		switch target.Kind {
		case syntax.Variable:
			name, _ := m.variableName(target)
			names = append(names, name)
		case syntax.Cast, syntax.List, syntax.Paren, syntax.Pipeline, syntax.Output:
			for _, kid := range target.Kids {
				assigned(kid)
			}
		}
	}
	for _, n := range nodes {
		if m.call.Budget.Spent() {
			break
		}
		n.Visit(func(n *syntax.Node) {
			m.call.Budget.Items(1)
			switch {
			case n.Kind == syntax.Assign, n.Kind == syntax.ForEach, n.Kind == syntax.Unary && isStep(n.Text):
				assigned(n.Kids[0])
			case n.Kind == syntax.Command && m.mayMove(n.Kids[0]):
				names = append(names, location)
			}
		})
	}
	m.call.Budget.Items(4 * len(names))
	return command.Union(nil, names)
}

func (m *machine) mayMove(name *syntax.Node) bool {
	if name.Kind != syntax.String {
		return true
	}
	cmdlet, _ := m.findCmdlet(name.Text)
	return strings.HasSuffix(cmdlet, "-Location") && cmdlet != "Get-Location"
}

// mayFail reports whether code whose value is known could throw all the same. An error ends
// one statement, and the script goes on without that statement's output or assignment.
func (m *machine) mayFail(nodes ...*syntax.Node) (fails bool) {
	for _, n := range nodes {
		n.Visit(func(part *syntax.Node) {
			m.call.Budget.Items(1)
			switch part.Kind {
			case syntax.Pipeline, syntax.Output, syntax.String, syntax.Template, syntax.Number, syntax.List, syntax.Paren,
				syntax.Sub, syntax.Block, syntax.Parameter, syntax.Member, syntax.Variable:
			case syntax.Command:
				cmdlet, _ := m.findCmdlet(part.Kids[0].Text)
				fails = fails || cmdlet != "" && !command.Listed("Join-Path Split-Path Get-Location Write-Output", cmdlet)
			case syntax.Redirect:
				fails = fails || len(part.Kids) > 0 && !m.isNull(part.Kids[0])
			case syntax.Binary:
				// Anything can be added to a string, but nothing to an object such as $PWD.
				left := part.Kids[0].Kind
				fails = fails || part.Text != "+" || left != syntax.String && left != syntax.Template && left != syntax.Binary
			default:
				fails = true
			}
		})
	}
	return fails
}

// mayUseItems reports whether any command could get another's output as an argument or as paths, or a method act on it.
// A wrong no only leaves that output unknown.
func (m *machine) mayUseItems(body *syntax.Node) (uses bool) {
	body.Visit(func(n *syntax.Node) {
		switch n.Kind {
		case syntax.Pipeline:
			for _, next := range n.Kids[1:] {
				cmdlet, _ := m.findCmdlet(next.Kids[0].Text)
				uses = uses || cmdlet == "" || m.opensInput(cmdlet)
			}
		case syntax.Call:
			_, pure := method(value{}, lower(n.Kids[1].Text), "")
			uses = uses || !pure && n.Text == "."
		case syntax.Command, syntax.Parameter, syntax.Redirect:
			uses = uses || slices.ContainsFunc(n.Kids, isComputed)
		}
	})
	return uses
}

func isComputed(n *syntax.Node) bool {
	switch n.Kind {
	case syntax.String, syntax.Parameter, syntax.Redirect, syntax.ScriptBlock, syntax.Table:
		return false
	case syntax.List:
		return slices.ContainsFunc(n.Kids, isComputed)
	}
	return true
}
