package gitfiles

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"regate/internal/limit"
)

// Ignores reports whether git certainly ignores a path, and tracks nothing at, below or on the way to it. The name is relative
// to the root. The user's own ignore file is not read: it ranks lowest, so it can only ignore more.
func (t Tree) Ignores(disk Disk, name string, isDir bool) bool {
	parts := strings.Split(name, "/")
	rules, ok := readRules(disk, t.Common+"/info/exclude", 0)
	// Nothing in an ignored directory can be taken back, so the first one that is ignored decides.
	for depth := 0; ok && depth < len(parts); depth++ {
		var more []ignoreRule
		more, ok = readRules(disk, path.Join(t.Root, path.Join(parts[:depth]...), ".gitignore"), depth)
		rules = append(rules, more...)
		if ok && ignored(rules, parts[:depth+1], isDir || depth+1 < len(parts)) {
			return t.Untracked(disk, name) && !t.tracksBelow(disk, name)
		}
	}
	return false
}

func (t Tree) tracksBelow(disk Disk, dir string) (tracked bool) {
	prefix := []byte(dir + "/")
	t.readIndex(disk, func(entry, _ []byte) {
		tracked = tracked || len(entry) > len(prefix) && bytes.EqualFold(entry[:len(prefix)], prefix)
	})
	return tracked
}

// ignoreRule is a line of gitignore(5), in a file that lies depth directories below the root.
type ignoreRule struct {
	parts            []string
	depth            int
	negated, dirOnly bool
}

func readRules(disk Disk, file string, depth int) (rules []ignoreRule, ok bool) {
	mode, exists := disk.Type(file)
	if !exists {
		return nil, true
	}
	content, err := disk.ReadFile(file)
	if err != nil || !mode.IsRegular() || len(content) > limit.IgnoreBytes || bytes.IndexByte(content, 0) >= 0 {
		return nil, false
	}
	for line := range strings.Lines(strings.TrimPrefix(string(content), "\ufeff")) {
		line = strings.TrimRight(strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r"), " ")
		if line == "" || line[0] == '#' {
			continue
		}
		rule := ignoreRule{depth: depth}
		line, rule.negated = strings.CutPrefix(line, "!")
		line, rule.dirOnly = strings.CutSuffix(line, "/")
		if !strings.Contains(line, "/") {
			line = "**/" + line
		}
		// Go and git read some patterns differently. Such a one is taken to ignore nothing, or to take everything back.
		if isExotic(line) && !rule.negated {
			continue
		} else if isExotic(line) {
			line = "**"
		}
		rule.parts = strings.Split(strings.ReplaceAll(strings.TrimPrefix(line, "/"), "[!", "[^"), "/")
		rules = append(rules, rule)
	}
	return rules, true
}

func isExotic(pattern string) bool {
	return strings.Contains(pattern, `\`) || strings.Contains(pattern, "[:") || strings.Count(pattern, "**") > 2 ||
		slices.ContainsFunc(strings.Split(pattern, "/"), func(part string) bool {
			_, err := path.Match(part, "")
			return err != nil || part != "**" && strings.Contains(part, "**")
		})
}

// ignored lets the last rule that matches decide. A negation matches in any letter case, as it does with core.ignoreCase.
func ignored(rules []ignoreRule, parts []string, isDir bool) bool {
	for _, rule := range slices.Backward(rules) {
		if (isDir || !rule.dirOnly) && rule.matches(rule.parts, parts[rule.depth:]) {
			return !rule.negated
		}
	}
	return false
}

func (r ignoreRule) matches(pattern, parts []string) bool {
	switch {
	case len(pattern) == 0 || len(parts) == 0:
		return len(pattern) == len(parts)
	case pattern[0] == "**":
		return len(pattern) == 1 || r.matches(pattern[1:], parts) || r.matches(pattern, parts[1:])
	}
	matched, _ := path.Match(pattern[0], parts[0])
	if r.negated && !matched {
		matched, _ = path.Match(strings.ToLower(pattern[0]), strings.ToLower(parts[0]))
	}
	// For git, ? and [ab] stand for one byte, and for Go one character.
	if strings.ContainsAny(pattern[0], "?[") && strings.ContainsFunc(parts[0], func(c rune) bool { return c > 127 }) {
		matched = r.negated
	}
	return matched && r.matches(pattern[1:], parts[1:])
}
