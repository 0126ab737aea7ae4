package roles

import (
	"path"
	"slices"

	"regate/internal/analysis/command"
	"regate/internal/analysis/inner"
	"regate/internal/analysis/segment"
	"regate/internal/analysis/sql"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// sqlReader hands a session the SQL that a command is given, in its words, its files and its input.
type sqlReader struct {
	segment *segment.Segment
	session *sql.Session
	// files are the names of those that are being read, the innermost last.
	files []string
}

func readSQL(s *segment.Segment) {
	d := &s.Description
	isSQL := func(u catalog.Use) bool { return u.Role == catalog.RoleSQL || u.Role == catalog.RoleSQLFile }
	if d.Stdin != catalog.StdinSQL && !slices.ContainsFunc(d.Uses, isSQL) {
		return
	}
	r := &sqlReader{segment: s, session: sql.NewSession(d.Dialect)}
	r.session.Include, r.session.Shell, r.session.Scratch = r.include, r.shell, slices.Contains(d.Tags, "scratch")
	readsInput := d.Stdin == catalog.StdinSQL
	for _, u := range d.Uses {
		switch {
		case u.Role == catalog.RoleSQL:
			r.read(WordTexts(s, u.Word)...)
		case u.Role == catalog.RoleSQLFile && (u.Word.Text == "-" || u.Word.Text == "/dev/stdin"):
			readsInput = true
		case u.Role == catalog.RoleSQLFile:
			r.read(FileTexts(s, s.Dir, u.Word)...)
		}
	}
	if readsInput {
		r.read(InputTexts(s)...)
	}
	s.Statements = r.session.Statements()
	if slices.ContainsFunc(s.Statements, emptiesTable) {
		s.AddEffect(document.EffectIrreversible)
	}
}

// emptiesTable picks the plainest losses, so that a rule on the effect `irreversible` meets SQL without reading statements.
func emptiesTable(st document.Statement) bool {
	whole := st.Bounded != nil && !*st.Bounded && !st.Temporary
	return whole && (st.Verb == "TRUNCATE" || st.Verb == "DELETE" || st.Verb == "DROP" && command.Listed("TABLE DATABASE SCHEMA OWNED", st.Kind))
}

func (r *sqlReader) read(texts ...GivenText) {
	// Reading takes about a step for each four bytes.
	for _, t := range texts {
		if steps := len(t.Text) / 4; r.segment.Call.Budget.CanSpare(steps) && len(r.files) < limit.SQLIncludes {
			r.segment.Call.Budget.Steps(steps)
			r.files = append(r.files, t.File)
			r.session.Read(t.Text)
			r.files = r.files[:len(r.files)-1]
		}
	}
}

func (r *sqlReader) include(name string, beside bool) {
	dir := r.segment.Dir
	if file := r.files[len(r.files)-1]; beside && file != "" {
		dir = path.Dir(file)
	}
	r.read(slices.DeleteFunc(FileTexts(r.segment, dir, FromHome(r.segment, name)), func(t GivenText) bool {
		return slices.Contains(r.files, t.File)
	})...)
}

// shell follows a command such as that of psql's \!, unless it stands in a file.
func (r *sqlReader) shell(source string) {
	if s := r.segment; r.files[len(r.files)-1] == "" && !inner.TooDeep(s) {
		context := inner.Context(s)
		context.Stdin = command.Stream{}
		s.Implying(func() {
			s.Call.Runner.Walk(document.Bash, command.Script{Context: context, Source: source, Incomplete: true})
		})
	}
}

// matchCode tries a command's `destroys` on the code that it is given, for languages that have no reader.
func matchCode(s *segment.Segment) {
	d := &s.Description
	if d.Destroys == "" {
		return
	}
	texts := InputTexts(s)
	for _, u := range d.Uses {
		switch u.Role {
		case catalog.RoleSource:
			texts = append(texts, WordTexts(s, u.Word)...)
		case catalog.RoleRun:
			texts = append(texts, FileTexts(s, s.Dir, u.Word)...)
		}
	}
	for _, t := range texts {
		if steps := len(t.Text) / 4; s.Call.Budget.CanSpare(steps) {
			if s.Call.Budget.Steps(steps); d.DestroysBy(t.Text) {
				s.AddEffect(document.EffectIrreversible)
			}
		}
	}
}
