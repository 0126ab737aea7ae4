package powershell

import (
	"path"
	"strings"

	"regate/internal/analysis/paths"
	"regate/internal/limit"
)

// hasWildcard reports whether PowerShell would take a path for a pattern.
func hasWildcard(name string) bool { return strings.ContainsAny(name, "*?[") }

// matchesWildcard reports whether a name may match one of PowerShell's patterns, which ignore case on
// every system. Brackets are taken to match anything, so that no reading of them is missed.
func matchesWildcard(pattern, name string) bool {
	if first, last := strings.Index(pattern, "["), strings.LastIndex(pattern, "]"); first >= 0 && last > first {
		wild := "?"
		if strings.Count(pattern, "]") > 1 {
			wild = "*"
		}
		pattern = pattern[:first] + wild + pattern[last+1:]
	}
	fold := func(s string) string { return strings.ToLower(strings.ToUpper(s)) }
	matched, err := path.Match(fold(pattern), fold(name))
	return matched && err == nil
}

// Wildcard expands one of PowerShell's patterns, written with forward slashes. Where a leading dot
// hides a file, the last component passes it over unless it starts with one, or hidden is set.
func Wildcard(r *paths.Resolver, cwd, pattern string, hidden bool) paths.Matches {
	first := strings.IndexAny(pattern, "*?[")
	if first < 0 {
		return paths.Matches{}
	}
	start := pattern[:strings.LastIndex(pattern[:first], "/")+1]
	anchor, ok := r.Real(cwd, start, true)
	found := paths.Matches{Absolute: strings.TrimSuffix(anchor, "/") + "/" + pattern[len(start):], Partial: !ok}
	parts := strings.Split(strings.TrimRight(pattern[len(start):], "/"), "/")
	names := []string{start}
	for i, part := range parts {
		last := i == len(parts)-1
		skipsDots := last && !hidden && !r.Windows() && !strings.HasPrefix(part, ".")
		var next []string
		for _, prefix := range names {
			for _, name := range matching(r, cwd, prefix, part, &found) {
				if !last {
					next = append(next, prefix+name+"/")
				} else if !skipsDots || name[0] != '.' {
					next = append(next, prefix+name)
				}
			}
			if len(next) > limit.GlobMatches || r.ListedTooMany() {
				found.Partial, found.TooMany = true, true
				return found
			}
		}
		names = next
	}
	found.Names = names
	return found
}

// matching returns the names in a directory that one component may stand for.
func matching(r *paths.Resolver, cwd, prefix, part string, found *paths.Matches) (names []string) {
	if part == "" || part == "." || part == ".." {
		return []string{path.Clean(part)}
	}
	dir, ok := r.Real(cwd, prefix, true)
	entries, listed := r.List(dir)
	found.Partial = found.Partial || !ok || !listed
	if abs, _ := r.Real(dir, part, false); !hasWildcard(part) {
		if _, exists := r.Type(abs); exists {
			return []string{part}
		}
	}
	r.Budget().Items(len(entries) * (4 + len(part)/4))
	for _, entry := range entries {
		if r.Budget().Spent() {
			break
		}
		if entry.Name() == part || matchesWildcard(part, entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}
