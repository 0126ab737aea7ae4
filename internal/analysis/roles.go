package analysis

import (
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/catalog"
	"regate/internal/document"
)

// applyRoles turns each word's role into facts. Inner commands are left to runInner.
func (s *segment) applyRoles() {
	globbed := map[string]catalog.Use{}
	for i, u := range s.about.Uses {
		// The order of a glob's matches depends on the locale, so each must mean the same.
		if other, seen := globbed[u.Word.Glob]; seen && u.Word.Glob != "" && other.Role != u.Role && other.Word.Text != u.Word.Text && !u.Implied {
			s.unknown(document.Unresolved, "the order of "+u.Word.Glob)
		}
		globbed[u.Word.Glob] = u
		if u.Implied && !u.Operand {
			u.Word = fromHome(u.Word.Text, s.a.Home())
		}
		if s.readsOwnDirectory(u) {
			continue
		}
		if !s.applyPathRole(u) {
			s.applyOtherRole(u, i == len(s.about.Uses)-1 || !s.about.Uses[i+1].Operand)
		}
	}
	s.readPrograms()
}

// readsOwnDirectory reports a program's unnamed reading of its directory in the project, which `cwd` says already.
func (s *segment) readsOwnDirectory(u catalog.Use) bool {
	if !u.Implied || u.Operand || u.Word.Text != "." || u.Role != catalog.RoleRead || s.Remote || s.dir != s.Cwd || s.about.Recursive.Descends() {
		return false
	}
	abs, ok := s.a.paths.Real(s.dir, ".", true)
	return ok && s.a.paths.Scope(abs) == document.ScopeProject && !s.a.paths.IsSecret(abs)
}

func fromHome(name, home string) command.Word {
	if name == "~" || strings.HasPrefix(name, "~/") {
		return command.Lit(home + name[1:])
	}
	return command.Lit(name)
}

func (s *segment) applyPathRole(u catalog.Use) bool {
	as := func(access document.Access) use {
		how := use{access: access, recursive: s.about.Recursive.Descends(), follow: s.about.Recursive == catalog.Follow}
		// tar's -C moves only its operands.
		how.fromShell = u.Flag != "" && s.about.Syntax == "bundled"
		return how
	}
	switch u.Role {
	case catalog.RoleStat, catalog.RoleRead, catalog.RoleWrite, catalog.RoleDelete:
		s.touch(u.Word, as(document.Access(u.Role)))
	case catalog.RoleEdit:
		s.touch(u.Word, as(document.Read))
		s.touch(u.Word, as(document.Write))
	case catalog.RoleMove:
		s.touch(u.Word, use{access: document.Read, recursive: s.isDirectory(u.Word)})
		s.touch(u.Word, use{access: document.Delete, recursive: s.isDirectory(u.Word)})
	case catalog.RoleDestination:
		s.destination(u.Word)
	case catalog.RoleRun:
		s.runFile(u.Word)
	case catalog.RoleRevision:
		s.revision(u)
	case catalog.RoleMaybePath, catalog.RoleRest:
		s.maybePath(u.Word, use{access: document.Read, guessed: s.leadsNowhere(u.Word)})
	case catalog.RoleUnknown:
		s.maybePath(u.Word, use{access: document.Read, guessed: true})
	case catalog.RoleData:
		s.data(u.Word)
	default:
		return false
	}
	return true
}

