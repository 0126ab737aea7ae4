package analysis

import (
	"maps"
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/catalog"
	"regate/internal/document"
)

// program describes a command by its entry in the catalog.
func (s *segment) program() command.Result {
	name := s.identify(s.cmd.Words[0])
	s.about = s.a.setting.Catalog.Describe(name, s.cmd.Words[1:], s.exists)
	d := &s.about
	s.Catalogued = d.Catalogued
	s.Subcommand = append(s.Subcommand, d.Subcommand...)
	s.Operands = append(s.Operands, command.Texts(d.Words)...)
	s.GlobalFlags, s.Flags, s.Tags = d.GlobalFlags, d.Flags, d.Tags
	s.effect(d.Effects...)
	for _, unknown := range d.Unknowns {
		s.unknown(unknown.Kind, unknown.Text)
	}
	s.checkGlobbedWords()
	s.vouchForExecutable()
	s.changeDirectory()
	s.adaptToWindows()
	s.applyRoles()
	if d.Repository != "" && !s.Remote {
		s.checkRepository()
	}
	s.takeConsulted()

	result := command.Result{Index: s.Index, KeepsStdin: s.keepsStdin(), Made: s.madeDirectories()}
	inner := s.runInner()
	s.environment(len(s.a.segments) == s.Index+1 || len(s.Effects) > 0)
	if d.Find != nil {
		result.Stdout = s.find()
	} else if d.Prints == catalog.OutputInner {
		result.Stdout = inner.OrNothing()
	} else {
		result.Stdout = s.output()
	}
	return result
}

// identify sets the program's name, and returns the name under which the catalog knows it.
func (s *segment) identify(word command.Word) string {
	s.Program = word.Text
	if !word.Known() {
		s.unknown(document.Unresolved, word.Text)
		s.CodeFrom = command.Union(s.CodeFrom, word.From)
		// "$(dirname x)/git" is never approved, but git's objections still apply.
		if i := strings.LastIndex(word.Text, "/"); i >= 0 && s.a.setting.Catalog.Has(strings.Trim(word.Text[i+1:], `"`)) {
			s.Program = strings.Trim(word.Text[i+1:], `"`)
		}
		return s.Program
	}
	if s.a.paths.Windows() || s.cmd.Shell == document.PowerShell {
		word.Text = slashed(word.Text)
	}
	if dir, base := path.Split(word.Text); dir != "" && base != "" {
		s.Program = base
		if !s.a.system.IsSystemDirectory(strings.TrimSuffix(dir, "/")) {
			s.Executable = word.Text
		}
	}
	if s.a.paths.Windows() {
		s.Program = windowsProgram(s.Program)
	}
	entries := s.a.setting.Catalog
	if entries.Has(s.Program) {
		return s.Program
	}
	// macOS and Windows find "Git" and "git.exe" as git. Elsewhere it is another program.
	folded := strings.TrimSuffix(strings.ToLower(s.Program), ".exe")
	family, _, _ := strings.Cut(folded, ".")
	for _, name := range []string{folded, family} {
		if !entries.Has(name) || name != folded && s.Executable != "" {
			continue
		}
		if name+".exe" != s.Program {
			s.unknown(document.Uncatalogued, "program "+s.Program)
		}
		if name == folded {
			s.Program = name
		}
		return name
	}
	return s.Program
}

// checkGlobbedWords notes a file's name that a glob turns into the program, a subcommand or a flag.
// What it would then mean depends on the order of the matches, and that on the locale.
func (s *segment) checkGlobbedWords() {
	for i, word := range s.cmd.Words {
		matched := word.Glob != "" && !strings.ContainsAny(word.Text, "*?[")
		if matched && (i == 0 || strings.HasPrefix(word.Text, "-") || slices.Contains(s.Subcommand, word.Text)) {
			s.unknown(document.Unresolved, word.Text+", a match of "+path.Base(word.Glob))
		}
	}
}

