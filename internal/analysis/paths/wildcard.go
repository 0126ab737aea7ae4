package paths

import (
	"path"
	"strings"

	"regate/internal/limit"
)

// HasWildcard reports whether PowerShell would take a path for a pattern.
func HasWildcard(name string) bool { return strings.ContainsAny(name, "*?[") }

// MatchesWildcard reports whether a name may match one of PowerShell's patterns, which ignore case on
// every system. Brackets are taken to match anything, so that no reading of them is missed.
func MatchesWildcard(pattern, name string) bool {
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
func (r *Resolver) Wildcard(cwd, pattern string, hidden bool) Matches {
	first := strings.IndexAny(pattern, "*?[")
	if first < 0 {
		return Matches{}
	}
	start := pattern[:strings.LastIndex(pattern[:first], "/")+1]
	anchor, ok := r.Real(cwd, start, true)
	found := Matches{Absolute: strings.TrimSuffix(anchor, "/") + "/" + pattern[len(start):], Partial: !ok}
	parts := strings.Split(strings.TrimRight(pattern[len(start):], "/"), "/")
	names := []string{start}
	for i, part := range parts {
		last := i == len(parts)-1
		skipsDots := last && !hidden && !r.windows && !strings.HasPrefix(part, ".")
		var next []string
		for _, prefix := range names {
			for _, name := range r.matching(cwd, prefix, part, &found) {
				if !last {
					next = append(next, prefix+name+"/")
				} else if !skipsDots || name[0] != '.' {
					next = append(next, prefix+name)
				}
			}
			if len(next) > limit.GlobMatches || r.Spent() {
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
func (r *Resolver) matching(cwd, prefix, part string, found *Matches) (names []string) {
	if part == "" || part == "." || part == ".." {
		return []string{path.Clean(part)}
	}
	dir, ok := r.Real(cwd, prefix, true)
	entries, listed := r.list(dir)
	found.Partial = found.Partial || !ok || !listed
	if abs, _ := r.Real(dir, part, false); !HasWildcard(part) {
		if _, exists := r.Type(abs); exists {
			return []string{part}
		}
	}
	for _, entry := range entries {
		if entry.Name() == part || MatchesWildcard(part, entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}
