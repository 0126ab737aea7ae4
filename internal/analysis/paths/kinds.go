package paths

import (
	"path"
	"slices"
	"strings"
)

// RunsLater reports whether the path is a file that other tools run of their own accord, or a tool's own folder on the way to one.
// Any folder on the way counts for a tree that is put there whole: .*/mcp.json says nothing of `mkdir .cache`, but does of `cp -r x .cache`.
func (r *Resolver) RunsLater(abs string, wholeTree bool) bool {
	r.budget.Items(150 + len(abs))
	name, later := r.belowRoot(abs), r.laterNames()
	if later.Match(name) {
		return true
	}
	isShared := func(pattern namePattern) bool {
		return pattern.parts[0] == ".*" || !strings.HasPrefix(pattern.parts[0], ".")
	}
	return later.MatchParent(name) && (wholeTree || slices.DeleteFunc(slices.Clone(later), isShared).MatchParent(name))
}

// IsDatabase reports whether a path's name is that of a database's file.
func (r *Resolver) IsDatabase(abs string) bool {
	r.budget.Items(30 + len(abs))
	return r.databaseNames().Match(r.belowRoot(abs))
}

// IsKinOfSettings reports whether a path would be guarded, or run later, with another ending.
func (r *Resolver) IsKinOfSettings(abs string) bool {
	r.budget.Items(200 + len(abs))
	name := r.belowRoot(abs)
	guarded, later := ParseNames(r.layout.GuardedNames), r.laterNames()
	return !guarded.Match(abs) && !later.Match(name) && (guarded.matchStem(name) || later.matchStem(name))
}

// belowRoot leaves out the project's own path, since a project may itself lie in a folder such as ~/.cursor.
func (r *Resolver) belowRoot(abs string) string {
	for _, root := range r.roots {
		if Within(abs, root) {
			return strings.TrimPrefix(abs, root)
		}
	}
	return abs
}

// matchStem is Match with the endings of the name and of the patterns left out.
func (n Names) matchStem(name string) bool {
	parts := components(name)
	last := len(parts) - 1
	return slices.ContainsFunc(n, func(pattern namePattern) bool {
		folders, file := pattern.parts[:len(pattern.parts)-1], pattern.parts[len(pattern.parts)-1]
		return !pattern.below && file[0] != '*' && matches(stem(file), stem(parts[last])) && endsWith(parts[:last], folders)
	})
}

// stem returns ".mcp" of ".mcp.json.gz".
func stem(name string) string {
	for path.Ext(name) != "" && path.Ext(name) != name {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	return name
}
