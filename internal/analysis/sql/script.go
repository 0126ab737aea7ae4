package sql

import "strings"

// script cuts one text into statements.
type script struct {
	*Session
	rest    string
	pending []token
	// delimiter ends a statement besides the semicolon, after MySQL's DELIMITER.
	delimiter string
	// routine is set while the pending tokens define a function or its like, and blocks counts the open BEGIN and CASE in it.
	routine bool
	blocks  int
	// versioned is set inside MySQL's /*! ... */.
	versioned bool
}

func (s *Session) read(source string, c client) {
	sc := &script{Session: s, rest: source}
	for glued, lineStart := false, true; sc.rest != ""; {
		before := sc.rest
		if c != nil && c(sc, lineStart) || sc.skipMark() {
			glued = false
		} else {
			t := sc.next()
			t.glued, glued = glued, t.kind != blank
			sc.take(t)
		}
		taken := before[:len(before)-len(sc.rest)]
		lineStart = strings.HasSuffix(taken, "\n") || lineStart && strings.Trim(taken, " \t\r\ufeff") == ""
	}
	sc.flush()
}

// skipMark passes a delimiter, or either end of a comment that MySQL runs.
func (sc *script) skipMark() bool {
	switch {
	case sc.delimiter != "" && sc.skip(sc.delimiter):
		sc.flush()
	case sc.dialect.mysqlComments && (sc.skip("/*!") || sc.skip("/*M!")):
		sc.rest, sc.versioned = strings.TrimLeft(sc.rest, "0123456789"), true
	case sc.versioned && sc.skip("*/"):
		sc.versioned = false
	default:
		return false
	}
	return true
}

func (sc *script) skip(prefix string) (found bool) {
	sc.rest, found = strings.CutPrefix(sc.rest, prefix)
	return found
}

// line takes the rest of the line, less its end.
func (sc *script) line() string {
	line, _, _ := strings.Cut(sc.rest, "\n")
	sc.rest = sc.rest[len(line):]
	return strings.TrimSpace(line)
}

func (sc *script) next() token {
	t, size := sc.dialect.scan(sc.rest)
	// A delimiter may look like the end of a name, as in END$$.
	if end := strings.Index(sc.rest[:size], sc.delimiter); t.kind == word && end > 0 {
		t, size = sc.dialect.scan(sc.rest[:end])
	}
	sc.rest = sc.rest[size:]
	return t
}

func (sc *script) take(t token) {
	last := at(sc.pending, len(sc.pending)-1)
	switch {
	case t.kind == blank:
		return
	case t.is(";") && (!sc.routine || sc.blocks <= 0 && !sc.dialect.batches):
		sc.flush()
		return
	case !sc.routine:
		sc.routine = t.is(routines) && definesRoutine(sc.pending)
	case last.is("END") && t.is("IF LOOP WHILE REPEAT"), t.is("BEGIN CASE") && !last.is("END ."):
		sc.blocks++
	case t.is("END") && !last.is("."):
		sc.blocks--
	}
	sc.pending = append(sc.pending, t)
}

const routines = "FUNCTION PROCEDURE PROC TRIGGER EVENT PACKAGE"

// definesRoutine reports whether the tokens may stand before the word that says which routine is defined.
func definesRoutine(start []token) bool {
	const longest = 12 // CREATE OR REPLACE DEFINER = `user`@`host`, with room to spare
	return at(start, 0).is("CREATE ALTER") && len(start) < longest && index(start, kinds) < 0
}

func (sc *script) flush() {
	tokens, _ := nest(sc.pending, 0)
	if sc.dialect.optionalSemicolons && !sc.routine {
		sc.runUnseparated(tokens)
	} else {
		sc.run(tokens)
	}
	if from := index(tokens, "FROM"); at(tokens, 0).is("COPY") && from > 0 && at(tokens, from+1).is("STDIN") {
		sc.skipRows()
	}
	sc.discard()
}

func (sc *script) discard() { sc.pending, sc.routine, sc.blocks = nil, false, 0 }

// skipRows passes the data that follows COPY ... FROM STDIN.
func (sc *script) skipRows() {
	for sc.line(); sc.skip("\n") && sc.line() != `\.`; {
	}
}