// vouchForExecutable notes that a program named by a path may be anything, unless the project is known to keep it there.
func (s *segment) vouchForExecutable() {
	if s.Executable == "" {
		return
	}
	written := s.Executable
	abs, ok := s.a.paths.Real(s.Cwd, written, false)
	if ok && !s.Remote {
		s.Executable = abs
	}
	inProject := ok && !s.Remote && s.a.paths.Scope(abs) == document.ScopeProject
	if inProject {
		s.effect(document.EffectRunProjectCode)
	}
	if !inProject || !s.about.InProject && !s.a.system.IsProjectDirectory(path.Dir(abs)) {
		s.unknown(document.Uncatalogued, "program "+written)
		s.Unknowns = slices.DeleteFunc(s.Unknowns, func(u document.Unknown) bool { return u.Text == "program "+s.Program })
	}
	if !ok && !s.Remote {
		s.unknown(document.Unresolved, written)
	}
}

func (s *segment) exists(word command.Word) bool {
	return !s.Remote && slices.ContainsFunc(word.Candidates(), func(name string) bool {
		abs, ok := s.a.paths.Real(s.dir, name, false)
		_, exists := s.a.paths.Type(abs)
		return ok && exists && name != ""
	})
}

func (s *segment) changeDirectory() {
	for _, word := range s.about.WithRole(catalog.RoleDirectory) {
		s.touch(word, use{access: document.Stat})
		if !word.Known() {
			s.unknown(document.Unresolved, word.Text)
			s.dir = ""
		} else if dir, ok := s.a.paths.Real(s.dir, word.Text, true); ok && !s.Remote {
			s.dir = dir
		} else {
			s.dir = ""
		}
	}
}

// keepsStdin reports whether the program surely leaves its input to the next command.
func (s *segment) keepsStdin() bool {
	if s.about.Stdin == catalog.StdinNone {
		return true
	}
	named := false
	for _, u := range s.about.Uses {
		if u.Word.MayStartWith("/dev/") || slices.Contains(u.Word.Candidates(), "-") {
			return false
		}
		isPath := u.Role == catalog.RoleRead || u.Role == catalog.RoleStat || u.Role == catalog.RoleRevision
		named = named || isPath && u.Operand && !u.Word.Many && (!u.Implied || u.Role == catalog.RoleStat)
	}
	return named && len(s.Unknowns) == 0
}

// repositoryRoot returns the nearest directory at or above the program's that git would take for a repository.
func (s *segment) repositoryRoot() (root string, bare bool) {
	dir, ok := s.a.paths.Real(s.dir, ".", true)
	has := func(name string) bool {
		_, exists := s.a.paths.Type(path.Join(dir, name))
		return exists
	}
	for ; ok; dir, ok = path.Dir(dir), dir != path.Dir(dir) {
		if has("HEAD") && (has("objects") || has("commondir")) {
			return dir, true
		}
		if has(".git") {
			return dir, false
		}
	}
	return "", false
}

// checkRepository finds a bare repository, which a clone can bring along with a configuration that runs anything.
func (s *segment) checkRepository() {
	if s.dir == "" {
		s.unknown(document.Unresolved, "the working directory")
	}
	root, bare := s.repositoryRoot()
	if bare && !slices.Contains(strings.Split(root, "/"), ".git") && !paths.Within(s.a.paths.Project(), root) {
		s.unknown(document.HiddenCode, "the bare repository "+s.a.paths.Rel(root))
	}
}

// innerContext is what a command started by this one inherits.
func (s *segment) innerContext() command.Context {
	inner := s.cmd.Context
	inner.Cwd, inner.Parent, inner.Via = s.dir, &s.Index, append(slices.Clip(s.cmd.Via), s.Program)
	if s.about.Remote != nil && *s.about.Remote {
		inner.Remote, inner.Cwd, inner.Env = true, "", nil
	}
	if assignments := s.about.WithRole(catalog.RoleAssignment); len(assignments) > 0 {
		env := map[string]command.Word{}
		maps.Copy(env, inner.Env)
		for _, word := range assignments {
			if name, _, ok := strings.Cut(word.KnownPrefix(), "="); ok && !word.Many {
				env[name] = word.Drop(len(name) + 1)
			} else {
				s.unknown(document.Unresolved, word.Text)
			}
		}
		inner.Env = env
	}
	return inner
}
