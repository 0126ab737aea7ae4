package analysis

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/catalog"
	"regate/internal/document"
)

// items returns the absolute paths of the files that the cmdlet is given.
func (s *segment) items() (command.Word, bool) {
	word := command.Word{Text: s.Text}
	var names []string
	for _, root := range s.pathOperands() {
		word.Approximate = word.Approximate || root.Approximate
		for _, name := range root.Candidates() {
			abs, ok := s.a.paths.Logical(s.dir, name)
			if !ok {
				return word, false
			}
			names = append(names, abs)
		}
	}
	return word.Choice(names), true
}

// search is a directory in which a listing looks, at any depth, for names that match a pattern.
type search struct{ dir, pattern string }

// searches finds the paths whose last part a recursive listing takes for a pattern: any that is no directory.
func (s *segment) searches(written []catalog.Use) (found []search) {
	for _, u := range written {
		if !s.about.Recursive.Descends() || !isPathParameter(u) || s.Remote {
			continue
		}
		for _, text := range u.Word.Candidates() {
			name, _ := s.a.fileSystemPath(s.dir, text)
			if s.isDirectory(command.Lit(name)) && !paths.HasWildcard(path.Base(name)) {
				continue
			}
			parent := s.a.resolvePath(s.dir, command.Lit(path.Dir(strings.TrimRight(name, "/"))), wildcards{expand: true, hidden: true})
			s.touch(parent, use{access: document.Stat, recursive: true, partial: true})
			for _, dir := range parent.Candidates() {
				found = append(found, search{dir, path.Base(name)})
			}
		}
	}
	return found
}

// children returns all that a listing could return.
func (s *segment) children(searches []search) (command.Word, bool) {
	word, complete := s.items()
	roots, recursive := word.Values, s.about.Recursive.Descends()
	var names []string
	list := func(root, pattern string) {
		listed := s.walk(root, func(name string, f paths.Found) bool {
			base := path.Base(name)
			if f.Depth == 0 {
				// A directory that a wildcard matched is returned itself.
				if pattern == "" && (!f.Type.IsDir() || s.matchedByWildcard()) {
					names = append(names, name)
				}
				return true
			}
			if !s.showsHidden() && (base == ".git" || base[0] == '.' && !s.a.paths.Windows()) {
				return false
			}
			if f.Type&fs.ModeSymlink != 0 && recursive && s.a.paths.Windows() {
				complete = false // Windows PowerShell goes through it
			}
			if (pattern == "" || paths.MatchesWildcard(pattern, base)) && s.passesFilters(base, f.Type) {
				names = append(names, name)
			}
			return recursive
		})
		complete = complete && listed
	}
	for _, root := range roots {
		list(root, "")
	}
	for _, search := range searches {
		dir, _ := s.a.paths.Logical(s.dir, search.dir)
		list(dir, search.pattern)
	}
	byAttribute := s.cmd.Cmdlet.Has("-Hidden", "-Attributes", "-ReadOnly", "-System")
	word.Approximate = word.Approximate || recursive || s.matchedByWildcard() || byAttribute
	// All that a directory holds is what a star would match there.
	if given := s.pathOperands(); len(given) == 1 && !given[0].Approximate && !byAttribute && !s.cmd.Cmdlet.Has("-File", "-Directory") {
		if word.Glob = given[0].Glob; given[0].Known() && word.Glob == "" && s.isDirectory(given[0]) {
			dir, _ := s.a.paths.Real(s.dir, given[0].Text, true)
			word.Glob = path.Join(dir, "*")
		}
	}
	if !complete && word.Glob != "" {
		return command.Word{Text: word.Text, Certainty: command.Opaque, Glob: word.Glob}, true
	}
	return word.Choice(names), complete
}

func (s *segment) matchedByWildcard() bool {
	return slices.ContainsFunc(s.pathOperands(), func(w command.Word) bool { return w.Glob != "" })
}

// passesFilters reports whether a listing may return a file.
func (s *segment) passesFilters(name string, mode fs.FileMode) bool {
	binding := s.cmd.Cmdlet
	if binding.Has("-File") && mode.IsDir() || binding.Has("-Directory") && mode.IsRegular() {
		return false
	}
	for _, filter := range binding.Words("-Filter") {
		// The system applies a filter, by the rules of DOS, and on Windows to short names too.
		pattern := filter.Text
		plain := filter.Known() && pattern != "" && !strings.ContainsAny(pattern, "?[~<>\"` ") && !strings.HasSuffix(strings.TrimRight(pattern, "*"), ".")
		if s.a.paths.Windows() {
			plain, pattern = plain && !strings.Contains(strings.TrimPrefix(pattern, "*."), "*"), pattern+"*"
		}
		if plain && !paths.MatchesWildcard(pattern, name) {
			return false
		}
	}
	included := binding.Words("-Include")
	// Windows PowerShell ignores -Include for a literal path, as piped files are.
	ignored := s.a.paths.Windows() && (binding.Has("-LiteralPath") || s.cmd.Stdin.Line != nil)
	return len(included) == 0 || ignored || !s.about.Recursive.Descends() || slices.ContainsFunc(included, func(w command.Word) bool {
		return !w.Known() || w.Text == "" || strings.Contains(w.Text, "`") || paths.MatchesWildcard(w.Text, name)
	})
}
