package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"regate/internal/analysis/command"
	"regate/internal/document"
	"regate/internal/limit"
)

// arithmetic checks an expression and returns its result, which is some number.
// A shell evaluates each value in it as an expression in turn, and a subscript there can run a command,
// so every value must be known to be a number.
func (x *expander) arithmetic(expression syntax.ArithmExpr) command.Word {
	result := command.Number("")
	if expression != nil {
		x.w.host.Feature(document.FeatureArithmetic)
	}
	// A long sum nests as deeply as it is long, so the tree is walked without recursion.
	for pending := []syntax.ArithmExpr{expression}; len(pending) > 0 && x.w.steps <= limit.ScriptSteps; {
		node := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch node := node.(type) {
		case nil:
		case *syntax.ParenArithm:
			pending = append(pending, node.X)
		case *syntax.UnaryArithm:
			if pending = append(pending, node.X); node.Op == syntax.Inc || node.Op == syntax.Dec {
				x.assignNumber(node.X, false)
			}
		case *syntax.BinaryArithm:
			op := node.Op.String()
			if !command.Listed(safeOperators, op) {
				x.mayFail()
			}
			assigns := strings.HasSuffix(op, "=") && !slices.Contains([]string{"==", "!=", "<=", ">="}, op)
			if op == "=" && syntax.ArithmExpr(node) == expression {
				// The value is checked before the variable becomes a number.
				defer x.assignNumber(node.X, true)
				pending = append(pending, node.Y)
				continue
			}
			if pending = append(pending, node.Y, node.X); assigns {
				x.assignNumber(node.X, false)
			}
		case *syntax.Word:
			value := x.arithmeticValue(node)
			if !isDecimal(value, syntax.ValidName(node.Lit())) {
				x.mayFail()
			}
			result.From, result.Variables = command.Union(result.From, value.From), command.Union(result.Variables, value.Variables)
		default:
			x.unresolved(x.f.text(node))
		}
	}
	if x.w.steps > limit.ScriptSteps {
		x.w.tooMuchWork()
	}
	return result
}

func (x *expander) arithmeticValue(word *syntax.Word) command.Word {
	written := x.f.text(word)
	value := x.single(word)
	if value.Known() && syntax.ValidName(value.Text) {
		v := x.variable(value.Text)
		if value = v.value; v.array {
			value = command.Unknown(written)
		}
	}
	// A literal may have a base, as in 0x1f or 10#08.
	literal := word.Lit() != "" && written[0] >= '0' && written[0] <= '9' && !strings.ContainsAny(written, "[$\\")
	if !literal && (!isNumber(value) || strings.Contains(written, "'") || strings.Contains(written, "[") && !strings.HasPrefix(written, "$")) {
		x.unresolved("arithmetic on " + written)
	}
	return value
}

// assignNumber sets a variable to some number. If the assignment may be skipped, as in `a && (x = 1)`, the old value stays possible.
func (x *expander) assignNumber(target syntax.ArithmExpr, sure bool) {
	word, ok := target.(*syntax.Word)
	if !ok || !syntax.ValidName(word.Lit()) {
		x.unresolved("an assignment to " + x.f.text(target))
		return
	}
	name := word.Lit()
	number := variable{value: command.Number("$" + name)}
	x.checkAssignment(name, number.value)
	// Even an assignment that is always reached can fail, on a division by zero, and leave the script's earlier value.
	if old, set := x.state.variables.Get(name); !sure || set {
		number = joinVariables(name, number, x.state.lookup(name))
		number.exported = old.exported
	}
	x.state = x.state.with(name, number)
}
