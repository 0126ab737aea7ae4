package sql

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
)

// comparison is a test in one spelling: a <> b is the opposite of a = b, and a <= b that of a > b.
type comparison struct {
	left, right []token
	operator    string
	opposite    bool
}

func compare(tokens []token) comparison {
	i := index(tokens, "= == <> != < > <= >= IS IN LIKE ILIKE GLOB BETWEEN EXISTS")
	if i < 0 {
		return comparison{left: tokens}
	}
	c := comparison{left: tokens[:i], operator: tokens[i].value, right: tokens[i+1:]}
	switch {
	case at(tokens, i-1).is("NOT"):
		c.left, c.opposite = tokens[:i-1], true
	case at(tokens, i+1).is("NOT"):
		c.right, c.opposite = tokens[i+2:], true
	}
	switch c.operator {
	case "==":
		c.operator = "="
	case "<>", "!=":
		c.operator, c.opposite = "=", true
	case "<=":
		c.operator, c.opposite = ">", true
	case ">=":
		c.operator, c.opposite = "<", true
	}
	return c
}

func spell(tokens []token) string {
	var all strings.Builder
	for _, t := range tokens {
		all.WriteString(t.value)
		all.WriteString(spell(t.inner))
	}
	return all.String()
}

func (c comparison) reach(negated bool, tables []string) reach {
	opposite := c.opposite != negated
	left, right, query := spell(c.left), spell(c.right), at(c.right, 0).inner
	both := slices.Concat(c.left, []token{{kind: symbol}}, c.right)
	every := false
	switch {
	case at(query, 0).is("SELECT") && (c.operator == "EXISTS" || c.operator == "IN"):
		// Every row is among the rows of its own table.
		read := sources(query)
		own := len(read) == 1 && slices.ContainsFunc(tables, func(table string) bool { return path.Ext("."+table) == path.Ext("."+read[0]) })
		if c.operator == "EXISTS" && (!opposite || len(read) > 0) || !opposite && own {
			return reachOf(query[1:], read)
		}
	case !holds(both, isColumn) && holds(both, isGap):
		return unknownRows
	case !holds(both, isColumn):
		value, known := c.constant()
		every = !known || value != opposite
	case holds(both, isGap):
	case left == right && holds(c.left, isColumn) && holds(c.right, isColumn):
		every = opposite == (c.operator == "<" || c.operator == ">")
	case c.operator == "LIKE", c.operator == "ILIKE", c.operator == "GLOB":
		every = !opposite && right != "" && strings.Trim(right, "%*") == ""
	case at(c.left, len(c.left)-1).is("ID ROWID"):
		// These are how people get past a server that insists on a condition.
		below := strings.Trim(right, "0-") == "" || right == "-1"
		every = c.operator == ">" && !opposite && below || c.operator == "<" && opposite && (below || right == "1") ||
			c.operator == "=" && opposite && below || c.operator == "IS" && opposite && right == "NULL"
	}
	if every {
		return everyRow
	}
	return someRows
}

// constant works out a test of plain numbers or strings, such as the 1 = 0 that selects nothing.
func (c comparison) constant() (value, known bool) {
	if len(c.left) != 1 || len(c.right) > 1 {
		return false, false
	}
	a, errA := strconv.ParseFloat(c.left[0].value, 64)
	b, errB := strconv.ParseFloat(at(c.right, 0).value, 64)
	switch {
	case c.operator == "" && c.left[0].is("TRUE FALSE"):
		return c.left[0].is("TRUE"), true
	case c.operator == "":
		return a != 0, errA == nil
	case errA != nil || errB != nil || c.left[0].kind != number || c.right[0].kind != number:
		return false, false
	}
	order := slices.Index([]string{"<", "=", ">"}, c.operator)
	return cmp.Compare(a, b) == order-1, order >= 0
}

// holds reports whether some token, at any depth, passes a test that also sees its neighbours.
func holds(tokens []token, test func(t, last, next token) bool) bool {
	for i, t := range tokens {
		if test(t, at(tokens, i-1), at(tokens, i+1)) || holds(t.inner, test) {
			return true
		}
	}
	return false
}

func isGap(t, _, _ token) bool { return t.kind == gap }

func isColumn(t, last, next token) bool {
	const keywords = "TRUE FALSE NULL NOT AND OR IS IN LIKE BETWEEN CASE WHEN THEN ELSE END SELECT AS DISTINCT FROM INTERVAL CURRENT_DATE CURRENT_TIMESTAMP"
	isType := last.is(":: AS") || next.kind == text
	return t.kind == quotedName || t.kind == word && !t.is(keywords) && next.kind != group && !isType
}