func (s *segment) applyOtherRole(u catalog.Use, lastOperand bool) {
	switch u.Role {
	case catalog.RoleFilter:
		s.filter(u.Word)
	case catalog.RoleURL:
		s.url(u.Word, s.method())
	case catalog.RoleHost:
		s.host(u.Word)
	case catalog.RoleLocation:
		s.location(u.Word, lastOperand && len(s.about.Words) > 1)
	case catalog.RoleRemote, catalog.RoleRegistry:
		s.namedRemote(u.Word)
	case catalog.RoleVariable:
		for _, name := range s.known(u.Word) {
			s.printVariable(name)
		}
	case catalog.RoleCode:
		s.unknown(document.HiddenCode, strings.TrimSpace(u.Flag+" "+u.Word.Text))
		s.CodeFrom = command.Union(s.CodeFrom, u.Word.From)
	case catalog.RoleSource:
		s.effect(document.EffectRunCode)
		// Output pasted into the middle of a program is data to it; a whole program is not.
		if u.Word.KnownPrefix() == "" {
			s.CodeFrom = command.Union(s.CodeFrom, u.Word.From)
		}
	case catalog.RoleTask:
		for _, name := range s.known(u.Word) {
			if strings.Contains(name, "=") {
				s.unknown(document.HiddenCode, name)
			} else {
				s.Tasks = append(s.Tasks, name)
			}
		}
	case catalog.RoleName, catalog.RoleMethod, catalog.RolePackage, catalog.RoleRefspec:
		if u.Word.Certainty == command.Opaque {
			s.unknown(document.Unresolved, u.Word.Text)
		}
	}
}

func (s *segment) runFile(word command.Word) {
	s.CodeFrom = command.Union(s.CodeFrom, word.From)
	if word.Known() && (word.Text == "-" || word.Text == "/dev/stdin") {
		s.CodeFrom = command.Union(s.CodeFrom, s.cmd.Stdin.From)
	}
	found := s.touch(word, use{access: document.Read})
	if len(found) == 0 || slices.ContainsFunc(found, func(p document.Path) bool { return p.Scope != document.ScopeProject }) {
		s.effect(document.EffectRunCode)
	} else {
		s.effect(document.EffectRunProjectCode)
	}
}

// maybePath records the values of a word that look like paths.
func (s *segment) maybePath(word command.Word, how use) {
	if word.Certainty == command.Opaque {
		s.unresolvedPath(word, how)
		return
	}
	var names []string
	for _, value := range word.Candidates() {
		// A path may also follow "key=", "-o" or "@".
		_, assigned, _ := strings.Cut(value, "=")
		for _, name := range []string{value, assigned, strings.TrimPrefix(value, "@")} {
			if !slices.Contains(names[max(0, len(names)-2):], name) && s.looksLikePath(name) {
				names = append(names, name)
			}
		}
	}
	if word.Certainty == command.Sampled && len(names) > 0 {
		s.unresolvedPath(word, how)
	} else if len(names) > 0 {
		s.touch(word.Choice(names), how)
	}
}

// leadsNowhere reports a word such as /api/users, whose first directory is not on the disk.
func (s *segment) leadsNowhere(word command.Word) bool {
	rest, absolute := strings.CutPrefix(word.Text, "/")
	top, _, _ := strings.Cut(rest, "/")
	return word.Known() && absolute && !s.Remote && !s.a.paths.Windows() && !s.exists(command.Lit("/"+top))
}

func (s *segment) looksLikePath(name string) bool {
	if name == "" || strings.ContainsAny(name, "\n") || strings.Contains(name, "://") {
		return false
	}
	first, _, nested := strings.Cut(name, "/")
	return first == "" || first == "." || s.a.paths.IsAbs(name) || slices.Contains(strings.Split(name, "/"), "..") || s.exists(command.Lit(first)) ||
		(nested || strings.HasPrefix(name, ".")) && !strings.Contains(name, " ") &&
			(s.a.paths.IsSecret(name) || s.a.paths.IsGuarded(s.dir+"/"+name, paths.Itself))
}

// revision handles a word that git may take as a revision, as revision:path, or as a path.
func (s *segment) revision(u catalog.Use) {
	if u.Word.Known() && excludes(u.Word.Text) && !strings.Contains(u.Word.Text, "..") && !s.exists(u.Word) {
		return
	}
	if u.AfterDashes && u.Word.Certainty <= command.OneOf {
		s.touch(u.Word, use{access: document.Read})
	} else {
		s.maybePath(u.Word, use{access: document.Read})
	}
	for _, value := range u.Word.Candidates() {
		if at := strings.LastIndexAny(value, ":)"); at >= 0 && !excludes(value) {
			// The file is read from the repository, so only its name matters.
			s.filter(command.Lit(value[at+1:]))
		} else if at < 0 && strings.ContainsAny(value, "*?[") {
			s.filter(command.Lit(value))
		}
	}
}

