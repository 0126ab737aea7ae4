package sql

import (
	"slices"

	"regate/internal/document"
	"regate/internal/limit"
)

const (
	// kinds are what CREATE, ALTER and DROP may act on.
	kinds = "TABLE TABLES DATABASE SCHEMA KEYSPACE CATALOG OWNED VIEW INDEX SEQUENCE TYPE DOMAIN EXTENSION ROLE USER POLICY RULE " +
		"TABLESPACE DICTIONARY PUBLICATION SUBSCRIPTION " + routines
	rowVerbs = "SELECT INSERT REPLACE UPSERT UPDATE DELETE MERGE"
	// plainVerbs are those of which nothing more is stated. A text that starts with no verb, such as a row of data, is no statement.
	plainVerbs = "SHOW SET RESET USE PRAGMA GRANT REVOKE VACUUM ANALYZE REINDEX CALL DESCRIBE DESC COMMENT RENAME LOAD LOCK REFRESH " +
		"SAVEPOINT RELEASE VALUES DETACH BACKUP OPTIMIZE FLUSH KILL"
)

// run adds a statement, and those that it runs in turn.
func (s *Session) run(tokens []token) {
	if len(tokens) == 0 || s.depth >= limit.SQLNesting {
		return
	}
	s.depth++
	defer func() { s.depth-- }()
	first, rest := tokens[0], tokens[1:]
	switch {
	case first.kind == group:
		s.run(first.inner)
	case first.is("EXPLAIN"):
		s.explain(rest)
	case first.is("WITH"):
		s.runNested(rest)
		s.run(from(rest, rowVerbs))
	case first.is(rowVerbs):
		s.rows(tokens)
	case first.is("CREATE"):
		s.create(rest)
	case first.is("ALTER"):
		s.alter(rest)
	case first.is("DROP"):
		s.drop(rest)
	case first.is("TRUNCATE"):
		s.add(document.Statement{Verb: "TRUNCATE", Objects: names(rest), Bounded: new(false), Cascade: index(rest, "CASCADE") >= 0})
	case first.is("COPY"):
		s.runNested(tokens)
		s.add(document.Statement{Verb: "COPY", Objects: names(rest)})
	case first.is("RESTORE"):
		kind, named := kindOf(rest[:min(2, len(rest))])
		s.add(document.Statement{Verb: "RESTORE", Kind: kind, Objects: names(named)})
	case first.is("ATTACH"):
		s.Scratch = false
		s.add(document.Statement{Verb: "ATTACH"})
	case first.is("START COMMIT ROLLBACK ABORT"), first.is("BEGIN END") && (len(rest) == 0 || rest[0].is(transactionModes)):
		s.transaction(tokens)
	case first.is(plainVerbs):
		s.add(document.Statement{Verb: first.value})
	default:
		s.procedural(tokens)
	}
}

const transactionModes = "TRANSACTION TRAN WORK DEFERRED IMMEDIATE EXCLUSIVE ISOLATION READ AND"

// from returns the tokens from the first of the listed words on.
func from(tokens []token, list string) []token {
	if i := index(tokens, list); i >= 0 {
		return tokens[i:]
	}
	return nil
}

// after returns the tokens that follow the first of the listed words.
func after(tokens []token, list string) []token {
	rest := from(tokens, list)
	return rest[min(1, len(rest)):]
}

// explain follows EXPLAIN ANALYZE, which runs its statement.
func (s *Session) explain(rest []token) {
	s.add(document.Statement{Verb: "EXPLAIN"})
	const analyze = "ANALYZE ANALYSE"
	if at(rest, 0).is(analyze) || index(at(rest, 0).inner, analyze) >= 0 {
		s.run(from(rest, "WITH CREATE EXECUTE "+rowVerbs))
	}
}

// runNested finds statements that change rows between parentheses, as in WITH gone AS (DELETE ...).
func (s *Session) runNested(tokens []token) {
	for _, t := range tokens {
		if at(t.inner, 0).is("WITH INSERT UPDATE DELETE MERGE") {
			s.run(t.inner)
		}
	}
}

