package paths

import (
	"path"
	"strings"
)

// Names recognises paths by their last components, in any letter case.
// A pattern that ends in "/" also matches all that lies below.
type Names []namePattern

type namePattern struct {
	parts []string
	below bool
}

// ParseNames reads patterns separated by white space.
func ParseNames(patterns string) Names {
	var names Names
	for pattern := range strings.FieldsSeq(strings.ToLower(patterns)) {
		pattern, below := strings.CutSuffix(pattern, "/")
		names = append(names, namePattern{strings.Split(pattern, "/"), below})
	}
	return names
}

func components(name string) []string {
	return strings.Split(strings.ToLower(strings.TrimRight(name, "/")), "/")
}

// Match reports whether some pattern matches the path.
func (n Names) Match(name string) bool {
	parts := components(name)
	for _, pattern := range n {
		for end := len(parts); end > 0; end-- {
			if endsWith(parts[:end], pattern.parts) {
				return true
			}
			if !pattern.below {
				break
			}
		}
	}
	return false
}

// MatchParent reports whether the path is a directory that some pattern passes through.
func (n Names) MatchParent(name string) bool {
	parts := components(name)
	for _, pattern := range n {
		for end := 1; end < len(pattern.parts); end++ {
			if endsWith(parts, pattern.parts[:end]) {
				return true
			}
		}
	}
	return false
}

// Under returns the places that the patterns without wildcards name directly inside dir.
func (n Names) Under(dir string) []string {
	var places []string
	for _, pattern := range n {
		if name := path.Join(pattern.parts...); dir != "" && pattern.parts[0] != "" && !strings.ContainsAny(name, "*?[") {
			places = append(places, path.Join(dir, name))
		}
	}
	return places
}

func endsWith(parts, pattern []string) bool {
	if len(parts) < len(pattern) {
		return false
	}
	for i, part := range parts[len(parts)-len(pattern):] {
		if !matches(pattern[i], part) {
			return false
		}
	}
	return true
}

// matches is path.Match, after a test that spares most of the many patterns from it.
func matches(pattern, name string) bool {
	if pattern != "" && name != "" {
		differs := func(p, n byte) bool { return p != n && p != '*' && p != '?' && p != '[' && p != ']' && p != '\\' }
		if differs(pattern[0], name[0]) || differs(pattern[len(pattern)-1], name[len(name)-1]) {
			return false
		}
	}
	matched, _ := path.Match(pattern, name)
	return matched
}