// excludes reports whether a pathspec leaves files out.
func excludes(pathspec string) bool {
	magic, _, _ := strings.Cut(pathspec, ")")
	return strings.HasPrefix(magic, ":!") || strings.HasPrefix(magic, ":^") || strings.HasPrefix(magic, ":(") && strings.Contains(magic, "exclude")
}

// filter notes a glob that is aimed at secrets, as "*.pem" is and "*" is not.
func (s *segment) filter(word command.Word) {
	for _, glob := range s.known(word) {
		for _, choice := range alternatives(glob) {
			aimed := func(filler string) bool { return s.a.paths.IsSecret(strings.ReplaceAll(choice, "*", filler)) }
			if !strings.HasPrefix(glob, "!") && (aimed("") || aimed("x")) {
				s.Secrets = command.Union(s.Secrets, []string{glob})
				s.effect(document.EffectSecret)
			} else if s.a.paths.MaySingleOutSecret(choice) {
				s.unknown(document.Unresolved, glob+", which may select a secret")
			}
		}
	}
}

// alternatives expands the first {a,b} of a glob.
func alternatives(glob string) []string {
	before, rest, _ := strings.Cut(glob, "{")
	inside, after, closed := strings.Cut(rest, "}")
	if !closed {
		return []string{glob}
	}
	choices := strings.Split(inside, ",")
	for i, choice := range choices {
		choices[i] = before + choice + after
	}
	return choices
}

// data handles a request's body, which names a file as @file, key@file, key=@file or key=<file.
func (s *segment) data(word command.Word) {
	if word.Certainty == command.Opaque {
		lead := word.KnownPrefix()
		key, value, _ := strings.Cut(lead, "=")
		settled := value != "" && !strings.ContainsAny(value[:1], "@<") || strings.HasPrefix(lead, "{")
		if !settled || strings.Contains(key, "@") {
			s.unknown(document.Unresolved, word.Text)
		}
		return
	}
	for _, value := range word.Candidates() {
		key, rest, _ := strings.Cut(value, "=")
		name := ""
		if before, file, ok := strings.Cut(value, "@"); ok && strings.Contains(key, "@") && !strings.ContainsAny(before, `{"[ `) {
			name = file
		} else if strings.HasPrefix(rest, "@") || strings.HasPrefix(rest, "<") {
			name, _, _ = strings.Cut(rest[1:], ";")
		}
		s.touch(command.Lit(strings.Trim(name, `"`)), use{access: document.Read})
	}
}

func (s *segment) isDirectory(word command.Word) bool {
	return !s.Remote && slices.ContainsFunc(word.Candidates(), func(name string) bool {
		abs, _ := s.a.paths.Real(s.dir, name, true)
		return s.a.paths.IsDir(abs)
	})
}

// destination records what copying, moving or linking the other paths to a word writes.
func (s *segment) destination(word command.Word) {
	var sources []command.Word
	for _, u := range s.about.Uses {
		if u.Operand && u.Role != catalog.RoleDestination {
			sources = append(sources, u.Word)
		}
	}
	into := s.isDirectory(word) || word.Known() && (strings.HasSuffix(word.Text, "/") || len(sources) > 1)
	// A directory that an earlier segment makes would receive the names as well.
	mayBeInto := !into && word.Known() && s.madeEarlier(word)
	for _, source := range sources {
		tree := s.isDirectory(source)
		how := use{access: document.Write, recursive: tree, follow: tree, replaces: tree, disturbs: s.carriesLinks(source)}
		if !into || !word.Known() || source.Certainty > command.OneOf {
			how.partial = into
			s.touch(word, how)
			s.known(source)
		}
		if (into || mayBeInto) && word.Known() && source.Certainty <= command.OneOf {
			s.touch(source.Map(func(name string) string { return strings.TrimSuffix(word.Text, "/") + "/" + path.Base(name) }), how)
			// BSD cp copies the contents of "dir/".
			if tree && strings.HasSuffix(source.Text, "/") {
				s.touch(word, how)
			}
		}
	}
	if len(sources) == 0 {
		s.touch(word, use{access: document.Write})
	}
}
