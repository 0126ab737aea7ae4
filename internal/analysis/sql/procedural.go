package sql

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/document"
)

// procedural finds the statements in blocks, branches and loops, and in strings that are run. Each is taken to be reached.
func (s *Session) procedural(tokens []token) {
	first, rest := tokens[0], tokens[1:]
	switch {
	case first.is("DO"):
		s.add(document.Statement{Verb: "DO"})
		for _, t := range rest {
			if t.kind == text {
				s.read(t.value, nil)
			}
		}
	case first.is("PREPARE") && index(rest, "AS") >= 0:
		s.run(after(rest, "AS"))
	case first.is("PREPARE EXECUTE EXEC"):
		s.add(document.Statement{Verb: strings.Replace(first.value, "EXECUTE", "EXEC", 1)})
		// The arguments of a prepared statement or a procedure are only data.
		if next := at(rest, 0); first.is("PREPARE") || next.kind != word || next.is("IMMEDIATE FORMAT N SP_EXECUTESQL SP_MSFOREACHTABLE") {
			s.runString(rest)
		}
	case first.is("BEGIN ELSE LOOP REPEAT TRY CATCH ATOMIC"):
		s.run(rest)
	case first.is("IF ELSIF ELSEIF CASE WHEN EXCEPTION"):
		s.run(after(rest, "THEN"))
	case first.is("FOR FOREACH WHILE"):
		s.run(after(rest, "LOOP DO"))
	case first.is("DECLARE"):
		s.run(after(rest, "BEGIN"))
	case first.is("<<"):
		s.run(after(rest, ">>"))
	}
}

// runString reads the text that an expression such as 'DROP TABLE ' || name yields.
func (s *Session) runString(expression []token) {
	if source := yielded(expression); source != "" {
		s.depth++
		s.read(source, nil)
		s.depth--
	}
}

func yielded(expression []token) string {
	for i, t := range expression {
		if t.kind == group && at(expression, i-1).is("FORMAT") {
			return strings.NewReplacer("%I", command.Gap, "%L", command.Gap, "%s", command.Gap).Replace(at(t.inner, 0).value)
		}
		if inner := yielded(t.inner); inner != "" {
			return inner
		}
		if t.kind != text {
			continue
		}
		var source strings.Builder
		for _, part := range split(expression[i:], "|| +") {
			if at(part, 0).kind == text {
				source.WriteString(part[0].value)
			} else {
				source.WriteString(command.Gap)
			}
			if slices.ContainsFunc(part, func(t token) bool { return t.is("FROM USING INTO ,") }) {
				break
			}
		}
		return source.String()
	}
	return ""
}

// runUnseparated runs statements that no semicolon parts, as SQL Server allows. A reserved verb starts the next.
func (s *Session) runUnseparated(tokens []token) {
	const verbs = rowVerbs + " CREATE ALTER DROP TRUNCATE EXEC EXECUTE RESTORE GRANT REVOKE DENY BEGIN COMMIT ROLLBACK IF ELSE WHILE DECLARE PRINT USE"
	start := 0
	for i, t := range tokens {
		last, next := at(tokens, i-1), at(tokens, i+1)
		switch {
		case !t.is(verbs), t.is("REPLACE UPSERT"), last.is("ON FOR THEN GRANT REVOKE DENY OR UNION ALL , ."):
		case t.is("IF") && last.is(kinds+" COLUMN CONSTRAINT"):
		case t.is("DROP ALTER") && tokens[start].is("ALTER") && (!next.is(kinds) || next.is("INDEX")):
		default:
			s.run(tokens[start:i])
			start = i
		}
	}
	s.run(tokens[start:])
}
