package inner

import (
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/segment"
	"regate/internal/catalog"
	"regate/internal/document"
)

// Packaged follows the program that a runner is given as a package, a module or a script, as in
// `npx prisma@latest`, `pnpm knex`, `python -m alembic` and `php bin/console`.
func Packaged(s *segment.Segment) {
	words := launchedWords(s)
	if len(words) == 0 || !words[0].Known() {
		return
	}
	if program := s.Call.Catalog.ProgramIn(words[0].Text); program != "" && program != s.Program {
		start(s, command.Command{Context: Context(s), Words: slices.Concat([]command.Word{command.Lit(program)}, withoutDashes(s, words[1:]))})
	}
}

// launchedWords returns the word that may name a package, and those after it.
func launchedWords(s *segment.Segment) []command.Word {
	if !s.Catalogued && s.Parent != nil {
		// A path is already known by its last part.
		if s.Executable == "" || strings.Contains(s.Command.Words[0].Text, "@") {
			return s.Command.Words
		}
	}
	d := &s.Description
	for _, u := range d.Uses {
		handsOn := u.Role == catalog.RoleName && slices.Contains(d.Operands, catalog.RoleRest)
		if u.Operand && !u.Implied && (u.Role == catalog.RoleRun || u.Role == catalog.RoleTask || handsOn) {
			at := slices.IndexFunc(s.Command.Words[1:], func(w command.Word) bool { return w.Text == u.Word.Text })
			return s.Command.Words[at+1:]
		}
	}
	return nil
}

// Launched follows the commands that a second reading of the words finds. The segment keeps its redirects.
func Launched(s *segment.Segment) {
	context, d := Context(s), &s.Description
	words := withoutDashes(s, d.WithRole(catalog.RoleCommand))
	for _, u := range d.Uses {
		if u.Role == catalog.RoleTrailing && u.AfterDashes {
			words = append(words, u.Word)
		}
	}
	if len(words) > 0 {
		start(s, command.Command{Context: context, Words: words, Text: textOf(s, words)})
	}
	sources := d.WithRole(catalog.RoleScript)
	if joined := withoutDashes(s, d.WithRole(catalog.RoleShell)); len(joined) > 0 {
		sources = append(sources, command.Join(joined))
	}
	if d.Stdin == catalog.StdinScript {
		sources, context.Stdin = append(sources, command.Lit(LikelyText(s, context.Stdin))), command.Stream{}
	}
	for _, source := range sources {
		if !TooDeep(s) {
			s.Call.Runner.Walk(document.Bash, command.Script{Context: context, Source: source.PartialSource(), Incomplete: true})
		}
	}
}
