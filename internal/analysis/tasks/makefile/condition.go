package makefile

import "strings"

// truth is ordered so that `min` is "and", and `max` is "or".
type truth int

const (
	no truth = iota
	maybe
	yes
)

func truthOf(holds bool) truth {
	if holds {
		return yes
	}
	return no
}

// conditions are the open conditionals, outermost first.
type conditions []struct {
	// reached says whether the present arm is, the outer ones counted in, and taken whether this or an earlier arm holds.
	reached, taken truth
}

func (c conditions) state() truth {
	if len(c) == 0 {
		return yes
	}
	return c[len(c)-1].reached
}

// conditional reads a line such as `ifeq (a,b)`, `else` or `endif`, and reports whether it is one.
func (r *reader) conditional(word, rest string) bool {
	last := len(r.conditions) - 1
	switch word {
	case "ifeq", "ifneq", "ifdef", "ifndef":
		holds := r.test(word, rest)
		r.conditions = append(r.conditions, struct{ reached, taken truth }{min(r.conditions.state(), holds), holds})
	case "else":
		if last >= 0 {
			holds, own := r.test(firstWord(rest)), &r.conditions[last]
			own.reached, own.taken = min(r.conditions[:last].state(), yes-own.taken, holds), max(own.taken, holds)
		}
	case "endif":
		r.conditions = r.conditions[:max(0, last)]
	default:
		return false
	}
	return true
}

func (r *reader) test(word, rest string) truth {
	switch rest = strings.TrimSpace(rest); word {
	case "ifneq":
		return yes - r.test("ifeq", rest)
	case "ifndef":
		return yes - r.test("ifdef", rest)
	case "ifdef":
		name, known := certain(r.expand(rest))
		v, defined := r.variables[name]
		if !known || v.text == unknown || !defined && r.unread {
			return maybe
		}
		text, _ := certain(v.text)
		return truthOf(text != "")
	case "ifeq":
		left, right := compared(rest)
		left, leftKnown := certain(r.expand(left))
		right, rightKnown := certain(r.expand(right))
		if !leftKnown || !rightKnown {
			return maybe
		}
		return truthOf(left == right)
	}
	return yes
}

// compared returns the two sides of `(a,b)` or `"a" "b"`.
func compared(text string) (left, right string) {
	if len(text) < 2 {
		return unknown, unknown
	}
	if text[0] == '(' {
		left, right, _ = cutOutside(text[1:len(text)-1], ",")
		return strings.TrimRight(left, " \t"), strings.TrimLeft(right, " \t")
	}
	left, right, _ = strings.Cut(text[1:], text[:1])
	return left, strings.Trim(strings.TrimSpace(right), `"'`)
}
