// Package sql reads the text that a database's client is given, and states what each statement does to what.
//
// It serves objections only. It checks no grammar, and does not see what a function, a procedure or a trigger does when it is called.
package sql

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/document"
	"regate/internal/limit"
)

// Session reads the texts that one run of a client is given, in order.
type Session struct {
	// Include is called for a file that the client is told to run. With beside, its name counts from the file that is being read.
	Include func(name string, beside bool)
	// Shell is called for a command that the client is told to start.
	Shell func(source string)
	// Scratch is set while the database is one that does not outlast the run.
	Scratch bool

	dialect    dialect
	statements []document.Statement
	// begun is how many statements there were at the open transaction's BEGIN, or 0 if there is none.
	begun     int
	temporary map[string]bool
	// depth counts the statements and strings that the present one stands in.
	depth int
}

// NewSession starts a run. An unknown dialect is read as standard SQL.
func NewSession(dialect string) *Session {
	return &Session{dialect: dialectNamed(dialect), temporary: map[string]bool{}, Include: func(string, bool) {}, Shell: func(string) {}}
}

// Read adds the statements of a text, in which command.Gap stands for each part that is not known.
func (s *Session) Read(source string) { s.read(source, s.dialect.client) }

// Statements returns each different statement once. Past limit.Statements, it adds only those that differ in more than their objects.
func (s *Session) Statements() []document.Statement {
	type identity struct {
		verb, kind, objects                string
		known, bounded, cascade, temporary bool
	}
	var all []document.Statement
	seen := map[identity]bool{}
	for _, st := range s.statements {
		shape := identity{st.Verb, st.Kind, "", st.Bounded != nil, st.Bounded != nil && *st.Bounded, st.Cascade, st.Temporary}
		whole := shape
		whole.objects = "\n" + strings.Join(st.Objects, "\n")
		if !seen[whole] && (len(all) < limit.Statements || !seen[shape]) {
			seen[whole], seen[shape] = true, true
			all = append(all, st)
		}
	}
	return all
}

func (s *Session) add(st document.Statement) {
	st.Objects = append([]string{}, st.Objects[:min(len(st.Objects), limit.StatementObjects)]...)
	lasts := func(name string) bool {
		return !s.temporary[name] && !strings.HasPrefix(name, "#") && !strings.HasPrefix(name, "pg_temp.")
	}
	ofTables := st.Kind == "" || st.Kind == "TABLE" || st.Kind == "COLUMN"
	st.Temporary = st.Temporary || s.Scratch || ofTables && len(st.Objects) > 0 && !slices.ContainsFunc(st.Objects, lasts)
	st.Objects = slices.DeleteFunc(st.Objects, func(name string) bool { return strings.Contains(name, command.Gap) })
	s.statements = append(s.statements, st)
}

// transaction follows BEGIN, COMMIT and ROLLBACK.
func (s *Session) transaction(tokens []token) {
	s.add(document.Statement{Verb: tokens[0].value})
	switch {
	case tokens[0].is("BEGIN START"):
		if s.begun == 0 && s.dialect.rollsBack && s.depth == 1 {
			s.begun = len(s.statements)
		}
	case tokens[0].is("ROLLBACK ABORT") && index(tokens, "TO") < 0 && s.begun > 0 && s.depth == 1:
		for i := s.begun; i < len(s.statements)-1; i++ {
			s.statements[i].Temporary = true
		}
		s.forget()
	case tokens[0].is("ROLLBACK ABORT"):
		s.forget()
	default:
		s.begun = 0
	}
}

// forget drops what was known of the connection's transaction and temporary tables.
func (s *Session) forget() {
	s.begun = 0
	clear(s.temporary)
}