func (s *Session) rows(tokens []token) {
	st, rest := document.Statement{Verb: tokens[0].value}, tokens[1:]
	switch st.Verb {
	case "SELECT":
		st.Objects = sources(rest)
		st.Bounded = bounded(rest, st.Objects)
	case "DELETE":
		// The table may stand before FROM, after it, or with none.
		if st.Objects = names(after(rest, "FROM")); index(rest, "FROM") < 0 {
			st.Objects = names(rest)
		}
		st.Bounded = bounded(rest, st.Objects)
	case "UPDATE":
		st.Objects = names(rest)
		st.Bounded = bounded(rest, st.Objects)
	default:
		st.Objects = names(rest)
	}
	s.add(st)
}

// kindOf returns what a CREATE, ALTER or DROP acts on, and the tokens that follow that word.
func kindOf(tokens []token) (string, []token) {
	found := from(tokens, kinds)
	if len(found) == 0 || slices.ContainsFunc(tokens[:len(tokens)-len(found)], func(t token) bool { return t.is("ON FOR AS") }) {
		return "", nil
	}
	if found[0].value == "TABLES" {
		return "TABLE", found[1:]
	}
	return found[0].value, found[1:]
}

const temporaryWords = "TEMP TEMPORARY"

func (s *Session) create(rest []token) {
	kind, named := kindOf(rest)
	objects := names(named)
	if kind == "TABLE" {
		s.runNested(named)
		if len(objects) > 0 && index(rest[:len(rest)-len(named)], temporaryWords) >= 0 {
			s.temporary[objects[0]] = true
		}
	}
	s.add(document.Statement{Verb: "CREATE", Kind: kind, Objects: objects})
}

func (s *Session) drop(rest []token) {
	kind, named := kindOf(rest)
	objects := names(named)
	s.add(document.Statement{
		Verb: "DROP", Kind: kind, Objects: objects, Bounded: new(false),
		Cascade: index(rest, "CASCADE") >= 0, Temporary: at(rest, 0).is(temporaryWords),
	})
	for _, name := range objects {
		delete(s.temporary, name)
	}
}

// alter adds a statement of its own for each action that removes something from a table, so that one rule meets both spellings.
func (s *Session) alter(rest []token) {
	kind, named := kindOf(rest)
	objects := names(named)
	objects = objects[:min(1, len(objects))]
	s.add(document.Statement{Verb: "ALTER", Kind: kind, Objects: objects})
	if kind != "TABLE" {
		return
	}
	for _, action := range split(named, ",") {
		i := index(action, "DROP TRUNCATE DELETE UPDATE CLEAR ADD ALTER MODIFY CHANGE RENAME")
		verb, next := at(action, i), at(action, i+1)
		st := document.Statement{Verb: verb.value, Objects: objects, Bounded: new(false)}
		switch {
		case verb.is("DROP") && next.is("CONSTRAINT INDEX KEY PRIMARY FOREIGN CHECK UNIQUE PROJECTION PERIOD SYSTEM DETACHED ROW"):
			st.Kind = "CONSTRAINT"
			if next.is("INDEX KEY PROJECTION") {
				st.Kind = "INDEX"
			}
		case verb.is("DROP TRUNCATE") && next.is("PARTITION PART SUBPARTITION"):
			st.Kind = "PARTITION"
		case verb.is("DROP"), verb.is("CLEAR") && next.is("COLUMN"):
			st.Verb, st.Kind = "DROP", "COLUMN"
		case verb.is("DELETE UPDATE"):
			st.Bounded = bounded(named, objects)
		case verb.is("RENAME") && len(objects) > 0:
			delete(s.temporary, objects[0])
			continue
		default:
			continue
		}
		s.add(st)
	}
}

// split cuts the tokens at each of the listed words.
func split(tokens []token, list string) [][]token {
	var parts [][]token
	for i := index(tokens, list); i >= 0; i = index(tokens, list) {
		parts, tokens = append(parts, tokens[:i]), tokens[i+1:]
	}
	return append(parts, tokens)
}
