package claude

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"regate/internal/plumbing/gitfiles"
)

// pathPattern holds a pattern for each name in a path, in lower case. "**" stands for any number of names.
type pathPattern []string

// pathRule returns the test for a rule's pattern, which is written as in .gitignore and also covers all below a match.
func (s *sources) pathRule(content, file string) func(abs string) (covers, below bool) {
	// Most commands name no path, so the pattern's links are looked up only when one does.
	compiled := sync.OnceValues(func() (anchored []pathPattern, floating pathPattern) { return s.compilePath(content, file) })
	project := sync.OnceValue(func() []string { return names(resolved(filepath.ToSlash(s.Project))) })
	return func(abs string) (covers, below bool) {
		anchored, floating := compiled()
		all := names(abs)
		for _, pattern := range anchored {
			matched, mayMatchBelow := pattern.match(all)
			covers, below = covers || matched, below || mayMatchBelow
		}
		if floating == nil {
			return covers, below
		}
		// The directories that lead to the project are not meant: "build/**" does not cover all of /build/project.
		shared := 0
		for above := project(); shared < min(len(all), len(above)) && all[shared] == above[shared]; {
			shared++
		}
		matched, _ := floating.match(all[shared:])
		return covers || matched, true
	}
}

// compilePath lets a relative pattern float, to match at any depth: the client tries it in each of its working directories.
func (s *sources) compilePath(content, file string) (anchored []pathPattern, floating pathPattern) {
	content = strings.ReplaceAll(content, "[!", "[^")
	anchor := func(dir, rest string) {
		parts := strings.Split(rest, "/")
		literal := slices.IndexFunc(parts, func(part string) bool { return strings.ContainsAny(part, `*?[\`) })
		if literal < 0 {
			literal = len(parts)
		}
		start := path.Join(filepath.ToSlash(dir), path.Join(parts[:literal]...))
		for _, start := range slices.Compact([]string{start, resolved(start)}) {
			anchored = append(anchored, append(names(escapeGlob(start)), names(path.Join(parts[literal:]...))...))
		}
	}
	switch {
	case content == "*":
		return []pathPattern{{}}, nil
	case strings.HasPrefix(content, "//") && filepath.VolumeName(s.Home) != "" && strings.Index(content[2:], "/") == 1:
		anchor(content[2:3]+":/", content[4:])
	case strings.HasPrefix(content, "//"):
		anchor("/", content)
	case content == "~" || strings.HasPrefix(content, "~/"):
		anchor(s.Home, content[1:])
	case strings.HasPrefix(content, "/") || filepath.IsAbs(content):
		// The client reads one slash from the project or the user's settings. People also write it for the root.
		anchor(s.Project, content)
		anchor(filepath.Dir(file), content)
		anchor("/", filepath.ToSlash(content))
	case strings.HasPrefix(content, "../"):
		anchor(s.Project, content)
	default:
		anchor(s.Project, content)
		floating = append(pathPattern{"**"}, names(path.Clean(content))...)
	}
	return anchored, floating
}

// match reports whether the pattern matches the names or some at their start, and whether it could with more of them.
func (p pathPattern) match(names []string) (matched, below bool) {
	at, next, star, resume := 0, 0, -1, 0
	for at < len(p) {
		switch {
		case p[at] == "**":
			at, star, resume = at+1, at, next
		case next == len(names):
			return false, true
		case matchesName(p[at], names[next]):
			at, next = at+1, next+1
		case star < 0:
			return false, false
		default:
			at, next, resume = star+1, resume+1, resume+1
		}
	}
	return true, true
}

func matchesName(pattern, name string) bool {
	matched, _ := path.Match(pattern, name)
	return matched || pattern == name
}

func names(abs string) []string {
	return strings.FieldsFunc(strings.ToLower(abs), func(c rune) bool { return c == '/' })
}

func escapeGlob(name string) string {
	if !strings.ContainsAny(name, `*?[\`) {
		return name
	}
	return strings.NewReplacer(`*`, `\*`, `?`, `\?`, `[`, `\[`, `\`, `\\`).Replace(name)
}

// resolved follows the links in as much of a path as exists.
func resolved(abs string) string {
	if real := (gitfiles.OS{}).Resolve(abs); real != "" || abs == path.Dir(abs) {
		return cmp.Or(real, abs)
	}
	return path.Join(resolved(path.Dir(abs)), path.Base(abs))
}
