package sql

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/limit"
)

// modifiers may stand between a verb and the names that it acts on.
const modifiers = "IF NOT EXISTS ONLY TABLE INTO OVERWRITE CONCURRENTLY BY TOP LOW_PRIORITY QUICK IGNORE OR REPLACE ROLLBACK ABORT FAIL LATERAL"

// names returns the list of names that starts the tokens. A name that is not known is command.Gap, or holds it.
func names(tokens []token) []string {
	var found []string
	for len(found) <= limit.StatementObjects {
		for at(tokens, 0).is(modifiers) {
			if tokens = tokens[1:]; at(tokens, 0).kind == group {
				tokens = tokens[1:]
			}
		}
		one, size := name(tokens)
		if size == 0 {
			break
		}
		found, tokens = append(found, one), tokens[size:]
		// An alias may follow, as in `orders AS o, users u`.
		comma := index(tokens[:min(3, len(tokens))], ",")
		if comma < 0 || tokens[0].is("SET DROP ADD ORDER GROUP LIMIT RETURNING") || tokens[0].kind == group {
			break
		}
		tokens = tokens[comma+1:]
	}
	return found
}

// name reads a name such as shop."Orders". What is not quoted is put in small letters, as most servers ignore its case.
func name(tokens []token) (string, int) {
	var whole strings.Builder
	for i, t := range tokens {
		last := at(tokens, i-1)
		joins := i == 0 || t.is(".") || last.is(".") || t.glued && (t.kind == gap || last.kind == gap || t.is("-") || last.is("-"))
		switch {
		case !joins, i == 0 && t.kind == symbol, t.kind == group, t.kind == symbol && !t.is(". -"), whole.Len() > limit.SQLWordBytes:
			return whole.String(), i
		case t.kind == gap:
			whole.WriteString(command.Gap)
		case t.kind == word:
			whole.WriteString(strings.ToLower(t.value))
		default:
			whole.WriteString(t.value[:min(len(t.value), limit.SQLWordBytes)])
		}
	}
	return whole.String(), len(tokens)
}

// sources returns the tables that a query reads, those of its subqueries too.
func sources(tokens []token) []string {
	var found []string
	for i, t := range tokens {
		var more []string
		switch {
		case len(found) > limit.StatementObjects:
			return found
		case t.is("FROM JOIN") && !at(tokens, i-1).is("DISTINCT"):
			more = names(tokens[i+1:])
		case at(t.inner, 0).is("SELECT WITH"):
			more = sources(t.inner)
		}
		for _, table := range more {
			if !slices.Contains(found, table) {
				found = append(found, table)
			}
		}
	}
	return found
}
