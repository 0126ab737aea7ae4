package powershell

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"regate/internal/analysis/command"
	"regate/internal/analysis/paths"
	"regate/internal/analysis/segment"
	"regate/internal/catalog"
	"regate/internal/document"
	"regate/internal/limit"
)

// items returns the absolute paths of the files that the cmdlet is given.
func (c *cmdletCall) items() (command.Word, bool) {
	s := c.segment
	word := command.Word{Text: s.Text}
	var names []string
	for _, root := range s.PathOperands() {
		word.Approximate = word.Approximate || root.Approximate
		for _, name := range root.Candidates() {
			abs, ok := s.Call.Paths.Logical(s.Dir, name)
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
func (c *cmdletCall) searches(written []catalog.Use) (found []search) {
	s := c.segment
	for _, u := range written {
		if !s.Description.Recursive.Descends() || !isPathParameter(u) || s.Remote {
			continue
		}
		for _, text := range u.Word.Candidates() {
			name, _ := c.machine.fileSystemPath(s.Dir, text)
			if s.Disk.IsDir(command.Lit(name)) && !hasWildcard(path.Base(name)) {
				continue
			}
			parent := c.machine.resolvePath(s.Dir, command.Lit(path.Dir(strings.TrimRight(name, "/"))), wildcards{expand: true, hidden: true})
			s.Files.Add(parent, segment.Touch{Access: document.Stat, Recursive: true, Partial: true})
			for _, dir := range parent.Candidates() {
				found = append(found, search{dir, path.Base(name)})
			}
		}
	}
	return found
}

// children returns all that a listing could return.
func (c *cmdletCall) children(searches []search) (command.Word, bool) {
	s := c.segment
	word, complete := c.items()
	roots, recursive := word.Values, s.Description.Recursive.Descends()
	// Windows PowerShell goes through links, and so does any version that selects by a pattern.
	selects := c.binding.Has("-Include", "-Exclude")
	var names []string
	list := func(root, pattern string) {
		listed := s.Disk.Walk(root, func(name string, f paths.Found) bool {
			if !s.Call.Budget.CanSpare(0) || len(names) > limit.PredictedFiles {
				complete = false
				return false
			}
			s.Call.Budget.Items(10 * len(s.Argv))
			base := path.Base(name)
			if f.Depth == 0 {
				// A directory that a wildcard matched is returned itself.
				if pattern == "" && (!f.Type.IsDir() || c.matchedByWildcard()) {
					names = append(names, name)
				}
				return true
			}
			if !c.showsHidden() && (base == ".git" || base[0] == '.' && !s.Call.Paths.Windows()) {
				return false
			}
			if f.Type&fs.ModeSymlink != 0 && recursive && (s.Call.Paths.Windows() || (pattern != "" || selects) && s.Disk.IsDir(command.Lit(name))) {
				complete = false
			}
			if (pattern == "" || matchesWildcard(pattern, base)) && c.passesFilters(base, f.Type) {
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
		dir, _ := s.Call.Paths.Logical(s.Dir, search.dir)
		list(dir, search.pattern)
	}
	byAttribute := c.binding.Has("-Hidden", "-Attributes", "-ReadOnly", "-System")
	word.Approximate = word.Approximate || recursive || c.matchedByWildcard() || byAttribute
	// All that a directory holds is what a star would match there.
	if given := s.PathOperands(); len(given) == 1 && !given[0].Approximate && !byAttribute && !c.binding.Has("-File", "-Directory") {
		if word.Glob = given[0].Glob; given[0].Known() && word.Glob == "" && s.Disk.IsDir(given[0]) {
			dir, _ := s.Disk.Real(given[0].Text, true)
			word.Glob = path.Join(dir, "*")
		}
	}
	if !complete && word.Glob != "" {
		return command.Word{Text: word.Text, Certainty: command.Opaque, Glob: word.Glob}, true
	}
	return word.Choice(names), complete
}

func (c *cmdletCall) matchedByWildcard() bool {
	s := c.segment
	return slices.ContainsFunc(s.PathOperands(), func(w command.Word) bool { return w.Glob != "" })
}

// passesFilters reports whether a listing may return a file.
func (c *cmdletCall) passesFilters(name string, mode fs.FileMode) bool {
	s := c.segment
	binding := c.binding
	if binding.Has("-File") && mode.IsDir() || binding.Has("-Directory") && mode.IsRegular() {
		return false
	}
	for _, filter := range binding.Words("-Filter") {
		// The system applies a filter, by the rules of DOS, and on Windows to short names too.
		pattern := filter.Text
		plain := filter.Known() && pattern != "" && !strings.ContainsAny(pattern, "?[~<>\"` ") && !strings.HasSuffix(strings.TrimRight(pattern, "*"), ".")
		if s.Call.Paths.Windows() {
			plain, pattern = plain && !strings.Contains(strings.TrimPrefix(pattern, "*."), "*"), pattern+"*"
		}
		if plain && !matchesWildcard(pattern, name) {
			return false
		}
	}
	included := binding.Words("-Include")
	// Windows PowerShell ignores -Include for a literal path, as piped files are.
	ignored := s.Call.Paths.Windows() && (binding.Has("-LiteralPath") || c.stdin.Line != nil)
	return len(included) == 0 || ignored || !s.Description.Recursive.Descends() || slices.ContainsFunc(included, func(w command.Word) bool {
		return !w.Known() || w.Text == "" || strings.Contains(w.Text, "`") || matchesWildcard(w.Text, name)
	})
}
