package sql

import (
	"slices"

	"regate/internal/limit"
)

// reach is which rows a condition lets through.
type reach int

const (
	someRows reach = iota
	unknownRows
	everyRow
)

// bounded reports whether a LIMIT or a condition confines a statement on some tables. It is nil if a gap decides that.
func bounded(tokens []token, tables []string) *bool {
	switch reachOf(tokens, tables) {
	case someRows:
		return new(true)
	case everyRow:
		return new(false)
	}
	return nil
}

const clauseEnds = "RETURNING ORDER GROUP HAVING LIMIT OPTION SETTINGS UNION WHERE SET JOIN INNER LEFT FOR"

func until(tokens []token, list string) []token { return tokens[:len(tokens)-len(from(tokens, list))] }

func reachOf(tokens []token, tables []string) reach {
	if count := at(after(tokens, "LIMIT"), 0); count.kind == number || count.kind == gap || at(tokens, 0).is("TOP") && !at(tokens, 2).is("PERCENT") {
		return someRows
	}
	all := everyRow
	if index(tokens, "JOIN") >= 0 && index(tokens, "LEFT RIGHT FULL") < 0 && index(tokens, "ON") >= 0 {
		all = condition(until(after(tokens, "ON"), clauseEnds), tables)
	}
	if index(tokens, "WHERE") >= 0 {
		return min(all, condition(until(after(tokens, "WHERE"), clauseEnds), tables))
	}
	// A gap that is no name or value may hold the condition, as in DELETE FROM t $filter.
	for i, t := range tokens {
		if last := at(tokens, i-1); i > 0 && t.kind == gap && !t.glued && last.kind != symbol && !last.is("FROM SET ONLY") {
			return min(all, unknownRows)
		}
	}
	return all
}

// condition returns the reach of an expression, by trying each outcome of its tests. So `a IS NULL OR a IS NOT NULL` reaches every row.
func condition(tokens []token, tables []string) reach {
	e := expression{tables: tables}
	evaluate, widest := e.parse(tokens, false), everyRow
	for outcomes := 0; outcomes < 1<<len(e.tests) && widest != someRows; outcomes++ {
		widest = min(widest, evaluate(outcomes))
	}
	return widest
}

type expression struct {
	tables []string
	// tests are the different comparisons that depend on the row. Each has a bit in a set of outcomes.
	tests []string
}

// parse returns a function that gives everyRow if the expression, or its opposite, holds for the outcomes, and someRows if it does not.
func (e *expression) parse(tokens []token, negated bool) func(outcomes int) reach {
	for _, joint := range []string{"OR", "AND"} {
		if parts := operands(tokens, joint); len(parts) > 1 {
			return e.join(parts, negated, (joint == "AND") != negated)
		}
	}
	for at(tokens, 0).is("NOT") {
		tokens, negated = tokens[1:], !negated
	}
	if len(tokens) == 1 && tokens[0].kind == group && !at(tokens[0].inner, 0).is("SELECT") {
		return e.parse(tokens[0].inner, negated)
	}
	c := compare(tokens)
	fixed, test := c.reach(negated, e.tables), spell(c.left)+c.operator+spell(c.right)
	if fixed == someRows && !slices.Contains(e.tests, test) && len(e.tests) < limit.SQLTests {
		e.tests = append(e.tests, test)
	}
	bit := slices.Index(e.tests, test)
	return func(outcomes int) reach {
		if bit >= 0 && (outcomes>>bit&1 == 1) != (c.opposite != negated) {
			return everyRow
		}
		return fixed
	}
}

func (e *expression) join(parts [][]token, negated, all bool) func(int) reach {
	evaluators := make([]func(int) reach, len(parts))
	for i, part := range parts {
		evaluators[i] = e.parse(part, negated)
	}
	return func(outcomes int) reach {
		least, most := everyRow, someRows
		for _, evaluate := range evaluators {
			one := evaluate(outcomes)
			least, most = min(least, one), max(most, one)
		}
		if all {
			return least
		}
		return most
	}
}

// operands cuts an expression at AND or OR, but not inside BETWEEN or CASE.
func operands(tokens []token, joint string) [][]token {
	var parts [][]token
	start, cases, between := 0, 0, false
	for i, t := range tokens {
		switch {
		case t.is("CASE"):
			cases++
		case t.is("END") && cases > 0:
			cases--
		case t.is("BETWEEN"), t.is("AND") && between:
			between = t.is("BETWEEN")
		case t.is(joint) && cases == 0:
			parts, start = append(parts, tokens[start:i]), i+1
		}
	}
	return append(parts, tokens[start:])
}
